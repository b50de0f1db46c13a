import type { Notebook } from '../model/notebook.ts';
import type { OutputFile } from '../model/output.ts';
import { searchRecords } from '../write/search/records.ts';
import { keyOf, remember, type Cache } from './cache/cache.ts';

export const SEARCH_FOLDER = 'pagefind/';

export function searchFiles(notebook: Notebook, cache: Cache): Promise<OutputFile[]> {
  const records = searchRecords(notebook);
  return remember(cache, 'search', keyOf(records), async () => {
    const { buildSearchIndex } = await import('../write/search/index.ts');
    return buildSearchIndex(records);
  });
}
