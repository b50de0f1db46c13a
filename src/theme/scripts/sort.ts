import { all, compareKeys, create, type SortKey } from './dom.ts';

const FEWEST_ROWS = 3;

/** A header sorts up, then down, then gives the author's order back. */
export function enableSorting(): void {
  for (const table of all<HTMLTableElement>('.exhibit table')) {
    const [body] = table.tBodies;
    const headers = [...([...(table.tHead?.rows ?? [])].at(-1)?.cells ?? [])];
    if (!body || body.rows.length < FEWEST_ROWS || [...body.rows].some(dependsOnOrder)) continue;
    const written = [...body.rows];
    for (const header of headers) {
      if (!header.textContent?.trim() || header.querySelector('a')) continue;
      const button = create('button', { type: 'button', className: 'sort' });
      button.append(...header.childNodes);
      header.append(button);
      button.addEventListener('click', () => {
        const order = header.ariaSort === null ? 'ascending' : header.ariaSort === 'ascending' ? 'descending' : null;
        for (const other of headers) other.ariaSort = other === header ? order : null;
        body.append(...(order ? sorted(written, header.cellIndex, order === 'ascending' ? 1 : -1) : written));
      });
    }
  }
}

/** Merged cells, a row that heads a group, and a blank label that means "as above" all lose their sense when moved. */
function dependsOnOrder(row: HTMLTableRowElement): boolean {
  const [label, ...rest] = Array.from(row.cells, (cell) => cell.textContent?.trim());
  return !label || (rest.length > 1 && !rest.some(Boolean)) || row.querySelector('[rowspan], [colspan]') !== null;
}

function sorted(rows: HTMLTableRowElement[], column: number, direction: 1 | -1): HTMLTableRowElement[] {
  const numeric = rows.some((row) => row.cells[column]?.dataset.value);
  const keyOf = (cell: HTMLTableCellElement | undefined): SortKey => {
    if (!numeric) return cell?.textContent?.trim() || null;
    return cell?.dataset.value ? Number(cell.dataset.value) : null;
  };
  return rows
    .map((row) => ({ row, key: keyOf(row.cells[column]) }))
    .toSorted((a, b) => compareKeys(a.key, b.key, direction))
    .map(({ row }) => row);
}
