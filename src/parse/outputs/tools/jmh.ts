/** JMH's summary and its CSV. A profiler's rows and a sample's percentiles are further measures of their benchmark. */
import { amount, MINOR, ungrouped, type Figure, type Tool } from '../tool.ts';

const ROW =
  /^(\S+) (?:(.*) )?(thrpt|avgt|sample|ss) (?:\d+ )?([\d.,]+)(?: (?:\S{1,3}|±\(99.9%\)) ([\d.,]+|NaN))? ([^\s\d]\S*)(?: .*)?$/;

function figureOf(
  line: number,
  benchmark: string,
  settings: Record<string, string>,
  score: string,
  error: string | undefined,
  written: string,
): Figure {
  const [subject = '', secondary] = benchmark.split(':');
  const { value, unit } = amount(`${score} ${written.replace(/^us\//, 'µs/')}`);
  const name = secondary?.replace(/^.*·/, '') ?? (written.startsWith('ops/') ? 'Throughput' : 'Time');
  // Allocating faster is no gain.
  const aside = secondary && { ...MINOR, ...(name.endsWith('.rate') && { better: null }) };
  return {
    line,
    subject,
    settings,
    name,
    value,
    unit,
    error: error && /^\d/.test(error) ? ungrouped(error) : undefined,
    ...aside,
  };
}

export const jmh: Tool = {
  name: 'JMH',
  subjects: 'Benchmark',
  sign: /Mode\s+(?:Cnt|Samples)\s+Score|\s(?:thrpt|avgt)\s+\d/,

  read(lines) {
    let parameters: string[] = [];
    return lines.flatMap(({ line, words }) => {
      if (/^Benchmark .*Mode /.test(words)) parameters = [...words.matchAll(/\((\w+)\)/g)].map(([, name = '']) => name);
      const [, benchmark, given, , score = '', error, unit = ''] =
        ROW.exec(words.replace(/(?<= \d+[.,]\d+) (?=\d+[.,]\d+ \S+$)/, ' ± ')) ?? [];
      // `≈ 0` is a score too small to print, and no error.
      if (!benchmark || words.includes('≈')) return [];
      const values = given?.split(' ') ?? [];
      const named =
        values.length === parameters.length
          ? parameters.map((name, at) => [name, values[at]])
          : given
            ? [[parameters.join(', ') || 'Parameters', given]]
            : [];
      return figureOf(
        line,
        benchmark,
        Object.fromEntries(named.filter(([, value]) => value !== 'N/A')),
        score,
        error,
        unit,
      );
    });
  },

  readEntries: (entries) =>
    entries.flatMap(({ line, fields }) => {
      const { Benchmark: benchmark, Mode: mode, Score: score, Unit: unit } = fields;
      if (!benchmark || !mode || !score || !unit) return [];
      const parameters = Object.entries(fields).flatMap(([key, value]) =>
        key.startsWith('Param: ') && value ? [[key.slice(7), value]] : [],
      );
      return figureOf(line, benchmark, Object.fromEntries(parameters), score, fields['Score Error (99.9%)'], unit);
    }),
};
