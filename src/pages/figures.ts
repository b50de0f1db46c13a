/** The figures that the metric pages list, each with the words that say what it is of. */
import type { Observation, Status } from '../model/dataset.ts';
import { tablesOf, writtenTables, type HeadingBlock, type TableBlock } from '../model/document.ts';
import { isListed, type FigureData, type FigureGroup, type ListedFigure, type MetricIndex } from '../model/figures.ts';
import { groupBy } from '../model/group.ts';
import { sessionAt } from '../model/note.ts';
import type { Notebook, PublishedNote } from '../model/notebook.ts';
import { comparisonAt } from '../model/pairs.ts';
import { plainCell } from '../model/pointer.ts';
import { holdsFigures, type CellObservation, type Table } from '../model/table.ts';
import { withFragment } from '../model/url.ts';
import { convert } from '../quantity/units.ts';
import { figureValues } from '../text/figure.ts';
import { clip } from '../text/markdown.ts';
import { compareText } from '../text/order.ts';
import { countBefore } from '../text/passages.ts';
import { flagRetracted, indexOfFigure } from '../text/retracted.ts';
import { flagsAt } from './corrections.ts';

const LONGEST_LABEL = 200;
const STATUS_WORDS: Partial<Record<Status, string>> = {
  void: 'retracted',
  estimated: 'estimate',
  reference: 'not a measurement',
  cited: 'cited',
};

/** A note, with what each of its groups would otherwise look for again. */
interface Outline {
  note: PublishedNote;
  blocks: TableBlock[];
  headingsAt(line: number): HeadingBlock[];
}

function outlineOf(note: PublishedNote): Outline {
  const chains: HeadingBlock[][] = [];
  for (const block of note.document.blocks)
    if (block.kind === 'heading')
      chains.push([block, ...(chains.at(-1) ?? []).filter(({ depth }) => depth < block.depth)]);
  const headingsAt = (line: number): HeadingBlock[] =>
    chains[countBefore(chains, ([first]) => (first?.line ?? 0) <= line) - 1] ?? [];
  return { note, blocks: tablesOf(note.document), headingsAt };
}

function groupAt(
  { note, headingsAt }: Outline,
  line: number,
  anchor?: string,
): Omit<FigureGroup, 'source' | 'rows' | 'columns' | 'figures'> {
  const session = note.sessions[sessionAt(note, line)] ?? note;
  const headings = headingsAt(line);
  const section = headings[0]?.line === note.title.line ? undefined : headings[0];
  const by = flagsAt(note, line)[0]?.by;
  return {
    path: note.path,
    url: withFragment(note.url, anchor ?? section?.anchor ?? null),
    date: session.date?.value ?? null,
    label: session.label?.value ?? null,
    title: clip(session.title.value, LONGEST_LABEL),
    ...(note.sessions.length > 1 && { noteTitle: clip(note.title.value, LONGEST_LABEL) }),
    machines: session.machines.map(({ value }) => value),
    headings: headings.map(({ text }) => clip(text, LONGEST_LABEL)),
    ...(by && { corrected: { name: clip(by.label ?? by.title, 60), url: by.url } }),
  };
}

function shareOfPeak({ peak }: Table, figure: ListedFigure): ListedFigure[] {
  const level = peak && convert(figure.value, figure.unit, peak.unit);
  if (!peak || !level || !['throughput', 'bandwidth'].includes(figure.metric)) return [];
  const value = Number(((100 * level) / peak.value).toFixed(1));
  return [{ ...figure, metric: 'utilization', value, unit: '%', text: `${value}% of peak`, unnamed: true }];
}

function ofTable(outline: Outline, index: number): FigureGroup[] {
  const { note, blocks } = outline;
  const [table, block] = [note.tables[index], blocks[index]];
  if (!table || !block) return [];
  const { observations, rows, columns } = table;
  const copies = new Map(
    note.copies.flatMap(({ table: at, observations: copied, from }) =>
      at === index ? copied.map((one) => [one, `as in ${clip(from.label ?? from.title, 40)}`] as const) : [],
    ),
  );
  const beforeOf = (at: number): CellObservation | undefined => {
    const [after, before] = [observations[at], observations[observations[at]?.before ?? -1]];
    return before?.row === after?.row && before?.column === after?.column ? before : undefined;
  };
  const befores = new Set(observations.map((_, at) => beforeOf(at)));
  // A speed-up beside its two times is no second result.
  const hasValues = observations.some(({ role }) => role === 'value');
  const listed = [...observations.entries()].filter(
    ([, one]) =>
      (hasValues ? one.role === 'value' : one.role !== 'spread') &&
      !befores.has(one) &&
      (one.void ?? 'retracted') === 'retracted',
  );
  const cells = groupBy(listed, ([, { row, column }]) => `${row}:${column}`);
  const figures = listed.flatMap(([at, one]) => {
    const { row, column, metric, value, unit, status } = one;
    const machine = rows[row]?.machine ?? columns[column]?.machine;
    const aside =
      STATUS_WORDS[status] ??
      copies.get(at) ??
      (rows[row]?.verdict === 'discarded' ? 'discarded' : one.bound && 'a bound');
    const figure: ListedFigure = {
      row,
      column,
      metric,
      value,
      unit,
      text: figureValues({ before: beforeOf(at) ?? null, value: one }),
      ...(machine && { machine }),
      ...(aside && { aside }),
      ...(cells.get(`${row}:${column}`)?.length !== 1 && { unnamed: true }),
    };
    return [figure, ...shareOfPeak(table, figure)];
  });
  const labels = (row: number): string[] =>
    (block.rows[row]?.cells ?? []).flatMap(({ text }, at) =>
      text && text.length <= LONGEST_LABEL && columns[at] && !holdsFigures(columns[at]) ? plainCell(text) : [],
    );
  const group = groupAt(outline, table.line, table.anchor);
  const { label = '', cells: first = [] } = rows.find((row) => !/\p{L}/u.test(row.label)) ?? {};
  const rowsOf = label && columns[first.indexOf(label)]?.header;
  const caption = block.source?.kind === 'data' ? block.source.name : block.caption;
  return [
    {
      ...group,
      machines: table.machine ? [table.machine] : group.machines,
      ...(caption && { caption: clip(caption, LONGEST_LABEL) }),
      source: block.source?.kind === 'data' ? 'data' : 'table',
      rows: rows.map(({ label }, row) => [...new Set([plainCell(label), ...labels(row)])]),
      columns: block.header.map(({ text }) => clip(text, LONGEST_LABEL)),
      ...(rowsOf && { rowsOf: clip(rowsOf, 30) }),
      figures,
    },
  ];
}

/** The words on each side of a figure in its sentence, cut at spaces, and then all three as a quotation. */
function wordsAround({ source, text }: Observation, note: PublishedNote): string[] {
  const sentence = plainCell(source.text ?? '');
  const at = indexOfFigure(sentence, text);
  if (at < 0) return [];
  const [start, rest] = [sentence.slice(0, at), sentence.slice(at + text.length)];
  const before = start.length > 60 ? start.slice(-60).replace(/^\S{0,20} /, '') : start;
  const after = rest.length > 30 ? rest.slice(0, 30).replace(/ \S{0,20}$/, '') : rest;
  const quote = flagRetracted(before + text + after, note, source.line - 1, source.line + 1);
  return [before, after, quote].map((words) => words.toWellFormed());
}

/** `15 cycles` is as often the rounds of a benchmark, or of an agent's loop, as it is clock ticks. */
const mayCountRounds = ({ unit, value }: Observation): boolean =>
  unit === 'cycles' && Number.isInteger(value) && value < 100;

/** A sentence that repeats a cell, even rounded, or an earlier sentence, gives no second figure. */
function ofText(outline: Outline): FigureGroup[] {
  const { note, headingsAt } = outline;
  const { observations, measures, comparisons } = note.prose;
  const told = new Map<string, Set<number>>();
  function toldWith({ unit }: Observation, line: number): Set<number> {
    const key = `${sessionAt(note, line)} ${unit}`;
    const values = told.get(key) ?? new Set();
    told.set(key, values);
    return values;
  }
  for (const table of observations.length > 0 ? note.tables : [])
    for (const one of table.observations) {
      const values = toldWith(one, table.line).add(one.value);
      for (const places of Number.isInteger(one.value) ? [] : [0, 1, 2, 3])
        values.add(Number(one.value.toFixed(places)));
    }
  const rowLines = new Set(writtenTables(note.document).flatMap(({ rows }) => rows.map(({ line }) => line)));
  const bases = new Set(comparisons.flatMap(({ kind, base }) => (kind === 'change' ? (base ?? []) : [])));
  const listed = [...observations.entries()].filter(([at, one]) => {
    const values = toldWith(one, one.source.line);
    if (mayCountRounds(one) && !comparisonAt(note.prose, at)) return false;
    return isListed(one, note.prose) && !bases.has(at) && !values.has(one.value) && values.add(one.value);
  });
  return [...groupBy(listed, ([, { source }]) => headingsAt(source.line)[0]).values()].map((own) => ({
    ...groupAt(outline, own[0]?.[1].source.line ?? 1),
    source: 'text',
    rows: own.map(([, one]) => [clip(measures[one.measure]?.name ?? '', LONGEST_LABEL), ...wordsAround(one, note)]),
    columns: [''],
    figures: own.map(([at, one], row) => {
      const { kind, base } = comparisonAt(note.prose, at) ?? {};
      const before = (kind === 'change' && observations[base ?? -1]) || null;
      const aside = STATUS_WORDS[one.status];
      const metric = measures[one.measure]?.metric ?? 'other';
      const text = figureValues({ before, value: one });
      // A rule reads plain numbers, and no sentence in a cell.
      const isPlain = /^[\d.,]+$/.test(one.text) && !rowLines.has(one.source.line);
      return {
        ...(!isPlain && { unnamed: true }),
        row,
        column: 0,
        metric,
        value: one.value,
        unit: one.unit,
        text,
        ...(aside && { aside }),
      };
    }),
  }));
}

/** The groups of each of a note's tables, and last those of its sentences. */
export function figuresOf(note: PublishedNote): FigureGroup[][] {
  const outline = outlineOf(note);
  return [...note.tables.map((_, table) => ofTable(outline, table)), ofText(outline)];
}

export function groupsAt(
  { notes }: Notebook,
  { path, table }: MetricIndex['tables'][number],
  figures: typeof figuresOf,
): FigureGroup[] {
  return figures(notes.get(path) as PublishedNote).at(table ?? -1) ?? [];
}

/** A table of no known metric has no page, but it can still be asked for. */
export function figureData(notebook: Notebook, figures = figuresOf): FigureData {
  const { metrics, sessions, notes } = notebook;
  const indexed = new Set(metrics.flatMap(({ tables }) => tables.map(({ path, table }) => `${table} ${path}`)));
  const oldestFirst = new Set(
    sessions.flatMap((entry) => [entry, ...entry.companions].map(({ path }) => path)).toReversed(),
  );
  const groups = [...oldestFirst].flatMap((path) => {
    // The index has chosen one note for each data file.
    const tables = (notes.get(path)?.tables ?? []).flatMap(({ doubt, observations: [first] }, table) =>
      first && !doubt && (first.source.kind !== 'data' || indexed.has(`${table} ${path}`)) ? table : [],
    );
    return [...tables, null].flatMap((table) => groupsAt(notebook, { path, table }, figures));
  });
  return {
    metrics: [...metrics.map(({ metric, name }) => ({ metric, name })), { metric: 'other', name: 'Other' }],
    groups: groups.toSorted((a, b) => compareText(a.date ?? '~', b.date ?? '~')),
  };
}
