import type { Element, ElementContent } from 'hast';
import type { Nodes, Table, TableCell } from 'mdast';
import type { CellKey, TableLayout } from '../../model/body.ts';
import { childrenOf, type FencedTable } from '../../model/tree.ts';
import { cellAnchor } from '../../model/url.ts';
import { element, tablePart, text, type Properties, type State } from './hast.ts';

/** Longer cells wrap like prose, even in a column of numbers. */
const LONGEST_UNWRAPPED = 40;

/** A column whose cells are longer than this on average holds paragraphs. */
const WORDY = 250;

const NO_LAYOUT: TableLayout = { numericColumns: [], values: {}, voids: {}, linked: [] };

interface CellMarks {
  properties: Properties;
  /** Why the value no longer stands. */
  reason: string | undefined;
}

function cellMarker(layout: TableLayout, anchor: string): (row: number, column: number) => CellMarks {
  const linked = new Set(layout.linked);
  return (row, column) => {
    const key: CellKey = `${row}:${column}`;
    const id = linked.has(key) ? cellAnchor(anchor, row, column) : null;
    return { properties: { id, dataCell: key, dataValue: layout.values[key] }, reason: layout.voids[key] };
  };
}

const lengthOf = (node: Nodes): number =>
  'value' in node ? node.value.length : childrenOf(node).reduce((sum, child) => sum + lengthOf(child), 0);

/** The classes of a column's long cells, which say how much text it holds beside the table's wordiest column. */
function proseClasses(rows: TableCell[][]): string[][] {
  const lengths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((sum, cells) => sum + (cells[column] ? lengthOf(cells[column]) : 0), 0),
  );
  const most = lengths.reduce((a, b) => Math.max(a, b), 0);
  return lengths.map((length) => {
    if (length < most / 4) return ['prose', 'little'];
    return length > most / 2 && length / rows.length > WORDY ? ['prose', 'much'] : ['prose'];
  });
}

const reasonOf = (reason: string): ElementContent[] => [
  text(' '),
  element('small', { className: ['void-reason'] }, [text(reason)]),
];

export function markedTable(state: State, table: Table, layouts: TableLayout[]): ElementContent[] {
  const { index = 0, anchor = '', headerRows = 1 } = table.data ?? {};
  const layout = layouts[index] ?? NO_LAYOUT;
  const numeric = new Set(layout.numericColumns);
  const marksOf = cellMarker(layout, anchor);
  const aligns = (table.align ?? []).map((align) => (align === 'left' ? null : align));
  const rows = table.children.slice(headerRows).map(({ children }) => children);
  const prose = proseClasses(rows);
  const totals = new Set(layout.totals);

  function headerCell(cell: TableCell, column: number): Element {
    const properties = { className: numeric.has(column) ? ['num'] : null, align: aligns[column] };
    // A blank corner heads nothing.
    if (cell.children.length === 0) return element('td', properties);
    return element('th', { scope: 'col', ...properties }, state.all(cell));
  }

  function bodyCell(cell: TableCell, row: number, column: number): Element {
    const { properties, reason } = marksOf(row, column);
    const classes =
      lengthOf(cell) > LONGEST_UNWRAPPED ? [...(prose[column] ?? ['prose'])] : numeric.has(column) ? ['num'] : [];
    if (reason !== undefined) classes.push('void');
    return element(
      'td',
      { className: classes.length > 0 ? classes : null, align: aligns[column], ...properties },
      reason === undefined ? state.all(cell) : [element('s', {}, state.all(cell)), ...reasonOf(reason)],
    );
  }

  /** Above the header's last row, a name spans the blank cells to its right. */
  function upperCells(cells: TableCell[]): Element[] {
    const starts = [...cells.keys()].filter((column) => column === 0 || cells[column]?.children.length);
    return starts.map((start, at) => {
      const cell = headerCell(cells[start] ?? { type: 'tableCell', children: [] }, start);
      const colSpan = (starts[at + 1] ?? cells.length) - start;
      if (colSpan > 1)
        Object.assign(cell.properties, { colSpan, className: undefined, align: start > 0 ? 'center' : undefined });
      return cell;
    });
  }

  const head = table.children
    .slice(0, headerRows)
    .filter(({ children }) => headerRows === 1 || children.some((cell) => cell.children.length > 0))
    .map(({ children }, at, { length }) =>
      element('tr', {}, at < length - 1 ? upperCells(children) : children.map(headerCell)),
    );
  const body = rows.map((cells, row) =>
    element(
      'tr',
      { className: totals.has(row) ? ['total'] : null },
      cells.map((cell, column) => bodyCell(cell, row, column)),
    ),
  );
  return tablePart(index, [element('table', {}, [element('thead', {}, head), element('tbody', {}, state.wrap(body))])]);
}

/**
 * The code stays as written, with its cells marked like any table's. The theme gives each table a part, so a block
 * that holds several is cut after each.
 */
export function fencedTables(
  code: string,
  tables: FencedTable[],
  layouts: TableLayout[],
  block: (children: ElementContent[]) => Element,
): ElementContent[] {
  let done = 0;
  return tables.flatMap((table) => {
    const marksOf = cellMarker(layouts[table.index] ?? NO_LAYOUT, table.anchor);
    const reasons = new Set<string>();
    const nodes: ElementContent[] = [];
    table.cells.forEach((spans, row) =>
      spans.forEach(([start, end], column) => {
        const { properties, reason } = marksOf(row, column);
        if (reason !== undefined) reasons.add(reason);
        const cell = element(reason === undefined ? 'span' : 's', properties, [text(code.slice(start, end))]);
        nodes.push(text(code.slice(done, start)), cell);
        done = end;
      }),
    );
    const end = table === tables.at(-1) ? code.length : code.indexOf('\n', done);
    nodes.push(text(code.slice(done, end)));
    done = end + 1;
    return tablePart(table.index, [block(nodes), ...[...reasons].flatMap(reasonOf)]);
  });
}
