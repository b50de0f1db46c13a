/** Which of a table's columns, or rows, are the before and the after of one change, going by their words. */
import { remembered } from '../../quantity/remembered.ts';
import { compareNatural } from '../../text/order.ts';
import { groupBy } from '../../model/group.ts';
import type { Phrase } from './phrase.ts';
import { RIVAL } from './vocabulary/directions.ts';
import { NUMBERED, OPPOSITE_WORDS, PRESENT, SIDE_PAIRS } from './vocabulary/sides.ts';
import { fold } from './vocabulary/words.ts';

export interface Contender {
  index: number;
  phrase: Phrase;
  /** Only those of one kind can be compared: the same metric, dimension and statistic. */
  kind: string;
}

export type Pair = [before: Contender, after: Contender];

const onSide = (group: Contender[], side: Phrase['side']): Contender[] =>
  group.filter(({ phrase }) => phrase.side === side);
const mayBeOpposed = remembered((folded) => SIDE_PAIRS.some(([before]) => before.test(folded)));
const squeeze = (text: string): string => text.replace(/[\s,:·()=-]+/g, ' ').trim();

/** Each after goes with the nearest before above or left of it that has its key, or with the only one. */
function byKey(befores: [string, Contender][], afters: [string, Contender][]): Pair[] {
  const known = groupBy(befores, ([key]) => key);
  const cursors = new Map<string, number>();
  return afters.flatMap(([key, after]): Pair[] => {
    const like = known.get(key) ?? [];
    let at = cursors.get(key) ?? 0;
    while ((like[at + 1]?.[1].index ?? Infinity) < after.index) at += 1;
    cursors.set(key, at);
    const before = like[at]?.[1];
    return before && before !== after && (like.length === 1 || before.index < after.index) ? [[before, after]] : [];
  });
}

function bySideWords(group: Contender[], keyOf: (phrase: Phrase) => string): Pair[] {
  const keyed = (side: Phrase['side']): [string, Contender][] =>
    onSide(group, side).map((one) => [squeeze(keyOf(one.phrase)), one]);
  return byKey(keyed('before'), keyed('after'));
}

function byOpposedWords(group: Contender[], wordsOf: (phrase: Phrase) => [all: string, name: string]): Pair[] {
  if (!group.some(({ phrase }) => mayBeOpposed(phrase.folded))) return [];
  for (const [before, after] of SIDE_PAIRS) {
    const keyed = (word: RegExp): [string, Contender][] =>
      group
        .filter(({ phrase }) => word.test(wordsOf(phrase)[0]))
        .map((one) => [squeeze(wordsOf(one.phrase)[1].replace(word, '')), one]);
    const befores = keyed(before);
    const pairs = befores.length > 0 ? byKey(befores, keyed(after)) : [];
    if (pairs.length > 0) return pairs;
  }
  return [];
}

function byOnlySides(group: Contender[]): Pair[] {
  const [[before, ...others], afters] = [onSide(group, 'before'), onSide(group, 'after')];
  if (!before || others.length > 0) return [];
  const [first] = afters;
  const adjacent = afters.length === 1 && first === group[group.indexOf(before) + 1];
  const related =
    adjacent && (first?.phrase.core === '' || first?.phrase.core.split(' ')[0] === before.phrase.core.split(' ')[0]);
  const alone = group.length === 2 || before.phrase.core === '' || related;
  return alone ? afters.map((after) => [before, after]) : [];
}

function byOneSide(group: Contender[]): Pair[] {
  const [sided, ...others] = group.filter(({ phrase }) => phrase.side !== null);
  if (!sided || others.length > 0) return [];
  const rest = onSide(group, null);
  // `candidate/old` heads a quotient, and is no side of anything.
  if (/\w\/\w/.test(sided.phrase.folded) && !sided.phrase.unit) return [];
  const opposite = OPPOSITE_WORDS[sided.phrase.side === 'before' ? 'after' : 'before'];
  const named = rest.filter(
    ({ phrase }) => opposite.test(phrase.core) && (rest.length === 1 || phrase.core.split(' ').length === 1),
  );
  const { core, side } = sided.phrase;
  const implied =
    rest.length === 1 &&
    (side === 'before'
      ? sided.index < (rest[0]?.index ?? 0) && (rest[0]?.phrase.core.includes(core) || core.startsWith('the '))
      : core === '' || /^(?:median|mean|p50)$/.test(core) || NUMBERED.test(rest[0]?.phrase.folded ?? ''));
  const [other] = named.length === 1 ? named : implied ? rest : [];
  return other ? [side === 'before' ? [sided, other] : [other, sided]] : [];
}

function byNumber(group: Contender[]): Pair[] {
  const [first, second, ...others] = group.filter(({ phrase }) => NUMBERED.test(phrase.folded));
  if (!first || !second || others.length > 0) return [];
  const [earlier = '', later = ''] = [first, second].map(({ phrase }) => NUMBERED.exec(phrase.folded)?.[0]);
  return earlier.replace(/[\d.]+$/, '') === later.replace(/[\d.]+$/, '') && compareNatural(earlier, later) < 0
    ? [[first, second]]
    : [];
}

const RULES: { reason: string; pairs(group: Contender[]): Pair[] }[] = [
  {
    reason: 'The same words but for the side: `read before`, `read after`',
    pairs: (group) => bySideWords(group, ({ name }) => fold(name)),
  },
  {
    reason: 'The same but for what is in brackets: `before (3f2a)`, `after (9c1d)`',
    pairs: (group) => bySideWords(group, ({ core }) => core),
  },
  {
    reason: 'The same but for a pair of opposites: `fusion off`, `fusion on`',
    pairs: (group) => byOpposedWords(group, ({ folded, name }) => [folded, fold(name)]),
  },
  {
    reason: 'The same but for opposites and brackets: `off (scalar)`, `on (tiled)`',
    pairs: (group) => (group.length === 2 ? byOpposedWords(group, ({ core }) => [core, core]) : []),
  },
  { reason: 'The only before, and what is called after', pairs: byOnlySides },
  { reason: 'One side is named, and only one other can be its opposite', pairs: byOneSide },
  { reason: 'Two versions in order: `v1`, `v2`', pairs: byNumber },
];

/** One word with a capital inside it, as products are spelt. */
const isProduct = ({ name, core, sense }: Phrase): boolean =>
  /^\p{L}+$/u.test(name) &&
  /.\p{Lu}/u.test(name) &&
  !sense &&
  !SIDE_PAIRS.some((words) => words.some((word) => word.test(core)));

/** In `FooDB baseline | BarDB now` nothing became faster: another program was measured. */
export function areRivals(before: Phrase | undefined, after: Phrase | undefined): boolean {
  if (before?.side !== 'before' || !after || !PRESENT.test(after.folded)) return false;
  if (before.core === '' || after.core.includes(' ') || before.core.includes(after.core)) return false;
  return RIVAL.test(after.core) || (isProduct(before) && isProduct(after));
}

export function matchSides(contenders: Contender[]): Pair[] {
  return [...groupBy(contenders, ({ kind }) => kind).values()].flatMap((group) =>
    group.length < 2 ? [] : RULES.reduce<Pair[]>((found, { pairs }) => (found.length > 0 ? found : pairs(group)), []),
  );
}
