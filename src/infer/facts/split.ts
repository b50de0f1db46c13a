/** Finds the sessions of a file that holds several. */
import type { Block, HeadingBlock } from '../../model/document.ts';
import { labelKey, parseLabel } from '../../model/label.ts';
import { findDays } from './date-text.ts';
import { fieldsOf } from './fields.ts';
import { labelInTitle } from './label.ts';

/** Sessions are headed no deeper than this. */
const DEEPEST = 3;

/** A heading that adds to the session above it. */
const ADDITION =
  /^\W{0,4}(?:update|amendment|addendum|correction|edit|follow-up|revised|mise à jour|nachtrag|更新|追記)/i;

/** These count the parts of one session, unless each has its own date. */
const PARTS = new Set(['step', 'run', 'trial', 'attempt', 'opt']);

export interface NoteIdentity {
  label: string | null;
  /** Whether the note states a day of its own. */
  isDated(): boolean;
}

function dayOf({ text }: HeadingBlock): string | null {
  return ADDITION.test(text) ? null : (findDays(text.slice(0, 300))[0]?.readings[0] ?? null);
}

const opensWithMark = ({ text }: HeadingBlock): boolean =>
  labelInTitle(text) !== null || (findDays(text.slice(0, 300))[0]?.index ?? 9) < 4;

/** The date field that stands straight under a heading. */
function dayBelow(block: Block | undefined): string | null {
  const field =
    block?.kind !== 'paragraph' && block?.kind !== 'item'
      ? undefined
      : fieldsOf(block).find(({ kind }) => kind === 'date');
  return findDays(field?.value ?? '')[0]?.readings[0] ?? null;
}

/** What tells a session's heading from the others, or null for the heading of a section. */
function identityOf(heading: HeadingBlock, next: Block | undefined, note: NoteIdentity): string | null {
  const label = /\d/.test(heading.text) ? labelInTitle(heading.text) : null;
  const day = dayOf(heading) ?? dayBelow(next);
  if (day) return `${day} ${label ? labelKey(label) : ''}`;
  const { series, number = 0 } = parseLabel(label ?? '') ?? {};
  if (!label || series === undefined || PARTS.has(series)) return null;
  // "Experiment 1" and "Experiment 2" of one dated note were one sitting.
  const isPart = heading.depth > 1 && (series !== 's' || number < 10) && note.isDated();
  return isPart ? null : labelKey(label);
}

/** The headings that each open a session, or none where the note is one session. */
export function sessionHeadings(blocks: Block[], title: HeadingBlock | null, note: NoteIdentity): HeadingBlock[] {
  // Below a title that has a label, headings speak of other sessions and do not open them.
  const deepest = note.label === null ? DEEPEST : (title?.depth ?? 1);
  for (let depth = 1; depth <= deepest; depth += 1) {
    const peers = blocks.flatMap((block, index) =>
      block.kind === 'heading' && block.depth === depth && !block.quoted
        ? [{ block, id: identityOf(block, blocks[index + 1], note) }]
        : [],
    );
    const marked = peers.filter(({ id }) => id !== null);
    const isSeveral = new Set(marked.map(({ id }) => id)).size >= 2;
    // A living document dates some of its sections. A journal opens its headings with the date, or dates them all.
    const opening = marked.filter(({ block }) => depth === 1 || opensWithMark(block));
    if (isSeveral && (opening.length >= 0.5 * peers.length || marked.length >= 0.8 * peers.length))
      return marked.map(({ block }) => block);
  }
  return [];
}
