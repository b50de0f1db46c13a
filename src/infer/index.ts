import type { Diagnostic } from '../model/diagnostic.ts';
import type { Document } from '../model/document.ts';
import type { Note, NoteContext } from '../model/note.ts';
import { inferFacts } from './facts/index.ts';

/** All that one note says by itself. */
export function inferNote(document: Document, context: NoteContext): { note: Note; diagnostics: Diagnostic[] } {
  const declared = { ...context.declared, ...document.frontmatter };
  const facts = inferFacts(document, declared);
  const note: Note = {
    ...facts,
    path: document.path,
    declared,
    language: 'en',
    tags: declared.tags ?? [],
    decimal: context.decimal.mark ?? 'point',
    sessions: [{ ...facts, anchor: null, line: 1 }],
    tables: [],
    results: [],
    mentions: [],
    decisions: [],
  };
  return { note, diagnostics: [] };
}
