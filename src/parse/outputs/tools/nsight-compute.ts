/** The details page of `ncu`, its `--metrics` list and its `--csv`. Launch settings and clock rates are no results. */
import { decimalOf, withPoint } from '../numbers.ts';
import { amount, MINOR, type Figure, type Tool } from '../tool.ts';

/** A summary of several launches has a minimum and a maximum before the mean. */
const METRIC =
  /^(\S.*?) (%|cycles?|[num]?s(?:econd)?|[KMGT]?byte(?:\/s(?:econd)?)?|inst\/cycle|inst|sector|request)(?: [\d.,]+ [\d.,]+)? (\d[\d.,]*)(?: [<←#].*)?$/;
const KERNEL =
  /^(.+?)(?: \(\d+, \d+, \d+\)x\(\d+, \d+, \d+\)|, \d{4}-\w+-\d+ [\d:]+|, Context \d+, Stream|, Block Size)/;
const UTILIZATION =
  /Throughput$|^SOL |^(?:Memory|SM|Compute \(SM\)) \[%\]$|^Achieved Occupancy$|Busy$|^Max Bandwidth$|pct_of_/;
const LEADING = /^(?:Duration|Elapsed Cycles|gpu__time_duration\.\w+|\w+__cycles_elapsed\.\w+)$/;
const OTHERS = /^(?:SM Active Cycles|Memory Throughput|Executed Ipc Active|Theoretical Occupancy|.* Hit Rate|\w+__.*)$/;

interface Metric {
  line: number;
  kernel: string;
  name: string;
  unit: string;
  value: string;
}

function figuresOf(metrics: Metric[]): Figure[] {
  const decimal = decimalOf(metrics.map(({ value }) => value));
  return metrics.flatMap(({ line, kernel, name, unit: written, value: printed }): Figure | [] => {
    if (!/^\d/.test(printed)) return [];
    const value = withPoint(printed, decimal);
    const { unit } = amount(`1 ${written.replace('second', 's').replace('byte', 'B')}`);
    const subject = kernel.replace(/^void /, '').replace(/\([^()]*\)$/, '');
    if (unit === '%' && UTILIZATION.test(name)) {
      const settings = subject ? { Kernel: subject } : undefined;
      return {
        line,
        caption: 'Speed of light',
        subjects: 'Resource',
        subject: name,
        settings,
        name: 'Utilization',
        value,
        unit,
        metric: 'utilization',
        better: 'higher',
      };
    }
    if (!LEADING.test(name) && !OTHERS.test(name)) return [];
    const meaning = name.endsWith('Occupancy') ? ({ metric: 'utilization', better: 'higher' } as const) : {};
    return { line, subject, name, value, unit, ...meaning, ...(!LEADING.test(name) && MINOR) };
  });
}

export const nsightCompute: Tool = {
  name: 'Nsight Compute',
  subjects: 'Kernel',
  accelerated: true,
  sign: /Metric Unit|Section: |Elapsed Cycles\s+cycle|(?:Throughput|Occupancy)\s+%\s+\d|pct_of_peak/,

  read(lines) {
    let kernel = '';
    return figuresOf(
      lines.flatMap(({ line, words }) => {
        kernel = KERNEL.exec(words)?.[1] ?? kernel;
        const [, name, unit = '', value = ''] = METRIC.exec(words) ?? [];
        return name ? { line, kernel, name, unit, value } : [];
      }),
    );
  },

  readEntries: (entries) =>
    figuresOf(
      entries.flatMap(({ line, fields }) => {
        const { 'Kernel Name': kernel = '', 'Metric Name': name, 'Metric Unit': unit, 'Metric Value': value } = fields;
        return name && unit && value ? { line, kernel, name, unit, value } : [];
      }),
    ),
};
