import { notebookDecimal } from '../infer/decimal.ts';
import { inferNote } from '../infer/index.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Document } from '../model/document.ts';
import type { Note } from '../model/note.ts';
import type { Config } from '../model/schema/config.ts';
import { keyOf, remember, type Cache } from './cache/cache.ts';
import { noteContext } from './context.ts';
import type { ParsedNote } from './parse.ts';
import type { Progress } from './progress.ts';

export async function inferNotes(
  parsed: ParsedNote[],
  config: Config,
  { cache, progress }: { cache: Cache; progress: Progress },
): Promise<{ notes: { note: Note; document: Document }[]; diagnostics: Diagnostic[] }> {
  const decimal =
    config.decimal === 'auto'
      ? { mark: notebookDecimal(parsed.map(({ evidence }) => evidence)), forced: false }
      : { mark: config.decimal, forced: true };

  const notes = [];
  const diagnostics: Diagnostic[][] = [];
  for (const [index, { text, document }] of parsed.entries()) {
    progress('infer', index, parsed.length);
    const context = noteContext(config, document.path, decimal);
    const inferred = await remember(cache, 'notes', keyOf(text.key, context), () => inferNote(document, context));
    notes.push({ note: inferred.note, document });
    diagnostics.push(inferred.diagnostics);
  }
  return { notes, diagnostics: diagnostics.flat() };
}
