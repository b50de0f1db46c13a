/** The axis of values: how far it reaches, and how its ticks are written. */
import type { Axis, Mark } from '../plan.ts';
import { expr, quantity, widest } from './parts.ts';

export type Domain = [low: number, high: number];

/** An axis that ends below this is written with exponents. */
const TINY = 0.004;

/** How far along the axis a value lies, from 0 to 1. Labels are placed with this, before Vega has drawn anything. */
export function shareOf(type: Axis['scale'], [low, high]: Domain, value: number): number {
  const along = type === 'log' ? Math.log : Number;
  return (along(value) - along(low)) / (along(high) - along(low));
}

/** A log axis has no place for zero or less. */
export const fits = (type: Axis['scale'], value: number): boolean => type === 'linear' || value > 0;

export const extentOf = (mark: Mark): number[] => [mark.value, ...(mark.whisker ?? [])];

/** A ratio of 1.001 must not fill the panel. */
export const aroundOrigin = (origin: number | undefined): number[] =>
  origin === undefined ? [] : origin === 0 ? [-1, 1] : [0.99, 1.01];

/** The extent of the values, with `margin` of it added at each end, but never across zero. */
export function domainOf(type: Axis['scale'], values: number[], margin = 0): Domain {
  const placed = values.filter((value) => fits(type, value));
  if (placed.length === 0) return [1, 10];
  const [low, high] = [Math.min(...placed), Math.max(...placed)];
  if (type === 'log') {
    const factor = Math.max((high / low) ** margin, high / low < 1.5 ? 1.5 : 1);
    return [low / factor, high * factor];
  }
  // Ticks that lay closer than this would need a fifth digit.
  const size = Math.max(-low, high);
  const lack = (Math.max(size / 50, size < TINY ? 0 : 0.003) - (high - low)) / 2;
  const room = Math.max(low === high ? size / 10 || 1 : (high - low) * margin, lack);
  return [low >= 0 ? Math.max(0, low - room) : low - room, high + room];
}

/** Vega labels a log axis unevenly (2, 3, 10, 20), so it is given the round values. Null leaves the choice to it. */
function logTicks([low, high]: Domain, most: number): number[] | null {
  const first = Math.floor(Math.log10(low));
  const powers = Array.from({ length: Math.ceil(Math.log10(high)) - first + 1 }, (_, index) => first + index);
  const within = (factors: number[]): number[] =>
    powers
      .flatMap((power) => factors.map((factor) => Number(`${factor}e${power}`)))
      .filter((tick) => tick >= low && tick <= high);
  const ticks = [within([1, 2, 5]), within([1, 3])].find(({ length }) => length <= most + 1) ?? within([1]);
  return ticks.length < 2 ? null : ticks.filter((_, index) => index % Math.ceil(ticks.length / (most + 1)) === 0);
}

const SUFFIXES = new Map([
  ['%', '%'],
  ['x', '×'],
]);

/** What the ticks do not say themselves. */
export const unitWords = ({ unit, scale }: Axis): string =>
  [SUFFIXES.has(unit ?? '') ? null : unit, scale === 'log' ? 'log scale' : null].filter(Boolean).join(', ');

/** Thousands take a prefix, and the very small an exponent, so that no tick has over four digits. */
const TICK_TEXT =
  "(datum.value > 0 ? plus : '') + format(datum.value, abs(datum.value) >= prefixFrom ? '.4~s'" +
  " : datum.value && abs(datum.value) < exponentBelow ? '.3~e' : '.4~r') + suffix";

/** The channel of values. Only one layer needs to state the scale and the axis for all. */
export const valueChannel = (field: string, type: Axis['scale'], axis: object): object => ({
  ...quantity(field),
  scale: { type, domain: expr('valueDomain'), nice: false, ...(type === 'linear' && { zero: false }) },
  axis: {
    values: expr('valueTicks'),
    labelExpr: TICK_TEXT,
    labelOverlap: 'parity',
    ...(type === 'linear' && { tickMinStep: expr('exponentBelow < 1 ? 0.001 : null') }),
    ...axis,
  },
});

export function valueParams({ scale, unit }: Axis, domain: Domain, origin: number | undefined, most: number): object {
  const size = Math.max(...domain.map(Math.abs));
  const valueTicks = scale === 'log' ? logTicks(domain, most) : null;
  const isTiny = size < (scale === 'log' && !valueTicks ? 0.1 : TINY);
  return {
    valueDomain: domain,
    valueTicks,
    prefixFrom: size >= 10_000 ? 1000 : 10_000,
    exponentBelow: isTiny ? 1 : 0.001,
    plus: origin === 0 ? '+' : '',
    suffix: SUFFIXES.get(unit ?? '') ?? '',
  };
}

/** About as wide as the longest tick. */
export function tickWidth({ scale, unit }: Axis, [low, high]: Domain, origin: number | undefined): number {
  const size = Math.max(-low, high);
  if (size < TINY) return widest(['−0.00e-0']);
  const prefix = size >= 10_000 ? 1000 ** Math.floor(Math.log10(size) / 3) : 1;
  const step = scale === 'log' ? low * 2 : (high - low) / 7 / prefix;
  const decimals = Math.min(4, Math.max(0, Math.ceil(-Math.log10(step * 2))));
  const digits = scale === 'log' ? [prefix > 1 ? 100 : size, 0] : [size / prefix];
  const texts = digits.map((value) => value.toFixed(scale === 'log' && value ? 0 : decimals).replace(/\d/g, '0'));
  const marks = (low < 0 || origin === 0 ? '−' : '') + (prefix > 1 ? 'M' : '') + (SUFFIXES.get(unit ?? '') ?? '');
  return widest(texts.map((text) => text + marks));
}
