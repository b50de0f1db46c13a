/** Dates and machines that a note does not state, taken from where else they are known. */
import type { Diagnostic } from '../../model/diagnostic.ts';
import { groupBy } from '../../model/group.ts';
import { labelsOverlap } from '../../model/label.ts';
import { isInPassing, machineKey } from '../../model/machine.ts';
import { shallowClone } from '../../model/messages/sessions.ts';
import { sessionAt, type Fact, type IndexRow, type Session } from '../../model/note.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import type { Repository } from '../../model/source.ts';
import type { Directory } from './directory.ts';
import type { Sitting } from './sitting.ts';

type Origin = Omit<Fact<string>, 'value'>;

/** The sessions of the note that a row of an index leads to. Of several, those that its label names. */
export function sittingsOfRow(row: IndexRow, index: PublishedNote, directory: Directory): Sitting[] {
  const found = row.note && directory.resolve(row.note, index);
  if (!found) return [];
  const all = directory.inNote(found.sitting.note.path);
  if (all.length === 1 || found.url !== found.sitting.note.url) return [found.sitting];
  const named = all.filter(({ session }) => session.label && labelsOverlap(session.label.value, row.label));
  return named.length > 0 ? named : [found.sitting];
}

/** A day within a known month makes that date exact. */
const improves = (date: string, known: Fact<string> | null): boolean =>
  known === null || (date.length > known.value.length && date.startsWith(known.value));

function lend(session: Session, date: string | null, machines: string[], origin: Origin): void {
  if (date && improves(date, session.date)) session.date = { value: date, ...origin };
  if (session.machines.length === 0) session.machines = machines.map((value) => ({ value, ...origin }));
}

/**
 * An index may know of more machines than a session was found to have. Which of them a table ran on is then unknown,
 * unless the table's own hint or heading says.
 */
function addMachines({ note, session }: Sitting, stated: string[], origin: Origin): void {
  const own = session.machines.map(({ value }) => machineKey(value));
  const added = stated.filter((name) => !own.includes(machineKey(name)));
  const isOpen = session.machines.every(isInPassing) || (added.length < stated.length && !note.declared.machine);
  if (own.length === 0 || added.length === 0 || !isOpen) return;
  session.machines = [...session.machines, ...added.map((value) => ({ value, ...origin }))];
  note.tables = note.tables.map((table) => {
    if (!table.machine || table.hint.machine || note.sessions[sessionAt(note, table.line)] !== session) return table;
    const key = machineKey(table.machine);
    if (own.length > 1 || own[0] !== key || machineKey(table.heading?.text ?? '').includes(key)) return table;
    return { ...table, machine: null, clock: null, noise: table.noise?.source === 'config' ? null : table.noise };
  });
}

export function lendFromIndexes(notes: PublishedNote[], directory: Directory): void {
  for (const note of notes) {
    for (const row of note.indexes.flatMap(({ rows }) => rows)) {
      const origin: Origin = { source: 'index', line: row.line, from: note.path };
      for (const sitting of sittingsOfRow(row, note, directory)) {
        if (sitting.note === note) continue;
        addMachines(sitting, row.machines, origin);
        lend(sitting.session, row.date, row.machines, origin);
      }
    }
  }
}

export function lendAmongCompanions(sittings: Sitting[]): void {
  for (const { session, records } of sittings) {
    for (const { note, session: other } of records) {
      const date = other.date?.source === 'companion' ? null : (other.date?.value ?? null);
      const machines = other.machines.filter(({ source }) => source !== 'companion').map(({ value }) => value);
      if (other !== session) lend(session, date, machines, { source: 'companion', line: null, from: note.path });
    }
  }
}

/** A commit that added this many notes, one of them over a week old, brought in old work. */
const IMPORT = { notes: 5, age: 7 * 86_400_000 };

/** The times of the commits whose date is that of no session. */
function importsAmong(notes: PublishedNote[], history: Repository['history']): Set<number | undefined> {
  const isOld = ({ path, sessions: [first] }: PublishedNote): boolean =>
    first?.date?.value.length === 10 &&
    Date.parse(history.get(path)?.added?.date ?? '') - Date.parse(first.date.value) > IMPORT.age;
  const commits = [...groupBy(notes, ({ path }) => history.get(path)?.added?.time)];
  return new Set(
    commits.filter(([, added]) => added.length >= IMPORT.notes && added.some(isOld)).map(([time]) => time),
  );
}

/** Git comes last. It dates a file, and so only the first session of one. */
export function lendFromGit(notes: PublishedNote[], { history, shallow }: Repository): Diagnostic[] {
  const imports = importsAmong(notes, history);
  return notes.flatMap(({ path, date, sessions: [first] }) => {
    const added = history.get(path)?.added;
    if (!first || first.date || date) return [];
    if (added && !imports.has(added.time)) first.date = { value: added.date, source: 'git', line: null };
    return added === null && shallow ? [shallowClone({ path, line: 1 })] : [];
  });
}

/** A note has the date of its first session. */
export function settleDate(note: PublishedNote): void {
  const date = note.sessions[0]?.date;
  if (date && improves(date.value, note.date)) note.date = date;
}
