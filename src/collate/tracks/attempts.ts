/** Which attempt of its session a line belongs to, and what became of it. */
import { groupBy } from '../../model/group.ts';
import { LABEL_PATTERN, parseLabel } from '../../model/label.ts';
import { sessionAt, type Decision, type Stance } from '../../model/note.ts';
import type { PublishedNote } from '../../model/notebook.ts';

/** An idea with a verdict, or a numbered section of a log: `## Attempt 12: wider loads`. */
export type Attempt = Pick<Decision, 'subject' | 'anchor' | 'extent'> & { label?: string; number?: number };

const OPENING_LABEL = new RegExp(`^${LABEL_PATTERN}`, 'i');
/** Steps and runs are the stages and the repeats of one attempt. */
const SERIES = new Set(['attempt', 'trial', 'experiment', 'iteration', 'optimization', 'opt', 'round']);

function numberedIn({ document, sessions }: PublishedNote): Attempt[] {
  const opening = new Set(sessions.map(({ anchor, title }) => anchor ?? title.line));
  const attempts: Attempt[] = [];
  let open: { depth: number; extent: Attempt['extent'] } | null = null;
  for (const { text, depth, line, anchor } of document.blocks.filter((block) => block.kind === 'heading')) {
    if (open && depth > open.depth) continue;
    if (open) open.extent[1] = line - 1;
    open = null;
    const label = OPENING_LABEL.exec(text)?.[0] ?? '';
    const { series = '', number = 0 } = parseLabel(label) ?? {};
    if (!SERIES.has(series) || opening.has(anchor) || opening.has(line)) continue;
    open = { depth, extent: [line, Infinity] };
    attempts.push({ subject: text, anchor, extent: open.extent, label, number });
  }
  return attempts;
}

const known = new WeakMap<PublishedNote, { numbered: Attempt[]; decisions: Map<number, Decision[]> }>();

function indexOf(note: PublishedNote): NonNullable<ReturnType<typeof known.get>> {
  const size = ({ extent: [first, last] }: Decision): number => last - first;
  const index = known.get(note) ?? {
    numbered: numberedIn(note),
    decisions: groupBy(
      note.decisions.toSorted((a, b) => size(a) - size(b)),
      ({ line }) => sessionAt(note, line),
    ),
  };
  known.set(note, index);
  return index;
}

const holds = ({ extent: [first, last] }: Attempt, line: number): boolean => first <= line && line <= last;

/** The narrowest that holds the line. */
const decisionAt = (note: PublishedNote, line: number, fits: (one: Decision) => boolean): Decision | undefined =>
  indexOf(note)
    .decisions.get(sessionAt(note, line))
    ?.find((one) => holds(one, line) && fits(one));

export const attemptAt = ({ note, line }: { note: PublishedNote; line: number }): Attempt | undefined =>
  indexOf(note).numbered.find((one) => holds(one, line)) ?? decisionAt(note, line, ({ subject }) => subject !== '');

export const stanceAt = ({ note, line }: { note: PublishedNote; line: number }): Stance | null =>
  decisionAt(note, line, ({ stance }) => stance !== null)?.stance ?? null;
