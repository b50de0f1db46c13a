/** The part of Pagefind's browser API that the page uses. */
import { SEARCH_FOLDER, SEARCH_PARTS, searchPartFolder, type SearchFilter } from '../../model/search.ts';

export interface Fragment {
  content: string;
  meta: { url: string; details: string };
  /** `location` counts the words of `content`. */
  anchors: { id: string; text?: string; location: number }[];
}

export interface Candidate {
  data(): Promise<Fragment>;
}

export type Filters = Partial<Record<SearchFilter, string>>;

export interface Pagefind {
  mergeIndex(folder: string): Promise<void>;
  /** How many notes have each value of each filter. */
  filters(): Promise<Partial<Record<SearchFilter, Record<string, number>>>>;
  /** With no text, every note that passes the filters. */
  search(text: string | null, options: { filters: Filters }): Promise<{ results: Candidate[] }>;
}

export async function loadPagefind(root: URL): Promise<Pagefind> {
  const [pagefind, { parts }] = await Promise.all([
    import(/* @vite-ignore */ new URL(`${SEARCH_FOLDER}/pagefind.js`, root).href) as Promise<Pagefind>,
    fetch(new URL(SEARCH_PARTS, root), { cache: 'no-cache' }).then(
      (response) => response.json() as Promise<{ parts: number }>,
    ),
  ]);
  for (let index = 1; index < parts; index += 1) await pagefind.mergeIndex(new URL(searchPartFolder(index), root).href);
  return pagefind;
}
