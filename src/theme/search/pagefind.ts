/** The part of Pagefind's browser API that the page uses. */
import { SEARCH_FOLDER, type SearchFilter } from '../../model/search.ts';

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
  /** How many notes have each value of each filter. */
  filters(): Promise<Partial<Record<SearchFilter, Record<string, number>>>>;
  /** With no text, every note that passes the filters. */
  search(text: string | null, options: { filters: Filters }): Promise<{ results: Candidate[] }>;
}

export const loadPagefind = (root: URL): Promise<Pagefind> =>
  import(/* @vite-ignore */ new URL(`${SEARCH_FOLDER}/pagefind.js`, root).href);
