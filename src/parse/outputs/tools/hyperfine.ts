import { amount, errorOf, MINOR, rounded, ungrouped, type Figure, type Tool } from '../tool.ts';

const TIME = String.raw`([\d.,]+ ?\S{0,2}s)`;
const MEAN = new RegExp(
  String.raw`^Time \((?:mean|abs)[^)]{0,12}\): ${TIME}(?: \S{1,3} ${TIME})?(?: \[User: ${TIME}, System: ${TIME})?`,
);
const RANGE = new RegExp(String.raw`^Range \(min \S{1,3} max\): ${TIME} \S{1,3} ${TIME}`);
const RELATIVE = /^([\d.]+)(?: \S{1,3} ([\d.]+))? times (faster|slower) than (.+)/;

const RATIO = { unit: 'x', metric: 'ratio', role: 'derived', of: 'Time', rival: true, ...MINOR } as const;

const unquoted = (command: string): string => command.replace(/^'(.*)'$/, '$1');

export const hyperfine: Tool = {
  name: 'hyperfine',
  subjects: 'Command',
  sign: /Time \((?:mean|abs)/,

  read(lines) {
    const figures: Figure[] = [];
    const commands = new Set<string>();
    let subject = '';
    let mean: Figure | undefined;
    for (const { line, words } of lines) {
      subject = /^Benchmark #?\d+: (.+)/.exec(words)?.[1] ?? subject;
      const [, time, sigma, user, system] = MEAN.exec(words) ?? [];
      const [, low, high] = RANGE.exec(words) ?? [];
      const [, factor, error, way, other = ''] = RELATIVE.exec(words) ?? [];
      if (time) {
        commands.add(subject);
        mean = { line, subject, name: 'Time', ...amount(time), error: errorOf(amount(time), sigma) };
        figures.push(mean);
        if (user) figures.push({ line, subject, name: 'User time', ...amount(user), ...MINOR });
        if (system) figures.push({ line, subject, name: 'System time', ...amount(system), ...MINOR });
      }
      if (mean && low && high) mean.range = [ungrouped(low), ungrouped(high)];
      const compared = [other, unquoted(other)].find((command) => commands.has(command));
      if (factor && compared) {
        // The factor is said of the reference. With several others, only they can each hold theirs.
        const [reference] = commands.size === 2 ? [...commands].filter((command) => command !== compared) : [];
        const isGain = (way === 'faster') === (reference !== undefined);
        const [name, better] = isGain ? (['Speedup', 'higher'] as const) : (['Slowdown', 'lower'] as const);
        figures.push({ line, subject: reference ?? compared, name, better, value: factor, error, ...RATIO });
      }
    }
    return figures;
  },

  readEntries: (entries) =>
    entries.flatMap(({ line, fields }): Figure[] => {
      const { command, mean, stddev, min, max } = fields;
      if (!command || !mean || !min || !max || !('system' in fields)) return [];
      const [unit, scale] = Number(mean) < 1 ? ['ms', 1000] : ['s', 1];
      const scaled = (seconds: string): string => rounded(Number(seconds) * scale);
      const parameters = Object.entries(fields).filter(([key]) => /^parameters?[_.]/.test(key));
      const settings = Object.fromEntries(parameters.map(([key, value]) => [key.replace(/^parameters?./, ''), value]));
      // The runs of a scan are one command, with its parameter put back.
      const [only] = parameters.length === 1 ? Object.entries(settings) : [];
      const parts = only ? command.split(only[1]) : [];
      const common = { line, subject: parts.length === 2 ? parts.join(`{${only?.[0]}}`) : command, settings, unit };
      const others = { Median: fields.median, 'User time': fields.user, 'System time': fields.system };
      return [
        {
          ...common,
          name: 'Time',
          value: scaled(mean),
          error: stddev ? scaled(stddev) : undefined,
          range: [`${scaled(min)} ${unit}`, `${scaled(max)} ${unit}`],
        },
        ...Object.entries(others).flatMap(([name, value]) =>
          value ? { ...common, name, value: scaled(value), ...MINOR } : [],
        ),
      ];
    }),
};
