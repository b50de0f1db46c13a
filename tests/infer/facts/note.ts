import { inferNote } from '../../../src/infer/index.ts';
import { parseNote } from '../../../src/parse/index.ts';

/** Reads one note by itself. Gives the note, with its `diagnostics`. */
export async function read(text, path = 'note.md', context = {}) {
  const { document } = await parseNote({ path, text });
  const defaults = { decimal: { mark: null, forced: false }, machines: {}, declared: {}, hints: [] };
  const { note, diagnostics } = inferNote(document, { ...defaults, ...context });
  return { ...note, diagnostics };
}
