/** A value as it is quoted away from its page: in a snippet, a pull-request comment or a social card. */
import { formatRelative, judgeChange, type Change, type Standard } from './change.ts';
import { escapeMarkdown } from '../text/markdown.ts';
import { sessionAt, type Note, type Result } from './note.ts';
import type { Outcome } from './outcome.ts';
import { formatQuantity } from '../quantity/format.ts';
import type { Quantity } from '../quantity/quantity.ts';
import { METRICS, type Direction, type Observation, type Table } from './table.ts';

export interface Figure {
  name: string;
  before: Quantity | null;
  value: Quantity;
  better: Direction | null;
  change: Change | null;
  void: Observation['void'];
}

const VERDICT_WORDS: Record<Change['verdict'], string | null> = {
  better: 'better',
  worse: 'worse',
  same: 'unchanged',
  noise: 'within noise',
  unknown: null,
};

/** Why a value does not count, in the words that follow it. */
const VOID_WORDS = { struck: 'struck out', invalid: 'invalid', retracted: 'retracted' } as const;

function outcomeAt(note: Note, line: number): Outcome {
  return (note.sessions[sessionAt(note, line)]?.outcome ?? note.outcome)?.value ?? 'unknown';
}

/** What the author says of a row stands over its numbers: a control, or a change that was not kept, is no win. */
function standardAt(note: Note, table: Table, { row, better }: Observation): Standard {
  const { verdict, role } = table.rows[row] ?? {};
  return {
    better: role === 'control' ? null : better,
    noise: verdict === 'noise' ? Infinity : table.noise?.value,
    outcome: verdict === 'discarded' ? 'negative' : outcomeAt(note, table.line),
  };
}

/** A label that is only a number means nothing away from its header: `Batch 1`, not `1`. */
function rowName({ rows, columns }: Table, row: number): string {
  const { label = '', cells = [] } = rows[row] ?? {};
  const header = /\p{L}/u.test(label) ? '' : columns[cells.indexOf(label)]?.header;
  return label && header ? `${header} ${label}` : label;
}

/** The row and what was measured, less whatever the row or the unit already says. */
function nameOf(table: Table, { row, column, name, side, unit }: Observation): string {
  const isTwin = (other: Observation): boolean =>
    other.row === row && other.column !== column && other.name === name && other.side === side && other.unit === unit;
  const what = table.observations.some(isTwin) ? (table.columns[column]?.header ?? '') : name;
  const label = rowName(table, row);
  const said = label.toLowerCase().includes(what.toLowerCase()) || (label && what.toLowerCase() === unit);
  return said ? label : [label, what].filter(Boolean).join(', ');
}

export function figureOfCell(note: Note, table: Table, value: Observation): Figure {
  const before = table.observations[value.before ?? -1] ?? null;
  const voided = value.void ?? before?.void ?? null;
  const change = before && !voided ? judgeChange(before, value, standardAt(note, table, value)) : null;
  return { name: nameOf(table, value), before, value, better: value.better, change, void: voided };
}

export function figureOfResult(note: Note, { name, before, value, better, line, cell, retracted }: Result): Figure {
  const table = note.tables[cell?.table ?? -1];
  const measurement = table?.observations[cell?.measurement ?? -1];
  const machineNoise = note.tables.find(({ noise }) => noise?.source === 'config')?.noise?.value;
  const standard =
    table && measurement
      ? standardAt(note, table, { ...measurement, better })
      : { better, noise: machineNoise, outcome: outcomeAt(note, line) };
  const change = before && !retracted ? judgeChange(before, value, standard) : null;
  return { name, before, value, better, change, void: retracted ? 'retracted' : null };
}

/**
 * The values worth quoting from a table, or from those that a chart draws, most telling first.
 * Pairs win over single values, and a target or an invalid run is no result.
 */
export function quotable(table: Table, drawn?: number[]): Observation[] {
  if (table.doubt) return [];
  const results = (drawn?.flatMap((index) => table.observations[index] ?? []) ?? table.observations).filter(
    ({ row, column, role, void: voided }) =>
      role !== 'spread' &&
      (voided === null || voided === 'retracted') &&
      table.rows[row]?.role !== 'reference' &&
      !table.columns[column]?.reference &&
      table.columns[column]?.spreadOf === null,
  );
  const pairs = results.filter(({ before }) => before !== null);
  return (pairs.length > 0 ? pairs : results).toSorted(
    (a, b) => METRICS.indexOf(a.metric) - METRICS.indexOf(b.metric) || a.row - b.row || a.column - b.column,
  );
}

/** `18,822 → 18,576 cycles`: a unit that both sides share is written once, unless it is only a sign. */
export function figureValues({ before, value }: Pick<Figure, 'before' | 'value'>): string {
  if (!before) return formatQuantity(value);
  const shared = before.unit === value.unit && value.unit !== '%' && value.unit !== 'x';
  return `${shared ? before.text : formatQuantity(before)} → ${formatQuantity(value)}`;
}

/** `−0.72%, better`, or else the direction alone: `lower is better`. Empty when nothing is known. */
export function figureVerdict({ change, better, value, void: voided }: Figure): string {
  if (voided) return VOID_WORDS[voided];
  // A percentage of a percentage reads as points, so it is left out.
  const relative = change?.relative && value.unit !== '%' ? formatRelative(change.relative) : null;
  const verdict = change && VERDICT_WORDS[change.verdict];
  return [relative, verdict ?? (better && `${better} is better`)].filter(Boolean).join(', ');
}

export function figureMarkdown(figure: Figure): string {
  const values = escapeMarkdown(figureValues(figure), 100);
  const verdict = figureVerdict(figure);
  const name = figure.name ? `${escapeMarkdown(figure.name, 100)}: ` : '';
  return `${name}${figure.void ? `~~${values}~~` : `**${values}**`}${verdict ? ` (${verdict})` : ''}`;
}
