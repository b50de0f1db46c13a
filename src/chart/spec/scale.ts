import type { Axis } from '../plan.ts';

export interface Scale {
  type: Axis['scale'];
  domain: [number, number];
  range: [number, number];
}

export function project({ type, domain, range }: Scale, value: number): number {
  const along = type === 'log' ? Math.log : Number;
  const share = (along(value) - along(domain[0])) / (along(domain[1]) - along(domain[0]));
  return range[0] + share * (range[1] - range[0]);
}

/** A log axis has no place for zero or less. */
export const fits = (type: Axis['scale'], value: number): boolean => type === 'linear' || value > 0;

/** The extent of the values, with `margin` of it added at each end, but never across zero. */
export function domainOf(type: Axis['scale'], values: number[], margin = 0): [number, number] {
  const placed = values.filter((value) => fits(type, value));
  if (placed.length === 0) return [1, 10];
  const low = Math.min(...placed);
  const high = Math.max(...placed);
  if (type === 'log') {
    const factor = low === high ? 2 : Math.exp((Math.log(high) - Math.log(low)) * margin);
    return [low / factor, high * factor];
  }
  const room = low === high ? Math.abs(low) / 10 || 1 : (high - low) * margin;
  return [low >= 0 ? Math.max(0, low - room) : low - room, high + room];
}

const tidy = (value: number): number => Number(value.toPrecision(12));

function linearTicks([low, high]: [number, number], most: number): number[] {
  const power = 10 ** Math.floor(Math.log10((high - low) / most));
  const step = power * ([1, 2, 2.5, 5].find((factor) => (high - low) / (power * factor) <= most) ?? 10);
  const first = Math.ceil(low / step - 1e-9);
  const count = Math.min(most + 1, Math.floor(high / step + 1e-9) - first + 1);
  return Array.from({ length: count }, (_, index) => tidy((first + index) * step));
}

function logTicks([low, high]: [number, number], most: number): number[] {
  const first = Math.floor(Math.log10(low));
  const powers = Array.from({ length: Math.ceil(Math.log10(high)) - first + 1 }, (_, index) => first + index);
  const within = (factors: number[]): number[] =>
    powers
      .flatMap((power) => factors.map((factor) => tidy(factor * 10 ** power)))
      .filter((tick) => tick >= low && tick <= high);
  const ticks = [within([1, 2, 5]), within([1, 3])].find(({ length }) => length <= most + 1) ?? within([1]);
  if (ticks.length < 2) return linearTicks([low, high], Math.min(most, 3));
  return ticks.filter((_, index) => index % Math.ceil(ticks.length / (most + 1)) === 0);
}

/** Round values inside the domain, at most `most` steps of them. */
export function ticksOf({ type, domain }: Pick<Scale, 'type' | 'domain'>, most: number): number[] {
  const find = type === 'log' ? logTicks : linearTicks;
  const steps = Math.max(2, Math.floor(most));
  const ticks = find(domain, steps);
  return ticks.length >= 2 ? ticks : find(domain, steps + 2);
}

const MAGNITUDES: [size: number, suffix: string][] = [
  [1e12, 'T'],
  [1e9, 'G'],
  [1e6, 'M'],
  [1e3, 'k'],
];

export function formatTick(value: number, unit: string | null, signed = false): string {
  const size = Math.abs(value);
  const [divisor, suffix] = MAGNITUDES.find(([least]) => size >= least && Number.isInteger(size / (least / 100))) ?? [];
  const digits =
    divisor && size < 1e15 ? `${tidy(size / divisor)}${suffix}` : String(size >= 1e15 ? size.toExponential() : size);
  const sign = value < 0 ? '−' : signed && value > 0 ? '+' : '';
  return sign + digits + (unit === '%' ? '%' : unit === 'x' ? '×' : '');
}

/** What the ticks do not say themselves. */
export const axisTitle = ({ unit, scale }: Axis): string =>
  [unit === '%' || unit === 'x' ? null : unit, scale === 'log' ? 'log scale' : null].filter(Boolean).join(', ');
