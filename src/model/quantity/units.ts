/** Units that convert into one another, by dimension, each with its size in the dimension's base unit. */
const DIMENSIONS: Record<string, Record<string, number>> = {
  time: { ps: 1e-12, ns: 1e-9, µs: 1e-6, ms: 1e-3, s: 1, min: 60, h: 3600 },
  memory: { B: 1, KB: 1e3, MB: 1e6, GB: 1e9, TB: 1e12, KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30 },
  bandwidth: { 'MB/s': 1e6, 'GB/s': 1e9, 'TB/s': 1e12 },
  flops: { 'GFLOP/s': 1e9, 'TFLOP/s': 1e12 },
  frequency: { Hz: 1, kHz: 1e3, MHz: 1e6, GHz: 1e9 },
};

const UNITS = new Map(
  Object.entries(DIMENSIONS).flatMap(([dimension, sizes]) =>
    Object.entries(sizes).map(([unit, size]) => [unit, { dimension, size }] as const),
  ),
);

/** Values may share an axis only when this is the same. A unit that converts to no other is its own dimension. */
export const dimensionOf = (unit: string | null): string | null =>
  unit === null ? null : (UNITS.get(unit)?.dimension ?? unit);

/** Null when the two units measure different things. */
export function convert(value: number, from: string | null, to: string | null): number | null {
  if (from === to) return value;
  const source = UNITS.get(from ?? '');
  const target = UNITS.get(to ?? '');
  if (!source || source.dimension !== target?.dimension) return null;
  return Number(((value * source.size) / target.size).toPrecision(15));
}
