/** A table that is published as written, and not read for numbers. */
import type { TableBlock } from '../../model/document.ts';
import type { Hint } from '../../model/schema/hint.ts';
import type { Table } from '../../model/table.ts';
import type { Surroundings } from './surroundings.ts';

/** In all the tables of a note. A figure takes about a kilobyte on its way, and 10 MB of text holds five million. */
export const MOST_CELLS = 250_000;

export function unreadTable(block: TableBlock, { headings: [heading] }: Surroundings, hint: Hint): Table {
  const cells = block.header.map(() => '');
  return {
    line: block.line,
    anchor: block.anchor,
    heading: heading ? { text: heading.text, anchor: heading.anchor } : null,
    ordinal: block.ordinal,
    layout: 'metric-per-column',
    columns: block.header.map(({ text }) => ({
      header: text,
      role: { value: 'remark', rule: 'too-large' },
      statistic: null,
      values: null,
      spreadOf: null,
      machine: null,
    })),
    rows: block.rows.map(({ line }, row) => ({
      line,
      label: `(${row + 1})`,
      cells,
      role: 'case',
      verdict: null,
      machine: null,
    })),
    observations: [],
    measures: [],
    factors: [],
    comparisons: [],
    gaps: [],
    topic: '',
    hint,
    machine: null,
    noise: null,
    peak: null,
    clock: null,
    doubt: null,
  };
}
