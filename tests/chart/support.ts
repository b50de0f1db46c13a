import { planCharts } from '../../src/chart/index.ts';
import { loadFiles } from '../support/notebook.ts';

/** A Markdown table from rows such as 'a | b'. The first is the header. */
export const table = (header, ...rows) =>
  [header, header.replace(/[^|]+/g, '---'), ...rows].map((row) => `| ${row} |\n`).join('');

export const hint = (keys) => `<!-- cyclebook: { ${keys} } -->\n\n`;

export const chartsOf = (note) => planCharts(note.tables).charts;

/** The plans of a note that holds `markdown`. */
export async function plansFor(markdown, files = {}) {
  const { notebook } = await loadFiles({ 'note.md': markdown, ...files });
  return chartsOf(notebook.notes.get('note.md')).map(({ plan }) => plan);
}

export const marksOf = ({ figure }) =>
  figure.kind === 'rows'
    ? figure.groups.flatMap(({ entries }) => entries.flatMap(({ mark }) => mark ?? []))
    : figure.series.flatMap(({ points }) => points);

export const remarksOf = (plan) => marksOf(plan).flatMap(({ remark }) => remark?.text ?? []);

export const verdictsOf = (plan) =>
  marksOf(plan).flatMap(({ tone }) => (tone === 'better' || tone === 'worse' ? tone : []));

const quantity = (value) => ({ value, unit: 'ms', text: String(value), resolution: 0.1 });

/** A track in ms from [before, value, other fields] for each session. */
export const trackOf = (...points) => ({
  name: 'gemm',
  url: 'tracks/gemm/',
  source: 'declared',
  unit: 'ms',
  better: 'lower',
  points: points.map(([before, value, rest], index) => ({
    path: `s${index + 1}.md`,
    line: 5,
    url: `notes/s${index + 1}/#table-1-r1c2`,
    cell: null,
    label: `S${index + 1}`,
    title: 'Tiling',
    date: null,
    machine: null,
    value: quantity(value),
    before: before === null ? null : quantity(before),
    note: null,
    discarded: false,
    retracted: false,
    ...rest,
  })),
});
