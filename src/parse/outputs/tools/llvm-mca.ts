import { MINOR, type Figure, type Tool } from '../tool.ts';

const FIGURES = new Map<string, Omit<Figure, 'line' | 'subject' | 'value'>>([
  ['Total Cycles', { name: 'Total cycles', unit: 'cycles' }],
  ['IPC', { name: 'IPC', unit: null, metric: 'other', better: 'higher' }],
  ['Block RThroughput', { name: 'Block reciprocal throughput', unit: 'cycles', ...MINOR }],
  ['uOps Per Cycle', { name: 'µops per cycle', unit: null, metric: 'other', better: 'higher', ...MINOR }],
]);

export const llvmMca: Tool = {
  name: 'llvm-mca',
  subjects: 'Region',
  sign: /Block RThroughput:|Total uOps:|Dispatch Width:|Instructions:\s+\d+\s+Total Cycles:/,

  read(lines) {
    let [subject, iterations] = ['', ''];
    return lines.flatMap(({ line, words }) => {
      const region = /^\[(\d+)\] Code Region(?: - (.+))?/.exec(words);
      if (region) subject = region[2] ?? `Region ${region[1]}`;
      const [, label = '', value = ''] = /^([\w ]+): ([\d.]+)(?: |$)/.exec(words) ?? [];
      if (label === 'Iterations') iterations = value;
      const figure = FIGURES.get(label);
      // Total cycles grow with the iterations, so runs of different lengths must not be compared.
      return figure
        ? { line, subject, settings: iterations ? { Iterations: iterations } : undefined, value, ...figure }
        : [];
    });
  },
};
