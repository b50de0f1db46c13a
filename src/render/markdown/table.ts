import type { AlignType, Nodes, Table, TableCell } from 'mdast';
import type { CellKey, TableLayout } from '../../model/body.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { childrenOf, type FencedTable } from '../../model/tree.ts';
import { cellAnchor } from '../../model/url.ts';
import { openTag, type Attributes, type Writer } from './writer.ts';

/** Longer cells wrap like prose, even in a column of numbers. */
const LONGEST_UNWRAPPED = 40;

const NO_LAYOUT: TableLayout = { numericColumns: [], values: {}, voids: {}, linked: [] };

interface CellMarks {
  attributes: Attributes;
  /** Why the value no longer stands. */
  reason: string | undefined;
}

function cellMarker(layout: TableLayout, anchor: string): (row: number, column: number) => CellMarks {
  const linked = new Set(layout.linked);
  return (row, column) => {
    const key: CellKey = `${row}:${column}`;
    return {
      attributes: {
        id: linked.has(key) && cellAnchor(anchor, row, column),
        'data-cell': key,
        'data-value': layout.values[key],
      },
      reason: layout.voids[key],
    };
  };
}

const lengthOf = (node: Nodes): number =>
  'value' in node ? node.value.length : childrenOf(node).reduce((sum, child) => sum + lengthOf(child), 0);

const reasonHtml = (reason: string): string => `<small class="void-reason">${escapeMarkup(reason)}</small>`;

export function writeTable(writer: Writer, table: Table): void {
  const { index = 0, anchor = '' } = table.data ?? {};
  const layout = writer.context.tables[index] ?? NO_LAYOUT;
  const numeric = new Set(layout.numericColumns);
  const marksOf = cellMarker(layout, anchor);
  const alignOf = (column: number): AlignType | undefined =>
    table.align?.[column] === 'left' ? null : table.align?.[column];
  const [header, ...rows] = table.children;

  function writeHeader(cell: TableCell, column: number): void {
    // A blank corner heads nothing.
    const tag = cell.children.length > 0 ? 'th' : 'td';
    writer.wrap(
      openTag(tag, { scope: tag === 'th' && 'col', class: numeric.has(column) && 'num', align: alignOf(column) }),
      cell,
      `</${tag}>`,
    );
  }

  function writeCell(cell: TableCell, row: number, column: number): void {
    const { attributes, reason } = marksOf(row, column);
    const kind = lengthOf(cell) > LONGEST_UNWRAPPED ? 'prose' : numeric.has(column) ? 'num' : '';
    const open = openTag('td', {
      class: (reason === undefined ? kind : `${kind} void`.trim()) || null,
      align: alignOf(column),
      ...attributes,
    });
    if (reason === undefined) writer.wrap(open, cell, '</td>');
    else writer.wrap(`${open}<s>`, cell, `</s> ${reasonHtml(reason)}</td>`, 'retractions');
  }

  writer.tablePart(index, () => {
    writer.write('<table><thead><tr>');
    header?.children.forEach(writeHeader);
    writer.write('</tr></thead><tbody>\n');
    rows.forEach(({ children }, row) => {
      writer.write('<tr>');
      children.forEach((cell, column) => writeCell(cell, row, column));
      writer.write('</tr>\n');
    });
    writer.write('</tbody></table>');
  });
}

/**
 * The code stays as written, with its cells marked like any table's. The theme gives each table a part, so a block
 * that holds several is cut after each.
 */
export function writeFencedTables(writer: Writer, code: string, tables: FencedTable[], open: string): void {
  let done = 0;
  for (const table of tables) {
    const marksOf = cellMarker(writer.context.tables[table.index] ?? NO_LAYOUT, table.anchor);
    const reasons = new Set<string>();
    let html = '';
    table.cells.forEach((spans, row) =>
      spans.forEach(([start, end], column) => {
        const { attributes, reason } = marksOf(row, column);
        const tag = reason === undefined ? 'span' : 's';
        if (reason !== undefined) reasons.add(reason);
        html += `${escapeMarkup(code.slice(done, start))}${openTag(tag, attributes)}${escapeMarkup(code.slice(start, end))}</${tag}>`;
        done = end;
      }),
    );
    const end = table === tables.at(-1) ? code.length : code.indexOf('\n', done);
    html += escapeMarkup(code.slice(done, end));
    done = end + 1;
    writer.tablePart(table.index, () =>
      writer.write(`${open}${html}</code></pre>${[...reasons].map(reasonHtml).join(' ')}`),
    );
  }
}
