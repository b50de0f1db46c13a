/** The part of Pagefind's browser API that the page uses. */
import { SEARCH_FOLDER, SEARCH_PARTS, searchPartFolder, type SearchFilter } from '../../model/search.ts';

export interface Fragment {
  content: string;
  meta: { url: string; details: string };
  /** `location` counts the words of `content`. */
  anchors: { id: string; text?: string; location: number }[];
}

export interface Candidate {
  id: string;
  /** Where in the note the words that were asked for stand, counted in words. */
  words: number[];
  data(): Promise<Fragment>;
}

export type Filters = Partial<Record<SearchFilter, string>>;

export interface Index {
  /** How many notes have each value of each filter. */
  filters(): Promise<Partial<Record<SearchFilter, Record<string, number>>>>;
  /** With no text, every note that passes the filters. */
  search(text: string | null, filters: Filters): Promise<Candidate[]>;
}

interface Pagefind extends Pick<Index, 'filters'> {
  options(options: { noWorker: boolean }): Promise<void>;
  preload(text: string): Promise<void>;
  mergeIndex(folder: string): Promise<void>;
  search(text: string | null, options: { filters: Filters }): Promise<{ results: Candidate[] }>;
}

/**
 * When a piece of its index fails to load, Pagefind only logs that, and answers as if no note matched. So it runs
 * without its worker, where the log can be heard, and a call during which it logged a failure fails.
 */
function failureGuard(): <Answer>(call: () => Promise<Answer>) => Promise<Answer> {
  let failures = 0;
  const { console: logger } = window;
  const log = logger.error;
  logger.error = (...message: unknown[]): void => {
    if (String(message[0]).startsWith('Failed to load')) failures += 1;
    log(...message);
  };
  return async (call) => {
    const before = failures;
    const answer = await call();
    if (failures > before) throw new Error('A piece of the search index did not load');
    return answer;
  };
}

export async function loadIndex(root: URL): Promise<Index> {
  const [pagefind, { parts }] = await Promise.all([
    import(/* @vite-ignore */ new URL(`${SEARCH_FOLDER}/pagefind.js`, root).href) as Promise<Pagefind>,
    fetch(new URL(SEARCH_PARTS, root), { cache: 'no-cache' }).then(
      (response) => response.json() as Promise<{ parts: number }>,
    ),
  ]);
  const guarded = failureGuard();
  await pagefind.options({ noWorker: true });
  const others = Array.from({ length: parts - 1 }, (_, index) => new URL(searchPartFolder(index + 1), root).href);
  // Merging waits for ever if the first part failed, which only another call reports.
  await guarded(() => Promise.all([pagefind.preload(''), ...others.map((folder) => pagefind.mergeIndex(folder))]));
  return {
    filters: () => guarded(() => pagefind.filters()),
    search: async (text, filters) => (await guarded(() => pagefind.search(text, { filters }))).results,
  };
}
