import type { Chart } from '../../model/chart.ts';
import { figureOfCell, figuresOfSession, quotable, type Figure } from '../../model/figure.ts';
import { sessionAt } from '../../model/note.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import type { Table } from '../../model/table.ts';

/** What a link points at: a note, a session, a section, a table or a chart. */
export interface Subject<Shown extends Chart> {
  /** An index into the note's sessions. Null for the whole of a note that holds several. */
  session: number | null;
  /** The name of the part, when it is less than a session. */
  part: string | null;
  table: Table | null;
  /** Whether the figures are the session's own headline results. */
  headline: boolean;
  /** Most telling first, and made only when asked for: a table may hold thousands. */
  figures: (() => Figure)[];
  chart: Shown | null;
}

export function subjectOf<Shown extends Chart>(
  note: PublishedNote,
  anchor: string | null,
  charts: Shown[],
): Subject<Shown> {
  const session = note.sessions.findIndex((candidate) => candidate.anchor === anchor);
  if (anchor === null) return sessionSubject(note, note.sessions.length > 1 ? null : 0, charts);
  if (session >= 0) return sessionSubject(note, session, charts);

  const chart = charts.find((candidate) => candidate.anchor === anchor);
  const index =
    chart?.table ?? note.tables.findIndex((table) => table.anchor === anchor || table.heading?.anchor === anchor);
  const table = note.tables[index];
  if (!table) return sectionSubject(note, anchor, charts);

  const shown = chart ?? charts.find((candidate) => candidate.table === index) ?? null;
  return {
    session: sessionAt(note, table.line),
    part: table.hint.title ?? table.heading?.text ?? null,
    table,
    headline: false,
    figures: quotable(table, shown?.plan.measurements).map((value) => () => figureOfCell(note, table, value)),
    chart: shown,
  };
}

/** With no headline result, a session is told by the values of its chart. */
function sessionSubject<Shown extends Chart>(
  note: PublishedNote,
  session: number | null,
  charts: Shown[],
): Subject<Shown> {
  const within = (line: number): boolean => session === null || sessionAt(note, line) === session;
  const own = charts.filter(({ table }) => within(note.tables[table ?? -1]?.line ?? 0));
  const cell = note.results.find((result) => result.cell && within(result.line))?.cell;
  const ofResult = own.find(({ table, plan }) => table === cell?.table && plan.measurements.includes(cell.measurement));
  const chart = ofResult ?? own[0] ?? null;

  const sessions = session === null ? [...note.sessions.keys()] : [session];
  const results = sessions.flatMap((index) => figuresOfSession(note, index)).map((figure) => () => figure);
  const table = note.tables[chart?.table ?? -1];
  const figures =
    results.length > 0 || !table
      ? results
      : quotable(table, chart?.plan.measurements).map((value) => () => figureOfCell(note, table, value));
  return { session, part: null, table: null, headline: results.length > 0, figures, chart };
}

function sectionSubject<Shown extends Chart>(note: PublishedNote, anchor: string, charts: Shown[]): Subject<Shown> {
  const heading = note.document.blocks.find((block) => block.kind === 'heading' && block.anchor === anchor);
  if (heading?.kind !== 'heading' || heading.line === note.title.line) return subjectOf(note, null, charts);
  return {
    session: sessionAt(note, heading.line),
    part: heading.text,
    table: null,
    headline: false,
    figures: [],
    chart: null,
  };
}
