/**
 * Pagefind cannot update an index. So a large notebook's comes in parts, of which an edit rebuilds one, and the search
 * page merges them. Notes fall into parts by chance, so that a word is about as rare in each, and ranks alike.
 */
import { createHash } from 'node:crypto';
import type { OutputFile } from '../../model/output.ts';
import { SEARCH_FOLDER, SEARCH_PARTS, searchPartFolder, type SearchRecord } from '../../model/search.ts';

/** Indexing time follows the length of the text, in characters. Each note also costs about as much as `NOTE` of them. */
const PART = 500_000;
const NOTE = 2000;
/** Each part costs the browser a request for each word of a query. */
const MOST_PARTS = 8;

/** The code that reads an index, which the first part brings for all. */
const ENGINE = /\.js$|\/wasm\./;

export function splitIntoParts(records: SearchRecord[]): SearchRecord[][] {
  const text = records.flatMap(({ sections }) => sections).reduce((sum, section) => sum + section.text.length, 0);
  // A new count rebuilds every part, so it only ever doubles.
  let count = 1;
  while (count < MOST_PARTS && count * PART < text + NOTE * records.length) count *= 2;
  const parts = Array.from({ length: count }, (): SearchRecord[] => []);
  for (const record of records)
    parts[createHash('sha1').update(record.url).digest().readUInt32LE() % count]?.push(record);
  return parts.filter((part) => part.length > 0);
}

export function joinParts(parts: OutputFile[][]): OutputFile[] {
  const files = parts.flatMap((part, index) =>
    part
      .filter(({ path }) => index === 0 || !ENGINE.test(path))
      .map(({ path, content }) => ({ path: searchPartFolder(index) + path.slice(SEARCH_FOLDER.length + 1), content })),
  );
  return [...files, { path: SEARCH_PARTS, content: `${JSON.stringify({ parts: parts.length })}\n` }];
}
