/** libtest's benchmarks, whose form criterion's `--output-format bencher` shares. */
import { MINOR, type Figure, type Tool } from '../tool.ts';

const BENCH = /^(?:test )?(.+?) \.\.\. bench: ([\d,.]+) (\w+\/iter) \(\+\/- ([\d,.]+)\)(?: = ([\d,]+) MB\/s)?/;

export const cargoBench: Tool = {
  name: 'cargo bench',
  subjects: 'Benchmark',
  sign: /\.\.\. bench:/,

  read: (lines) =>
    lines.flatMap(({ line, words }): Figure[] => {
      const [, subject, value = '', unit, error, rate] = BENCH.exec(words) ?? [];
      if (!subject) return [];
      const time = { line, subject, name: 'Time', value, unit, error };
      return rate ? [time, { line, subject, name: 'Bandwidth', value: rate, unit: 'MB/s', ...MINOR }] : [time];
    }),
};
