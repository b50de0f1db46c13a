import type { Chart } from '../../model/chart.ts';
import { NO_HIGHLIGHTS, sessionHighlights, tableHighlights, type Highlights } from '../../text/highlights.ts';
import { sessionAt } from '../../model/note.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import type { Table } from '../../model/table.ts';

/** Of a table or a chart. A pull request that needs more is better served by the link. */
const MOST_FIGURES = 12;

/** What a link points at: a note, a session, a section, a table or a chart. */
export interface Subject<Shown extends Chart> extends Highlights {
  /** An index into the note's sessions. Null for the whole of a note that holds several. */
  session: number | null;
  /** Null for a whole session. The name is empty above the first heading. */
  part: { name: string } | null;
  chart: Shown | null;
}

/** What any chart of a table draws. With no chart, its changes, which have verdicts to give. */
const shownOf = ({ comparisons }: Table, charts: Chart[]): { observations: number[] } => ({
  observations:
    charts.length > 0
      ? charts.flatMap(({ plan }) => plan.observations)
      : comparisons.flatMap(({ kind, subject }) => (kind === 'change' ? [subject] : [])),
});

export function subjectOf<Shown extends Chart>(
  note: PublishedNote,
  anchor: string | null,
  charts: Shown[],
): Subject<Shown> {
  const whole = (session: number | null): Subject<Shown> => ({
    session,
    part: null,
    ...sessionHighlights(note, session, charts),
  });
  if (anchor === null) return whole(note.sessions.length > 1 ? null : 0);
  const session = note.sessions.findIndex((candidate) => candidate.anchor === anchor);
  if (session >= 0) return whole(session);

  const named = charts.find((candidate) => candidate.anchor === anchor);
  const index =
    named?.table ?? note.tables.findIndex((table) => table.anchor === anchor || table.heading?.anchor === anchor);
  const table = note.tables[index];
  if (table) {
    const own = charts.filter((candidate) => candidate.table === index);
    const chart = named ?? own[0] ?? null;
    const name = table.hint.title ?? table.heading?.text ?? '';
    return {
      session: sessionAt(note, table.line),
      part: { name },
      chart,
      ...tableHighlights(table, named?.plan ?? shownOf(table, own), MOST_FIGURES),
    };
  }

  const heading = note.document.blocks.find((block) => block.kind === 'heading' && block.anchor === anchor);
  if (heading?.kind !== 'heading' || heading.line === note.title.line) return subjectOf(note, null, charts);
  return { session: sessionAt(note, heading.line), part: { name: heading.text }, chart: null, ...NO_HIGHLIGHTS };
}
