import { stepsOf } from './cyclebook.ts';
import { median, type Run } from './measure.ts';

export type Sample = Partial<Run> & { seconds: number; outputBytes?: number };

export const seconds = (value: number): string => (Number.isNaN(value) ? '' : `${value.toFixed(2)} s`);
export const ratio = (value: number): string => `${value.toFixed(2)}×`;
export const megabytes = (bytes: number): string =>
  Number.isNaN(bytes) ? '' : `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

export const timeOf = (runs: Sample[]): number => median(runs.map((run) => run.seconds));
export const peakOf = (runs: Sample[]): number => median(runs.map((run) => run.peakBytes ?? NaN));

/** As Markdown, so that it can be pasted into the docs. */
function printTable(header: string[], rows: string[][]): void {
  const widths = header.map((_, column) =>
    Math.max(3, ...[header, ...rows].map((cells) => cells[column]?.length ?? 0)),
  );
  const rule = widths.map((width, column) => (column === 0 ? '-'.repeat(width) : `${'-'.repeat(width - 1)}:`));
  for (const cells of [header, rule, ...rows]) {
    const padded = widths.map((width, column) => (cells[column] ?? '')[column === 0 ? 'padEnd' : 'padStart'](width));
    console.log(`| ${padded.join(' | ')} |`);
  }
}

export function printCases(cases: Map<string, Sample[]>, eleventy: number): void {
  printTable(
    ['Case', 'Time', 'Range', 'To Eleventy', 'Processor time', 'Peak memory', 'Output'],
    Array.from(cases, ([name, runs]) => {
      const times = runs.map((run) => run.seconds);
      return [
        name,
        seconds(median(times)),
        runs.length > 1 ? `${Math.min(...times).toFixed(2)}–${seconds(Math.max(...times))}` : '',
        ratio(median(times) / eleventy),
        seconds(median(runs.map((run) => run.cpuSeconds ?? NaN))),
        megabytes(peakOf(runs)),
        megabytes(runs[0]?.outputBytes ?? NaN),
      ];
    }),
  );
}

export function printSteps(cases: Record<string, Sample[]>): void {
  const stepsByCase = Object.values(cases).map((runs) => runs.map(({ stderr = '' }) => stepsOf(stderr)));
  const names = [...(stepsByCase[0]?.[0]?.keys() ?? [])];
  printTable(
    ['Step', ...Object.keys(cases)],
    names.map((name) => [
      name,
      ...stepsByCase.map((runs) => seconds(median(runs.map((steps) => steps.get(name) ?? 0)))),
    ]),
  );
}
