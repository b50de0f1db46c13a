/** Lays a tool's figures out as clean tables: a row for each case, and a column for each measure. */
import type { DeclaredColumn } from '../../model/document.ts';
import { groupBy } from '../../model/group.ts';
import { LIMITS } from '../../model/limits.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { Grid } from './grid.ts';
import { meaningOf, type Figure, type Tool } from './tool.ts';

interface Row {
  labels: Map<string, string>;
  figures: Map<string, Figure>;
}

interface Column {
  header: string;
  declared: DeclaredColumn;
  cell(row: Row): string;
  /** The key of the figures that it shows. */
  key?: string;
}

const groupsOf = (figures: Figure[], keyOf: (figure: Figure) => string): Figure[][] => [
  ...groupBy(figures, keyOf).values(),
];

const columnKey = ({ name, side, unit }: Figure): string => `${name}\n${side}\n${dimensionOf(unit ?? null)}`;

export const tabulate = (figures: Figure[], tool: Tool): Grid[] =>
  groupsOf(figures, ({ caption }) => caption ?? '').map((group) => gridOf(withArguments(group), tool));

/** `sort/64` and `sort/4096` are one benchmark at two sizes. */
function withArguments(figures: Figure[]): Figure[] {
  const parts = figures.map(({ subject }) =>
    /^(\S+)\/(?:([a-z]\w*)[=:])?(\d+)$/i.exec(subject.replace(/\/(?:real|manual|process)_time\b/, '')),
  );
  const count = (part: number): number => new Set(parts.map((match) => match?.[part])).size;
  if (parts.includes(null) || count(2) > 1 || count(1) === count(0)) return figures;
  return figures.map((figure, index) => {
    const [, subject = '', name = 'Size', value = ''] = parts[index] ?? [];
    return { ...figure, subject, settings: { ...figure.settings, [name]: value } };
  });
}

/** A measure that comes again for one case is another run of it. */
function rowsOf(figures: Figure[], subjects: string): Row[] {
  return groupsOf(figures, ({ subject, settings }) => JSON.stringify([subject, settings])).flatMap((ofCase) => {
    const runs: Row[] = [];
    for (const repeats of groupsOf(ofCase, columnKey)) {
      for (const [run, figure] of repeats.entries()) {
        const labels = [
          [subjects, figure.subject],
          ...Object.entries(figure.settings ?? {}),
          ['Repeat', String(run + 1)],
        ] as const;
        (runs[run] ??= { labels: new Map(labels), figures: new Map() }).figures.set(columnKey(figure), figure);
      }
    }
    return runs;
  });
}

function gridOf(figures: Figure[], tool: Tool): Grid {
  const caption = figures[0]?.caption;
  const subjects = figures[0]?.subjects ?? tool.subjects;
  const rows = rowsOf(figures, subjects);
  const measures = groupsOf(figures, ({ name }) => name).flatMap((named) => groupsOf(named, columnKey));
  const columns = [...labelColumns(rows, subjects, tool), ...measures.flatMap(figureColumns)].slice(
    0,
    LIMITS.tableColumns,
  );
  if (figures.some(({ flat }) => flat)) {
    const cell = (row: Row): string => ([...row.figures.values()].some(({ flat }) => flat) ? 'no change' : '');
    columns.push({ header: 'Significance', declared: { role: 'status' }, cell });
  }

  const declared = columns.map(({ declared: own, key }): DeclaredColumn => {
    if (own.role === 'spread') return { ...own, of: columns.findIndex((other) => other.key === key) };
    const changed = own.role === 'derived' && figures.find((figure) => columnKey(figure) === key)?.of;
    const of = changed ? columns.findLastIndex((other) => other.declared.name === changed) : -1;
    return of < 0 ? own : { ...own, of };
  });
  return {
    line: figures[0]?.line ?? 1,
    caption,
    decimal: 'point',
    header: columns.map(({ header }) => header),
    declared,
    rows: rows.map((row) => {
      const line = [...row.figures.values()][0]?.line ?? 1;
      return {
        line,
        cells: columns.map(({ cell }) => cell(row)),
        lines: columns.map(({ key = '' }) => row.figures.get(key)?.line ?? line),
      };
    }),
  };
}

/** What is the same in every row tells none apart, and is left to the output itself. */
function labelColumns(rows: Row[], subjects: string, tool: Tool): Column[] {
  const names = [...new Set(rows.flatMap(({ labels }) => [...labels.keys()]))].slice(0, LIMITS.tableColumns);
  const varying = names.filter((name) => rows.some(({ labels }) => labels.get(name) !== rows[0]?.labels.get(name)));
  const isNamed = rows.some(({ labels }) => labels.get(subjects)) || varying.length === 0;
  return [...new Set([...(isNamed ? [subjects] : []), ...varying])].map((header) => {
    const cell = ({ labels }: Row): string => labels.get(header) || (header === subjects ? tool.name : '');
    const isNumber = header !== subjects && rows.every((row) => /^[\d.]*$/.test(cell(row)));
    return { header, declared: { role: isNumber ? 'setting' : 'identity' }, cell };
  });
}

/** The column of one measure, and those of its range. */
function figureColumns(figures: Figure[]): Column[] {
  const [first] = figures;
  if (!first) return [];
  const { name, unit, side, role = 'result', metric, better, minor, rival } = first;
  const key = columnKey(first);
  const title = side ? `${name} ${side}` : name;
  const shared = figures.every((figure) => figure.unit === unit) ? unit : null;
  const cell = (row: Row): string => {
    const { value = '', error, unit: own } = row.figures.get(key) ?? {};
    return [value, error && error !== '0' && `± ${error}`, !shared && own].filter(Boolean).join(' ');
  };
  const known = Object.entries({ metric, better, minor, rival, side }).filter(([, value]) => value !== undefined);
  // A figure with no unit, not even null, is named for what was run, and the note says what it measures.
  const declared = {
    role,
    ...(unit !== undefined && { name, unit, ...meaningOf(unit) }),
    ...Object.fromEntries(known),
  };
  const ends = figures.some(({ range }) => range) ? (['min', 'max'] as const) : [];
  return [
    { header: shared && shared !== name ? `${title} (${shared})` : title, declared, cell, key },
    ...ends.map((statistic, end): Column => ({
      header: side ? `${statistic} ${side}` : statistic,
      declared: { role: 'spread', statistic, ...(side && { side }) },
      cell: (row) => row.figures.get(key)?.range?.[end] ?? '',
      key,
    })),
  ];
}
