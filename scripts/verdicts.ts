/**
 * Holds every output of a notebook to the verdicts of its export, and every undrawn row to the export's `omitted`.
 * Run `npx tsx scripts/verdicts.ts FOLDER…`. It exits 1 on any fault.
 */
import { fileURLToPath } from 'node:url';
import type { Plan } from '../src/chart/index.ts';
import type { Mark } from '../src/chart/plan.ts';
import type { Verdict } from '../src/model/dataset.ts';
import { groupBy } from '../src/model/group.ts';
import type { Notebook, PublishedNote } from '../src/model/notebook.ts';
import type { CellObservation } from '../src/model/table.ts';
import { sessionRow } from '../src/pages/sessions.ts';
import { notebookJson } from '../src/pipeline/data.ts';
import { loadNotebook } from '../src/pipeline/load.ts';
import { plansOf } from '../src/pipeline/plans.ts';
import { snippet } from '../src/render/share/snippet.ts';
import { subjectOf } from '../src/render/share/subject.ts';
import { sessionItem } from '../src/review/items.ts';
import { additionsOf } from '../src/review/sessions.ts';
import type { Figure } from '../src/text/figure.ts';
import { changeWords } from '../src/text/verdict.ts';

interface ExportedTable {
  measurements: { row: number; column: number }[];
  comparisons: { base: number | null; subject: number; stated?: number; verdict: Verdict }[];
  omitted: { row: number; why: string }[];
  charts: { measurements: number[] }[];
}

const CHECKS = ['chart', 'snippet', 'index', 'diff', 'track', 'copy', 'omitted'] as const;

export interface Audit {
  /** How many things each check looked at. */
  counts: Record<(typeof CHECKS)[number], number>;
  faults: string[];
}

type Check = (name: (typeof CHECKS)[number], line: number, fault: string | false) => void;

/** What a reader takes from the words, whatever made them. A direction is no verdict. */
function verdictIn(words: string): Verdict {
  const said = /(?<!is )\b(better|worse)\b|(within noise|ranges overlap)|(no change)/.exec(words);
  return (said?.[1] as Verdict | undefined) ?? (said?.[2] ? 'noise' : said?.[3] ? 'same' : 'unknown');
}

/** The verdict of each figure in a Markdown list: in the brackets after it, before any remark of the author's. */
const verdictsIn = (markdown: string): Verdict[] =>
  Array.from(markdown.matchAll(/^ *- .*(?:\*\*|~~)(?: \((.*)\))?$/gm), ([, details = '']) =>
    verdictIn(details.split('; ').find((part) => /better|worse|noise|overlap|no change|^[−+]/.test(part)) ?? ''),
  );

const marksOf = ({ figure }: Plan): Mark[] =>
  figure.kind === 'rows'
    ? figure.groups.flatMap(({ entries }) => entries.flatMap(({ mark }) => mark ?? []))
    : figure.series.flatMap(({ points }) => points);

const cellOf = ({ row, column }: { row: number; column: number }): string => `${row}:${column}`;

function auditNote(notebook: Notebook, note: PublishedNote, tables: ExportedTable[], check: Check): void {
  const charts = plansOf(note).map((chart) => ({ ...chart, drawing: { svg: '', width: 0, height: 0 } }));
  const exported = new Map<unknown, Verdict>();
  tables.forEach(({ comparisons }, index) => {
    const { observations = [] } = note.tables[index] ?? {};
    for (const { stated = -1, verdict } of comparisons) exported.set(observations[stated], verdict);
    for (const { subject, verdict } of comparisons) exported.set(observations[subject], verdict);
  });
  for (const { cell, before, value } of note.results) {
    const { observations = [] } = note.tables[cell?.table ?? -1] ?? {};
    const same = tables[cell?.table ?? -1]?.comparisons.find(({ subject }) => subject === cell?.measurement);
    if (same && observations[same.base ?? -1]?.value === before?.value) exported.set(value, same.verdict);
  }
  exported.delete(undefined);

  const hold: (name: (typeof CHECKS)[number], line: number, shown: Verdict | undefined, value: unknown) => void = (
    name,
    line,
    shown,
    value,
  ) => {
    const stored = exported.get(value);
    if (stored) check(name, line, shown !== stored && `says ${shown}, and the export ${stored}`);
  };
  const holdList = (name: 'snippet' | 'diff', line: number, markdown: string, figures: Figure[]): void => {
    const shown = verdictsIn(markdown);
    // A rival's figure is quoted alone, with no verdict to differ.
    figures.forEach(({ value, change }, index) => change && hold(name, line, shown[index], value));
  };

  note.tables.forEach((table, index) => {
    const own = charts.filter((chart) => chart.table === index);
    const cells = groupBy<CellObservation, string>(table.observations, cellOf);
    for (const { plan } of own) {
      for (const { cell, tone, remark } of marksOf(plan)) {
        const stored = (cells.get(cell ?? '') ?? []).flatMap((one) => exported.get(one) ?? []);
        const shown = tone === 'better' || tone === 'worse' ? tone : verdictIn(remark?.text.split('“')[0] ?? '');
        if (shown !== 'unknown')
          check(
            'chart',
            table.line,
            !stored.includes(shown) && `says ${shown}, and the export ${stored.join() || 'nothing'}`,
          );
      }
    }
    for (const { anchor, plan } of [{ anchor: table.anchor, plan: null }, ...own]) {
      const markdown = snippet(notebook, { path: note.path, anchor }, charts, 'https://example.com/');
      const { figures } = subjectOf(note, anchor, charts);
      holdList('snippet', table.line, markdown, figures);
      const drawn = new Set<unknown>(plan?.observations.map((at) => table.observations[at]));
      check(
        'copy',
        table.line,
        (!/^(?:- |\| )/m.test(markdown) && `#${anchor} copies no row`) ||
          (!!plan &&
            figures.some(({ value }) => !drawn.has(value)) &&
            `#${anchor} copies a figure that it does not draw`),
      );
    }

    const { measurements, omitted, charts: drawn } = tables[index] as ExportedTable;
    const told = new Set([
      ...drawn.flatMap((chart) => chart.measurements.map((at) => measurements[at]?.row)),
      ...omitted.flatMap(({ row, why }) => (why ? [row] : [])),
    ]);
    for (const row of new Set(measurements.map((one) => one.row)))
      check('omitted', table.line, !told.has(row) && `row ${row} is neither drawn nor omitted`);
  });

  for (const session of additionsOf(undefined, note, charts).added)
    holdList(
      'diff',
      1,
      sessionItem(session, () => null),
      session.results.figures,
    );
  for (const entry of notebook.sessions) {
    if (!entry.headline || !note.results.includes(entry.headline)) continue;
    const change = sessionRow(notebook, entry).headline?.change;
    hold('index', entry.headline.line, verdictIn(change ? changeWords(change)[1] : ''), entry.headline.value);
  }
  for (const { path, cell, line, change } of notebook.tracks.flatMap(({ points }) => points)) {
    if (path !== note.path || !cell || !change) continue;
    const figures = note.tables[cell.table]?.observations.filter((one) => cellOf(one) === cellOf(cell)) ?? [];
    const stored = figures.flatMap((one) => exported.get(one) ?? []);
    if (stored.length > 0)
      check(
        'track',
        line,
        !stored.includes(change.verdict) && `says ${change.verdict}, and the export ${stored.join()}`,
      );
  }
}

export function auditVerdicts(notebook: Notebook): Audit {
  const audit: Audit = { counts: Object.fromEntries(CHECKS.map((name) => [name, 0])) as Audit['counts'], faults: [] };
  const { notes } = JSON.parse(notebookJson(notebook, [])) as { notes: { tables: ExportedTable[] }[] };
  [...notebook.notes.values()].forEach((note, index) =>
    auditNote(notebook, note, notes[index]?.tables ?? [], (name, line, fault) => {
      audit.counts[name]++;
      if (fault) audit.faults.push(`${note.path}:${line}: ${name}: ${fault}`);
    }),
  );
  return audit;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const totals: Record<string, object> = {};
  for (const dir of process.argv.slice(2)) {
    const { counts, faults } = auditVerdicts((await loadNotebook({ dir })).notebook);
    totals[dir] = { ...counts, faults: faults.length };
    for (const fault of faults) console.log(`${dir}/${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
  console.table(totals);
}
