import type { AlignType, Nodes, PhrasingContent, RootContent, TableCell, TableRow } from 'mdast';
import { childrenOf, lineOf, positionAt, type Element } from '../../model/tree.ts';
import { startsWithNumber } from '../cells.ts';
import { checkLimit } from '../limit.ts';
import { plainText } from '../plain.ts';

type Grid = (Element | null)[][];

const LAYOUT_CONTENT = new Set(['table', 'heading', 'code', 'list', 'blockquote']);

const elementsIn = (parent: Element, ...tags: string[]): Element[] =>
  parent.children.filter((node): node is Element => node.type === 'element' && tags.includes(node.tag));

const holdsLayout = (node: Nodes): boolean =>
  childrenOf(node).some((child) => LAYOUT_CONTENT.has(child.type) || holdsLayout(child));

/** Markdown that lies between the rows or cells belongs to no cell. */
const holdsStrays = (node: Element): boolean =>
  node.children.some((child) =>
    child.type === 'element'
      ? !['td', 'th', 'caption'].includes(child.tag) && holdsStrays(child)
      : child.type !== 'text' && child.type !== 'comment',
  );

/** The table, after its caption. Null for one that only lays other blocks out. */
export function tableFromHtml(table: Element): RootContent[] | null {
  const rows = elementsIn(table, 'thead', 'tbody', 'tfoot').flatMap((group) => elementsIn(group, 'tr'));
  if (rows.length < 2 || holdsLayout(table) || holdsStrays(table)) return null;
  checkLimit('tableRows', rows.length - 1, lineOf(table));
  const firstBodyRow = rows.findIndex((row) => elementsIn(row, 'td').length > 0);
  const headerRows = Math.max(1, firstBodyRow);
  const grid = spread(rows, headerRows);
  const width = grid.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width === 0) return null;

  const rowOf = (levels: Grid, line: number): TableRow => ({
    type: 'tableRow',
    position: positionAt(line),
    children: Array.from({ length: width }, (_, column) => cellOf(levels.map((level) => level[column]))),
  });
  const header = rowOf(grid.slice(0, headerRows), lineOf(rows[0] ?? table));
  const body = rows.slice(headerRows).map((row, index) => rowOf([grid[headerRows + index] ?? []], lineOf(row)));
  const align = Array.from({ length: width }, (_, column) => alignmentOf(grid[headerRows]?.[column]));
  const captions = elementsIn(table, 'caption').map((caption): RootContent => ({
    ...caption,
    tag: 'p',
    data: { caption: true },
  }));
  return [
    ...captions,
    { type: 'table', align, children: [header, ...body], data: { html: true }, position: header.position },
  ];
}

const alignmentOf = (cell?: Element | null): AlignType =>
  (['left', 'center', 'right'] as const).find((side) => side === cell?.attributes.align) ?? null;

/** A header or label that spans is repeated in each slot. A number is not: it was measured once. */
function spread(rows: Element[], headerRows: number): Grid {
  const grid: Grid = rows.map(() => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of elementsIn(row, 'th', 'td')) {
      while (grid[top]?.[left] !== undefined) left++;
      const [across = 1, down = 1] = [cell.attributes.colSpan, cell.attributes.rowSpan].map((span) =>
        Math.max(1, Math.floor(Number(span)) || 1),
      );
      checkLimit('tableColumns', left + across, lineOf(row));
      const repeatsDown = down > 1 && (left === 0 || !startsWithNumber(plainText(cell.children, 'cell').text));
      grid.slice(top, top + down).forEach((slots, below) => {
        for (let right = 0; right < across; right++) {
          const repeats = top < headerRows || (right === 0 && (below === 0 || repeatsDown));
          slots[left + right] ??= repeats ? cell : null;
        }
      });
      left += across;
    }
  });
  return grid;
}

/** The levels of a header are joined, so that "Time" above "before" reads "Time before". */
function cellOf(levels: (Element | null | undefined)[]): TableCell {
  const parts = [...new Set(levels)].map((cell) => (cell ? contentOf(cell) : [])).filter((part) => part.length > 0);
  return {
    type: 'tableCell',
    children: parts.flatMap((part, index) => (index > 0 ? [{ type: 'text', value: ' ' }, ...part] : part)),
  };
}

/** Markdown between blank lines in a cell comes as paragraphs, which become lines of the cell. */
function contentOf(cell: Element): PhrasingContent[] {
  let paragraphs = 0;
  return cell.children.flatMap((node, index): PhrasingContent[] => {
    if (node.type === 'text') {
      const spaced = node.value.replace(/[ \t\n]+/g, ' ');
      const started = index === 0 ? spaced.trimStart() : spaced;
      const value = index === cell.children.length - 1 ? started.trimEnd() : started;
      return value ? [{ ...node, value }] : [];
    }
    if (node.type !== 'paragraph') return [node as PhrasingContent];
    return paragraphs++ > 0 ? [{ type: 'break', data: { tag: true } }, ...node.children] : node.children;
  });
}
