/** The interface of a tool's reader, and the helpers that readers share. */
import type { DeclaredColumn } from '../../model/document.ts';
import { canonicalUnit } from '../../quantity/spellings.ts';
import { convert, dimensionOf } from '../../quantity/units.ts';

export interface Line {
  line: number;
  text: string;
  /** Trimmed, with one space between words, so that a pattern need not backtrack over padding. */
  words: string;
}

/** A row of a tool's CSV or JSON, by the names of its fields. */
export interface Entry {
  line: number;
  fields: Record<string, string>;
}

/** One printed figure. Its numbers have a decimal point, whatever the tool's locale. */
export interface Figure extends Omit<DeclaredColumn, 'of'> {
  line: number;
  /** What was run. Empty where the tool does not say. */
  subject: string;
  settings?: Record<string, string>;
  /** The header of its table's subjects, where that is not the tool's usual one. */
  subjects?: string;
  /** Figures with different captions go into different tables. */
  caption?: string;
  name: string;
  value: string;
  /** In the unit of `value`. */
  error?: string;
  /** The least and the greatest, each with its unit. */
  range?: [low: string, high: string];
  /** Of a stated change: the name of what changed. */
  of?: string;
  /** The tool found no significant change. */
  flat?: boolean;
}

export interface Tool {
  name: string;
  /** The header of the column of subjects. */
  subjects: string;
  /** Found in any text that `read` gets a figure from. It spares most blocks the reading. */
  sign: RegExp;
  /** What it times ran on an accelerator, and not on the host's processor. */
  accelerated?: true;
  read?(lines: Line[]): Figure[];
  /** Gives nothing for entries that are not this tool's. */
  readEntries?(entries: Entry[]): Figure[];
  /** For a tool that prints a Markdown table: its columns, if this header is its own. */
  declare?(header: string[]): DeclaredColumn[] | null;
}

export const MINOR = { minor: true } as const;

/** Where a tool never groups digits, a comma is its locale's decimal mark. */
export const ungrouped = (number: string): string => number.replace(',', '.');

/** `612.38us` and `1,5 ms` as a value and the export's spelling of its unit. */
export function amount(text: string): { value: string; unit: string | null } {
  const [, value = '', unit = ''] = /^([-+]?[\d.,]*(?:e[-+]?\d+)?) ?(.*)$/s.exec(text.trim()) ?? [];
  return { value: ungrouped(value), unit: unit ? (canonicalUnit(unit) ?? unit) : null };
}

/** Drops the noise digits of floating point. */
export const rounded = (value: number, digits = 10): string => String(Number(value.toPrecision(digits)));

/** An error that was printed in a unit of its own, or as a percentage, in the unit of its value. */
export function errorOf(of: { value: string; unit?: string | null }, text: string | undefined): string | undefined {
  const { value, unit } = amount(text ?? '');
  if (value === '') return undefined;
  if (unit === null || unit === of.unit) return value;
  const error =
    unit === '%'
      ? (Number(of.value.replaceAll(',', '')) * Number(value)) / 100
      : convert(Number(value), unit, of.unit ?? null);
  if (error === null || Number.isNaN(error)) return undefined;
  if (unit !== '%') return rounded(error);
  return error.toLocaleString('en-US', { maximumSignificantDigits: 2, useGrouping: of.value.includes(',') });
}

/** The metric and direction that a benchmark's unit implies. */
export function meaningOf(unit: string | null): Pick<DeclaredColumn, 'metric' | 'better'> {
  const [top = '', per] = dimensionOf(unit)?.split('/') ?? [];
  if (top === 'bandwidth') return { metric: top, better: 'higher' };
  if (top === 'time' || top === 'cycles') return { metric: top, better: 'lower' };
  if (top === 'flops' || /^(?:[nµum]?s|sec|min)$/.test(per ?? '')) return { metric: 'throughput', better: 'higher' };
  if (top === 'memory') return { metric: top, better: 'lower' };
  if (top === 'allocs') return { metric: 'count', better: 'lower' };
  return top === 'frequency' ? { metric: top, better: null } : {};
}

/** The command on the prompt line that was last seen, line by line. */
export function commandsOf(lines: Line[]): string[] {
  let command = '';
  return lines.map(({ words }) => (command = /^(?:\S{0,80}[$%#❯➜]|PS \S{1,80}>) (\S.*)/.exec(words)?.[1] ?? command));
}
