import type { Notebook } from '../model/notebook.ts';
import type { OutputFile } from '../model/output.ts';
import { buildSearchIndex } from '../write/search/index.ts';
import { joinParts, splitIntoParts } from '../write/search/parts.ts';
import { searchRecords } from '../write/search/records.ts';
import { keyOf, rememberAsync, type Cache } from './cache/cache.ts';

export async function searchFiles(notebook: Notebook, cache: Cache): Promise<OutputFile[]> {
  const parts = splitIntoParts(searchRecords(notebook));
  return joinParts(
    await Promise.all(parts.map((part) => rememberAsync(cache, 'search', keyOf(part), () => buildSearchIndex(part)))),
  );
}
