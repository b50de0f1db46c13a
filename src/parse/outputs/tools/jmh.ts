/** JMH's summary and its CSV and JSON. A profiler's rows and a sample's percentiles are further measures of their benchmark. */
import { amount, MINOR, ungrouped, type Figure, type Line, type Tool } from '../tool.ts';

const ROW =
  /^(\S+) (?:(.*) )?(thrpt|avgt|sample|ss) (?:\d+ )?([\d.,]+)(?: (?:\S{1,3}|±\(99.9%\)) ([\d.,]+|NaN))? ([^\s\d]\S*)(?: .*)?$/;

const PARAMETER = /^(?:Param: |parameter_)/;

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

/** What is printed as each benchmark ends. The summary repeats it. */
function resultsOf(lines: Line[]): Figure[] {
  let settings: Record<string, string> = {};
  return lines.flatMap(({ line, words }, index) => {
    const given = /^# Parameters: \((.*)\)$/.exec(words)?.[1];
    if (given) settings = { Parameters: given };
    const name = /^Result "(.+)":$/.exec(lines[index - 1]?.words ?? '')?.[1];
    const [, score, error, unit = ''] = /^([\d.,]+) \S{1,3}\(99\.9%\) (\S+) (\S+) \[Average\]$/.exec(words) ?? [];
    return name && score ? figureOf(line, name, settings, score, error, unit) : [];
  });
}

export const jmh: Tool = {
  name: 'JMH',
  subjects: 'Benchmark',
  sign: /Mode\s+(?:Cnt|Samples)\s+Score|\s(?:thrpt|avgt)\s+\d|\(99\.9%\) .* \[Average\]/,

  read(lines) {
    let parameters: string[] = [];
    const summary = lines.flatMap(({ line, words }) => {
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
    return summary.length > 0 ? summary : resultsOf(lines);
  },

  readEntries: (entries) =>
    entries.flatMap(({ line, fields }) => {
      const {
        benchmark = fields.Benchmark,
        mode = fields.Mode,
        score = fields.Score,
        scoreUnit: unit = fields.Unit,
      } = fields;
      if (!benchmark || !mode || !score || !unit) return [];
      const parameters = Object.entries(fields).flatMap(([key, value]) =>
        PARAMETER.test(key) && value ? [[key.replace(PARAMETER, ''), value]] : [],
      );
      return figureOf(
        line,
        benchmark,
        Object.fromEntries(parameters),
        score,
        fields.scoreError ?? fields['Score Error (99.9%)'],
        unit,
      );
    }),
};
