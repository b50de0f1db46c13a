import { MINOR, type Figure, type Tool } from '../tool.ts';

const NAMES = new Map(
  Object.entries({ 'ns/op': 'Time', 'B/op': 'Memory', 'allocs/op': 'Allocations', 'MB/s': 'Bandwidth' }),
);

export const goMeasure = (unit: string): string => NAMES.get(unit) ?? unit;

/** Go appends GOMAXPROCS to each name. It tells benchmarks apart only when `-cpu` varied it. */
export function withProcessors(figures: Figure[]): Figure[] {
  const parts = figures.map(({ subject }) => /^(.*?)(?:-(\d+))?$/s.exec(subject) ?? []);
  const counts = new Set(parts.map(([, , count]) => count));
  // A sub-benchmark's own name may end in `-20`, and with one processor Go appends nothing.
  const isAppended = counts.size === 1 || parts.every(([, name]) => !name?.includes('/'));
  return figures.map((figure, index) => {
    if (!isAppended) return figure;
    const [, subject = '', count = '1'] = parts[index] ?? [];
    return { ...figure, subject, ...(counts.size > 1 && { settings: { ...figure.settings, Threads: count } }) };
  });
}

export const goBench: Tool = {
  name: 'go test -bench',
  subjects: 'Benchmark',
  sign: /\d ns\/op|^Benchmark\S+-\d+ \d+ [\d.]+ \w+\/\w/m,

  read(lines) {
    let subject: string | undefined;
    let settings: Figure['settings'];
    const figures = lines.flatMap(({ line, words }) => {
      const [, pkg] = /^pkg: (\S+)$/.exec(words) ?? [];
      if (pkg) settings = { Package: pkg };
      // What a benchmark logs comes between its name and its figures.
      const [, name, rest = words] = /^Benchmark_?([^\sa-z]\S*|(?<=_)\S+) ?(.*)/.exec(words) ?? [];
      subject = name ?? subject;
      const pairs = /^\d+((?: [\d.]+(?:e[-+]\d+)? \S+)+)/.exec(rest)?.[1];
      if (!subject || !pairs?.includes('/')) return [];
      return [...pairs.matchAll(/ (\S+) (\S+)/g)].map(([, value = '', unit = '']) => ({
        line,
        subject: subject ?? '',
        settings,
        name: goMeasure(unit),
        value,
        unit,
        ...(unit === 'MB/s' && MINOR),
      }));
    });
    return withProcessors(figures);
  },
};
