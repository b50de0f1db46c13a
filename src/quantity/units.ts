/** Units that convert into one another, by dimension, each with its size in the dimension's base unit. */
const DIMENSIONS: Record<string, Record<string, number>> = {
  time: { ps: 1e-12, ns: 1e-9, µs: 1e-6, ms: 1e-3, s: 1, min: 60, h: 3600 },
  memory: { B: 1, KB: 1e3, MB: 1e6, GB: 1e9, TB: 1e12, KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30, TiB: 2 ** 40 },
  bandwidth: {
    'B/s': 1,
    'KB/s': 1e3,
    'MB/s': 1e6,
    'GB/s': 1e9,
    'TB/s': 1e12,
    'KiB/s': 2 ** 10,
    'MiB/s': 2 ** 20,
    'GiB/s': 2 ** 30,
    'TiB/s': 2 ** 40,
  },
  flops: { 'MFLOP/s': 1e6, 'GFLOP/s': 1e9, 'TFLOP/s': 1e12, 'PFLOP/s': 1e15 },
  frequency: { Hz: 1, kHz: 1e3, MHz: 1e6, GHz: 1e9 },
  bitrate: { bps: 1, kbps: 1e3, Kbps: 1e3, Mbps: 1e6, Gbps: 1e9, Tbps: 1e12 },
  power: { µW: 1e-6, mW: 1e-3, W: 1, kW: 1e3 },
  current: { nA: 1e-9, µA: 1e-6, mA: 1e-3 },
  energy: { pJ: 1e-12, nJ: 1e-9, µJ: 1e-6, uJ: 1e-6, mJ: 1e-3, J: 1, kJ: 1e3, Wh: 3600, kWh: 3.6e6 },
};

interface Measure {
  dimension: string;
  size: number;
}

const UNITS = new Map<string, Measure>(
  Object.entries(DIMENSIONS).flatMap(([dimension, sizes]) =>
    Object.entries(sizes).map(([unit, size]) => [unit, { dimension, size }] as const),
  ),
);

const PREFIXES: Record<string, number> = { k: 1e3, K: 1e3, M: 1e6, G: 1e9, Ki: 2 ** 10, Mi: 2 ** 20, Gi: 2 ** 30 };

/** Compound units keep their spelling, and still convert: `µs/op` to `ns/op`, and `Mops/s` to `ops/s`. */
function measureOf(unit: string): Measure | undefined {
  const slash = unit.indexOf('/');
  if (slash < 0 || UNITS.has(unit)) return UNITS.get(unit);
  const [top, below] = [unit.slice(0, slash), unit.slice(slash)];
  const simple = UNITS.get(top.replace(/^[uμ]s$/, 'µs'));
  if (simple) return { dimension: simple.dimension + below, size: simple.size };
  const [, prefix = '', thing] = /^([KMG]i|[kKMG])?(ops|elem|items|req|msg|rows|)$/.exec(top) ?? [];
  return thing === undefined ? undefined : { dimension: thing + below, size: PREFIXES[prefix] ?? 1 };
}

/** Values may share an axis only when this is the same. A unit that converts to no other is its own dimension. */
export const dimensionOf = (unit: string | null): string | null =>
  unit === null ? null : (measureOf(unit)?.dimension ?? unit);

/** Null when the two units measure different things. */
export function convert(value: number, from: string | null, to: string | null): number | null {
  if (from === to) return value;
  const [source, target] = [measureOf(from ?? ''), measureOf(to ?? '')];
  if (!source || source.dimension !== target?.dimension) return null;
  return Number(((value * source.size) / target.size).toPrecision(15));
}
