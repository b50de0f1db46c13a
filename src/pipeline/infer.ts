import { notebookDecimal, type DecimalEvidence } from '../infer/decimal.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Document } from '../model/document.ts';
import { noteFailed } from '../model/messages/write.ts';
import type { Note } from '../model/note.ts';
import type { DecimalMark } from '../quantity/quantity.ts';
import type { Config } from '../model/schema/config.ts';
import type { Files } from '../read/files.ts';
import { keyOf, rememberAsync, type Cache } from './cache/cache.ts';
import { noteContext } from './context.ts';
import { dataFileReader, unnamedFiles } from './data-files.ts';
import type { NoteText, Parsing } from './parse.ts';
import type { Progress } from './progress.ts';

export interface TypedNote {
  text: NoteText;
  document: Document;
  note: Note;
}

/** Types each note as it arrives. Only one that shows no decimal mark of its own waits for the notebook's. */
export async function inferNotes(
  parsings: Parsing[],
  config: Config,
  { cache, drafts, progress, files }: { files: Files; cache: Cache; drafts: boolean; progress: Progress },
): Promise<{ notes: TypedNote[]; diagnostics: Diagnostic[] }> {
  const notes: TypedNote[] = [];
  const diagnostics: Diagnostic[][] = [];
  const evidence: DecimalEvidence[] = [];
  const waiting: Omit<TypedNote, 'note'>[] = [];

  const withData = dataFileReader(
    files,
    cache,
    unnamedFiles(
      config,
      parsings.map(({ text }) => text.source),
    ),
  );

  async function infer(text: NoteText, parsed: Document, habit: DecimalMark | null): Promise<void> {
    progress('notes', notes.length, parsings.length);
    const decimal = config.decimal === 'auto' ? { mark: habit, forced: false } : { mark: config.decimal, forced: true };
    const context = noteContext(config, parsed.path, decimal);
    if (text.source.draft) context.declared = { ...context.declared, draft: true };
    try {
      const { document, ...data } = await withData(parsed);
      const inferred = await rememberAsync(cache, 'notes', keyOf(text.key, context, data.key), async () =>
        (await import('../infer/index.ts')).inferNote(document, context),
      );
      notes.push({ text, document, note: inferred.note });
      diagnostics.push(data.diagnostics, inferred.diagnostics);
    } catch (error) {
      diagnostics.push([noteFailed(parsed.path, error)]);
    }
  }

  for (const { text, parsed } of parsings) {
    const { digest, diagnostics: found } = await parsed;
    if (!drafts && digest?.document.frontmatter.draft) continue;
    diagnostics.push(found);
    if (!digest) continue;
    evidence.push(digest.evidence);
    if (digest.evidence.point + digest.evidence.comma > 0) await infer(text, digest.document, null);
    else waiting.push({ text, document: digest.document });
  }

  const habit = notebookDecimal(evidence);
  for (const { text, document } of waiting) await infer(text, document, habit);
  return { notes, diagnostics: diagnostics.flat() };
}
