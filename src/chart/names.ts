/** What a mark is called: by the levels that tell it from the others, less what they all share. */
import { distinct, levelName, slotsOf, type Panel, type Slot } from './panel.ts';

/** Shorter beginnings are not worth taking away. */
const LEAST_STRIPPED = 16;

/** The beginning that all names have, up to a space, a point or a slash. */
export function sharedStart(names: string[]): string {
  const [first = '', ...others] = distinct(names);
  let length = others.length > 0 ? first.length - 1 : 0;
  for (const other of others) {
    let same = 0;
    while (same < length && same < other.length - 1 && other[same] === first[same]) same += 1;
    length = same;
  }
  const start = /^[^([]*(?:\D[./]|[ _:])/.exec(first.slice(0, length))?.[0] ?? '';
  return start.length >= LEAST_STRIPPED && names.every((name) => /\p{L}/u.test(name.slice(start.length))) ? start : '';
}

/** `TTFT p50` is `p50` in a panel of TTFT. */
function withoutWords(name: string, shared: string): string {
  const words = shared.split(' ');
  const rest = name
    .split(' ')
    .filter((word) => !words.includes(word))
    .join(' ');
  return /\p{L}/u.test(rest) ? rest : name;
}

export function namer(panel: Panel, factors: number[]): (slot: Slot) => string {
  const { table, measure } = panel;
  const slots = slotsOf(panel);
  const parts = factors.map((factor) => {
    const isOfMeasure = table.factors[factor]?.runs === (table.layout === 'metric-per-row' ? 'down' : 'across');
    const names = distinct(slots.map((slot) => levelName(table, slot, factor)));
    const { length } = sharedStart(names);
    const short = names.map((name) => (isOfMeasure ? withoutWords(name, measure.name) : name.slice(length)));
    const shortened = new Map(
      distinct(short).length === names.length ? names.map((name, nth) => [name, short[nth]]) : [],
    );
    return (slot: Slot): string => shortened.get(levelName(table, slot, factor)) ?? levelName(table, slot, factor);
  });
  return (slot) =>
    parts
      .map((part) => part(slot))
      // `p50/p99 · p99` is `p99`.
      .filter(
        (name, nth, all) =>
          name &&
          !(
            name.includes('/') &&
            table.factors[factors[nth + 1] ?? -1]?.runs === 'within' &&
            name.includes(all[nth + 1]?.split(' ').at(-1) || '\n')
          ),
      )
      .join(' · ');
}
