/** Which attempt of its session a line belongs to, and what became of it. */
import { addTo } from '../../model/group.ts';
import { OPENING_LABEL, parseLabel } from '../../model/label.ts';
import { sessionAt, type Decision, type Stance } from '../../model/note.ts';
import type { PublishedNote } from '../../model/notebook.ts';

/** An idea with a verdict, or a numbered section of a log: `## Attempt 12: wider loads`. */
export type Attempt = Pick<Decision, 'subject' | 'anchor' | 'extent'> & { label?: string; number?: number };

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

/** Lines are looked up in stretches of so many, since a log may hold thousands of attempts. */
const STRETCH = 64;

/** Finds those that hold a line, the narrowest first. */
function finderOf<Item extends Attempt>(items: Item[], lastLine: number): (line: number) => Item[] {
  const size = ({ extent: [first, last] }: Item): number => Math.min(last, lastLine) - first;
  const stretches = new Map<number, Item[]>();
  for (const item of items.toSorted((a, b) => size(a) - size(b))) {
    const [first, last] = item.extent;
    for (let at = Math.floor(first / STRETCH); at <= Math.min(last, lastLine) / STRETCH; at++)
      addTo(stretches, at, item);
  }
  return (line) =>
    (stretches.get(Math.floor(Math.min(line, lastLine) / STRETCH)) ?? []).filter(
      ({ extent: [first, last] }) => first <= line && line <= last,
    );
}

const finders = new WeakMap<
  PublishedNote,
  { numbered(line: number): Attempt[]; decisions(line: number): Decision[] }
>();

function findersOf(note: PublishedNote): NonNullable<ReturnType<typeof finders.get>> {
  const lastLine = (): number =>
    note.decisions.reduce((most, { line }) => Math.max(most, line), note.document.blocks.at(-1)?.line ?? 1);
  const found = finders.get(note) ?? {
    numbered: finderOf(numberedIn(note), lastLine()),
    decisions: finderOf(note.decisions, lastLine()),
  };
  finders.set(note, found);
  return found;
}

interface At {
  note: PublishedNote;
  line: number;
}

const decisionsAt = ({ note, line }: At): Decision[] =>
  findersOf(note)
    .decisions(line)
    .filter((one) => sessionAt(note, one.line) === sessionAt(note, line));

export const attemptAt = (at: At): Attempt | undefined =>
  findersOf(at.note).numbered(at.line)[0] ?? decisionsAt(at).find(({ subject }) => subject !== '');

export const stanceAt = (at: At): Stance | null =>
  decisionsAt(at).find(({ stance }) => stance !== null)?.stance ?? null;
