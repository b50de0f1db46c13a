import { all, compareKeys, create } from './dom.ts';

const FEWEST_ROWS = 3;

/** A header sorts up, then down, then gives the author's order back. */
export function enableSorting(): void {
  for (const table of all<HTMLTableElement>('.exhibit table')) {
    const [body] = table.tBodies;
    if (!body || body.rows.length < FEWEST_ROWS || [...body.rows].some(dependsOnOrder)) continue;
    const written = [...body.rows];
    const headers = headersOf(table);
    for (const [column, header] of headers.entries()) {
      if (!header || header.querySelector('a')) continue;
      const button = create('button', { type: 'button', className: 'sort' });
      button.append(...header.childNodes);
      header.append(button);
      button.addEventListener('click', () => {
        const order = header.ariaSort === null ? 'ascending' : header.ariaSort === 'ascending' ? 'descending' : null;
        for (const other of headers) if (other) other.ariaSort = other === header ? order : null;
        body.append(...(order ? sorted(written, column, order === 'ascending' ? 1 : -1) : written));
      });
    }
  }
}

/** For each column, the lowest cell of the header that names it and no other. */
function headersOf(table: HTMLTableElement): (HTMLTableCellElement | undefined)[] {
  const headers: (HTMLTableCellElement | undefined)[] = [];
  for (const { cells } of table.tHead?.rows ?? []) {
    let column = 0;
    for (const cell of cells) {
      if (cell.colSpan === 1 && cell.textContent?.trim()) headers[column] = cell;
      column += cell.colSpan;
    }
  }
  return headers;
}

/** Merged cells, a row that heads a group, and a blank label that means "as above" all lose their sense when moved. */
function dependsOnOrder(row: HTMLTableRowElement): boolean {
  const [label, ...rest] = Array.from(row.cells, (cell) => cell.textContent?.trim());
  if (row.matches('.total')) return false;
  return !label || (rest.length > 1 && !rest.some(Boolean)) || row.querySelector('[rowspan], [colspan]') !== null;
}

/** Figures come first, then words, then blanks. A total stays in place, and the rows on each side sort among themselves. */
function sorted(rows: HTMLTableRowElement[], column: number, direction: 1 | -1): HTMLTableRowElement[] {
  let group = 0;
  return rows
    .map((row) => {
      const cell = row.cells[column];
      const value = cell?.dataset.value ? Number(cell.dataset.value) : null;
      const text = cell?.textContent?.trim() ?? '';
      if (row.matches('.total')) group += 2;
      return {
        row,
        group: row.matches('.total') ? group - 1 : group,
        value,
        text: /[\p{L}\p{N}\p{S}]/u.test(text) ? text : null,
      };
    })
    .toSorted(
      (a, b) =>
        a.group - b.group ||
        compareKeys(a.value, b.value, direction) ||
        (a.value === null ? compareKeys(a.text, b.text, direction) : 0),
    )
    .map(({ row }) => row);
}
