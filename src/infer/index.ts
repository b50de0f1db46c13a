import type { Diagnostic } from '../model/diagnostic.ts';
import { tablesOf, type Document } from '../model/document.ts';
import type { Note, NoteContext } from '../model/note.ts';
import { findDecisions } from './decisions.ts';
import { machineFinder } from './facts/hardware/find.ts';
import { inferFacts } from './facts/index.ts';
import { findMentions } from './mentions/index.ts';
import { findIndexes } from './mentions/indexes.ts';
import { inferResults } from './results.ts';
import { inferTables } from './tables/index.ts';

/** All that one note says by itself. */
export function inferNote(document: Document, context: NoteContext): { note: Note; diagnostics: Diagnostic[] } {
  const declared = { ...context.declared, ...document.frontmatter };
  const findMachines = machineFinder(context.machines);
  const indexes = findIndexes(document, findMachines);
  const blocks = tablesOf(document);
  const indexLines = new Set(indexes.map(({ table }) => blocks[table]?.line ?? 0));

  const read = inferFacts(document, context.declared, findMachines, indexLines);
  const { language, tags } = read;
  const { tables, decimal, ...ofTables } = inferTables(document, context, read.sessions);
  const outcomes = read.outcomes(tables);
  const sessions = read.sessions.map((session, index) => ({ ...session, outcome: outcomes[index] ?? null }));
  // A journal, whose sessions all lie under headings, has no outcome as a whole.
  const facts = { ...read.facts, outcome: sessions[0]?.anchor === null ? sessions[0].outcome : read.facts.outcome };
  const outcome = facts.outcome?.value ?? 'unknown';
  const { results, ...ofResults } = inferResults(document, { declared, tables, decimal, outcome, sessions });

  const note: Note = {
    ...facts,
    path: document.path,
    declared,
    language,
    tags,
    decimal,
    sessions,
    tables,
    results,
    mentions: findMentions(document, sessions),
    indexes,
    decisions: findDecisions(document),
  };
  return { note, diagnostics: [read, ofTables, ofResults].flatMap(({ diagnostics }) => diagnostics) };
}
