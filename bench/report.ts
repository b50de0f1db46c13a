import { stepsOf } from './cyclebook.ts';
import { bytesIn, median, type Run } from './measure.ts';
import type { Peer } from './peers.ts';

export const seconds = (value: number): string => `${value.toFixed(2)} s`;
export const ratio = (value: number): string => `${value.toFixed(2)}×`;
export const megabytes = (bytes: number): string =>
  Number.isNaN(bytes) ? 'n/a' : `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

export const timeOf = (runs: Run[]): number => median(runs.map((run) => run.seconds));
const peakOf = (runs: Run[]): number => median(runs.map((run) => run.peakBytes));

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

export interface Comparison {
  runs: Record<'starlight' | 'eleventy' | 'cold' | 'unchanged' | 'edited', Run[]>;
  saves: number[];
  peers: Record<'starlight' | 'eleventy', Peer>;
  out: string;
}

export function printComparison({ runs, saves, peers, out }: Comparison): void {
  const timed = (name: string, times: number[]): string[] => [
    name,
    seconds(median(times)),
    `${Math.min(...times).toFixed(2)}–${seconds(Math.max(...times))}`,
    ratio(median(times) / timeOf(runs.starlight)),
    ratio(median(times) / timeOf(runs.eleventy)),
  ];
  const built = (name: string, ofCase: Run[], folder?: string): string[] => [
    ...timed(
      name,
      ofCase.map((run) => run.seconds),
    ),
    megabytes(peakOf(ofCase)),
    folder ? megabytes(bytesIn(folder)) : '',
  ];

  printTable(
    ['Case', 'Median', 'Range', 'To Starlight', 'To Eleventy', 'Peak memory', 'Output'],
    [
      built(`${peers.starlight.name}, cold`, runs.starlight, peers.starlight.out),
      built(`${peers.eleventy.name}, cold`, runs.eleventy, peers.eleventy.out),
      built('Cyclebook, cold', runs.cold, out),
      built('Cyclebook, one note edited', runs.edited),
      built('Cyclebook, nothing changed', runs.unchanged),
      timed('Cyclebook dev, save to page', saves),
    ],
  );
  console.log(`\nPeak memory, cold: ${ratio(peakOf(runs.cold) / peakOf(runs.starlight))} Starlight's.\n`);
}

export function printSteps(cases: Record<string, Run[]>): void {
  const stepsByCase = Object.values(cases).map((runs) => runs.map(stepsOf));
  const names = [...(stepsByCase[0]?.[0]?.keys() ?? [])];
  printTable(
    ['Step', ...Object.keys(cases)],
    names.map((name) => [
      name,
      ...stepsByCase.map((runs) => seconds(median(runs.map((steps) => steps.get(name) ?? 0)))),
    ]),
  );
}
