/** Arranges a panel's readings as named groups of named entries. */
import { SERIES_TONES, seriesTone, type Tone } from '../../model/palette.ts';
import type { Row } from '../../model/table.ts';
import { bySeries, changesOf, groupBy, isRelative, type Panel, type Reading } from '../panels/panel.ts';
import type { Entry, Group } from '../plan.ts';
import { gapText, rowsOf } from './gaps.ts';
import { changeOf, markOf, toneOf as verdictTone } from './marks.ts';
import { gridOf, rowName, withoutUnit } from './names.ts';

/** One series of the panel: a column, or one part of its cells. */
interface Strand {
  name: string;
  column: number;
  isPart: boolean;
  isReference: boolean;
  readings: Map<Row, Reading>;
}

function strandsOf(panel: Panel): Strand[] {
  const series = bySeries(panel.readings);
  const labels = series.map(([first]) => first?.seriesLabel ?? '');
  const names = withoutUnit(labels, panel);
  return series.map((members, index) => ({
    name: names[index] ?? '',
    column: members[0]?.measurement.column ?? 0,
    isPart: members[0]?.series.includes('.') ?? false,
    isReference: members.every(({ reference }) => reference),
    readings: new Map(members.map((member) => [member.row, member])),
  }));
}

/** Befores are grey. Afters are one colour, which leaves green and red to stand out. */
function tonesOf(panel: Panel): (reading: Reading, position: number) => Tone {
  if (isRelative(panel) && panel.readings.some((reading) => verdictTone(changeOf(reading, panel))))
    return () => 'series-1';
  const befores = new Set(changesOf(panel).map(({ before }) => before));
  const beforeSeries = new Set(
    changesOf(panel).flatMap(({ before, series }) => (before && before.series !== series ? before.series : [])),
  );
  const afterSeries = new Set(changesOf(panel).map(({ series }) => series));
  return (reading, position) => {
    if (befores.has(reading) || beforeSeries.has(reading.series)) return 'before';
    return reading.before || (beforeSeries.size > 0 && afterSeries.has(reading.series))
      ? 'series-1'
      : seriesTone(position);
  };
}

/** Things that are compared go side by side: before and after rows, or a few rows at each of many sizes. */
function groupsByColumn(panel: Panel, rows: Row[], strands: Strand[]): boolean {
  const changes = changesOf(panel);
  if (changes.length > 0) return changes.every(({ before, row }) => before?.row !== row);
  if (rows.length === 2 && rows.some(({ role }) => role === 'control')) return true;
  const arePositions = strands.every(({ column }) => panel.table.columns[column]?.position);
  return rows.length <= SERIES_TONES.length && (arePositions || strands.length > SERIES_TONES.length);
}

/** A cell has a gap only when none of its parts is drawn. */
const hasEntry = (row: Row, strand: Strand, all: Strand[]): boolean =>
  strand.readings.has(row) ||
  (!strand.isPart && !all.some(({ column, readings }) => column === strand.column && readings.has(row)));

const group = (label: string, entries: Entry[]): Group => ({ label, detail: null, entries });

export function groupsOf(panel: Panel): Group[] {
  const rows = rowsOf(panel);
  const strands = strandsOf(panel);
  const toneOf = tonesOf(panel);
  const entry = (row: Row, strand: Strand, label = '', position = 0): Entry => {
    const reading = strand.readings.get(row);
    if (!reading) return { label, mark: null, gap: gapText(row, strand.column) };
    return { label, mark: markOf(reading, panel, toneOf(reading, position)) };
  };

  const [only] = strands;
  const grid = strands.length === 1 ? gridOf(rows.map((row) => rowName(row, panel))) : null;
  if (only && grid) {
    const cells = grid.map(({ outer, inner, place }, index) => ({
      outer,
      one: entry(rows[index] as Row, only, inner, place),
    }));
    return groupBy(cells, ({ outer }) => outer).map((some) =>
      group(
        some[0]?.outer ?? '',
        some.map(({ one }) => one),
      ),
    );
  }
  if (strands.length === 1 || rows.length === 1) {
    const nameOf = (row: Row, strand: Strand): string => (strands.length === 1 ? rowName(row, panel) : strand.name);
    return rows.flatMap((row) => strands.map((strand) => group(nameOf(row, strand), [entry(row, strand)])));
  }
  if (groupsByColumn(panel, rows, strands)) {
    const down = (strand: Strand): Entry[] =>
      rows.map((row, position) => entry(row, strand, rowName(row, panel), position));
    return strands.map((strand) => group(strand.name, down(strand)));
  }
  const rivals = strands.filter(({ isReference }) => !isReference);
  const across = (row: Row): Entry[] =>
    strands
      .filter((strand) => hasEntry(row, strand, strands))
      .map((strand) => entry(row, strand, strand.name, Math.max(0, rivals.indexOf(strand))));
  return rows.map((row) => group(rowName(row, panel), across(row))).filter(({ entries }) => entries.length > 0);
}
