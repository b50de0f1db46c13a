/** Google Benchmark's console, CSV and JSON. Where repetitions have a mean, it stands for them. */
import { amount, errorOf, MINOR, rounded, type Figure, type Tool } from '../tool.ts';

const ROW = /^(?:(\S.*?) )?([\d.]+(?:e[-+]\d+)?) ([num]?s|[µμ]s) ([\d.]+(?:e[-+]\d+)?) \3 \d+(?: (.*))?$/;
const AGGREGATE = /^(.*)_(mean|median|stddev|cv|min|max|BigO|RMS)$/;
const PREFIXES: Record<string, number> = { '': 1, k: 1e3, M: 1e6, G: 1e9, T: 1e12 };

/** Byte rates were always scaled by 1024, also before the prefix said so. */
function counter(name: string, text: string): Pick<Figure, 'name' | 'value' | 'unit' | 'minor'> | null {
  const [, value, prefix = '', rest] = /^([\d.]+(?:e[-+]\d+)?)([kKMGT]?)i?(B?\/s|[num]?s|)$/.exec(text) ?? [];
  if (!value) return null;
  if (name === 'bytes_per_second')
    return { name: 'Bandwidth', value, unit: prefix ? `${prefix.toUpperCase()}iB/s` : 'B/s' };
  const scaled = rounded(Number(value) * (PREFIXES[prefix] ?? 1e3));
  if (name === 'items_per_second') return { name: 'Items', value: scaled, unit: 'items/s', ...MINOR };
  // A user's counter may be a setting or a checksum. A rate or a time is surely measured.
  return rest ? { name, value: scaled, unit: rest === '/s' ? 'ops/s' : amount(`1 ${rest}`).unit, ...MINOR } : null;
}

/** Old versions name the unit in the header, and give rates no names. */
const modernised = (words: string, unit: string | undefined): string =>
  (unit ? words.replace(/^(\S+) ([\d.]+) ([\d.]+) /, `$1 $2 ${unit} $3 ${unit} `) : words)
    .replace(/(?<= )[\d.]+[kMGT]?B\/s/, 'bytes_per_second=$&')
    .replace(/(?<= )([\d.]+[kMGT]?) items\/s/, 'items_per_second=$1/s');

function withAggregates(all: Figure[]): Figure[] {
  const byName = new Map(all.map((figure) => [`${figure.subject} ${figure.name}`, figure]));
  return all.flatMap((figure) => {
    const [, subject = figure.subject, kind] = AGGREGATE.exec(figure.subject) ?? [];
    const [mean, stddev] = ['mean', 'stddev'].map((one) => byName.get(`${subject}_${one} ${figure.name}`));
    if (kind === 'mean')
      return { ...figure, subject, error: stddev && errorOf(figure, `${stddev.value} ${stddev.unit}`) };
    if (kind === 'median' && figure.name === 'Time')
      return { ...figure, subject, name: 'Median time', ...(mean && MINOR) };
    return kind || mean ? [] : figure;
  });
}

export const googleBenchmark: Tool = {
  name: 'Google Benchmark',
  subjects: 'Benchmark',
  sign: /Benchmark Time\S* CPU\S* Iterations|\bBM_\S{1,300} [\d.]+ [num]?s |(?:bytes|items)_per_second=/,

  read(lines) {
    let tabular: string[] = [];
    let headed: string | undefined;
    const figures = lines.flatMap(({ line, words }, index): Figure[] => {
      tabular = /^Benchmark Time CPU Iterations ?(.*)/.exec(words)?.[1]?.split(' ') ?? tabular;
      headed = /^Benchmark Time\((\w+)\)/.exec(words)?.[1] ?? headed;
      const [, name, real, written, cpu = '', rest = ''] = ROW.exec(modernised(words, headed)) ?? [];
      if (!real) return [];
      const common = { line, subject: name ?? lines[index - 1]?.words ?? '', unit: amount(`1 ${written}`).unit };
      const counters = rest.split(' ').flatMap((text, at) => {
        const [key = '', value = ''] = text.includes('=') ? text.split('=') : [tabular[at] ?? '', text];
        return (key && counter(key === 'UserCounters...' ? '' : key, value)) || [];
      });
      return [
        { ...common, name: 'Time', value: real },
        { ...common, name: 'CPU time', value: cpu, ...MINOR },
        ...counters.filter((one) => one.name).map((one) => ({ ...common, ...one })),
      ];
    });
    return withAggregates(figures);
  },

  readEntries: (entries) =>
    withAggregates(
      entries.flatMap(({ line, fields }): Figure[] => {
        const {
          name: subject,
          real_time: real,
          cpu_time: cpu,
          time_unit: unit,
          bytes_per_second: bytes,
          items_per_second: items,
        } = fields;
        if (!subject || !real || !cpu || !unit || fields.error_occurred === 'true' || fields.skipped === 'true')
          return [];
        const figure = (name: string, value: number, written: string): Figure => ({
          line,
          subject,
          name,
          ...amount(`${rounded(value)} ${written}`),
        });
        return [
          figure('Time', Number(real), unit),
          { ...figure('CPU time', Number(cpu), unit), ...MINOR },
          ...(bytes ? [figure('Bandwidth', Number(bytes) / 1e6, 'MB/s')] : []),
          ...(items ? [{ ...figure('Items', Number(items), 'items/s'), ...MINOR }] : []),
        ];
      }),
    ),
};
