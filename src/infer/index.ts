import type { Diagnostic } from '../model/diagnostic.ts';
import { tablesOf, type Document } from '../model/document.ts';
import { groupBy } from '../model/group.ts';
import { sessionAt, type Note, type NoteContext } from '../model/note.ts';
import { findDecisions } from './decisions/index.ts';
import { inferAllTables } from './extracted.ts';
import { machineFinder } from './facts/hardware/find.ts';
import { inferFacts } from './facts/index.ts';
import { readKind } from './facts/kind.ts';
import { described, findingsOf } from './findings.ts';
import { findMentions } from './mentions/index.ts';
import { findIndexes } from './mentions/indexes.ts';
import { readProse } from './prose/index.ts';
import { zonesOf } from './prose/passages.ts';
import { candidatesOf } from './results/candidates.ts';
import { declaredResults } from './results/declared.ts';

/** All that one note says by itself. */
export function inferNote(document: Document, context: NoteContext): { note: Note; diagnostics: Diagnostic[] } {
  const declared = { ...context.declared, ...document.frontmatter };
  const findMachines = machineFinder(context.machines, document.blocks);
  const indexes = findIndexes(document, findMachines);
  const blocks = tablesOf(document);
  const indexLines = new Set(indexes.map(({ table }) => blocks[table]?.line ?? 0));

  const read = inferFacts(document, context.declared, findMachines, indexLines);
  const { language, tags } = read;
  const { tables, decimal, ...ofTables } = inferAllTables(document, context, read.sessions);
  const zones = zonesOf(document.blocks, read.titles);
  const prose = readProse(document, zones, tables, decimal);
  const sessionOf = (line: number): number => sessionAt(read, line);
  const candidates = candidatesOf(document, zones, tables, prose, sessionOf);
  const entries = groupBy(findDecisions(document, read.titles, context.verdicts), ({ line }) => sessionOf(line));
  const found = read.parts.map(({ session, part }, index) =>
    findingsOf(session, part, candidates.get(index) ?? [], entries.get(index) ?? [], {
      path: document.path,
      find: findMachines,
    }),
  );

  // A journal, whose sessions all lie under headings, has no outcome as a whole.
  const whole = read.sessions[0]?.anchor === null ? found[0] : undefined;
  const facts = { ...read.facts, ...(whole && { outcome: whole.session.outcome, summary: whole.session.summary }) };
  const kind = readKind(document, context.declared.kind, read.parts[0]?.part, {
    facts,
    sessions: found.length,
    hasResult: found.some(({ results }) => results.length > 0),
    hasChange: found.some(({ results }) => results.some(({ before }) => before)),
    isIndex: indexes.some(({ rows }) => rows.filter((row) => row.note).length > 2),
  });
  const isSession = kind.value === 'session';
  const sessions = isSession
    ? found.map(({ session }) => session)
    : read.parts.map(({ session, part }) => described(session, part));
  const ofResults = declaredResults(document, declared.results ?? [], tables, decimal);
  const results = declared.results ? ofResults.results : found.flatMap((one) => (isSession ? one.results : []));

  const note: Note = {
    ...facts,
    ...(!isSession && { outcome: read.facts.outcome, summary: sessions[0]?.summary ?? null }),
    kind,
    path: document.path,
    declared,
    language,
    tags,
    decimal,
    sessions,
    tables,
    prose: prose.dataset,
    results,
    mentions: findMentions(document, sessions),
    indexes,
    decisions: found.flatMap(({ decisions }) => decisions),
  };
  return { note, diagnostics: [read, ofTables, ofResults, ...found].flatMap(({ diagnostics }) => diagnostics) };
}
