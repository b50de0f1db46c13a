/** How much the author dwells on a measure: by bold type, by repeating its figures, and by naming it. */
import type { Measure } from '../../model/dataset.ts';
import type { Block } from '../../model/document.ts';
import { scanQuantities } from '../../quantity/parse.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import { convert } from '../../quantity/units.ts';
import type { Entry } from './entries.ts';
import type { Sheet } from './sheet.ts';
import { fold } from './vocabulary/words.ts';

const BLOCKS_AFTER = 4;
const MOST_FIGURES = 80;

const proseOf = (block: Block | undefined): string | null =>
  block && (block.kind === 'paragraph' || block.kind === 'item' || block.kind === 'quote') ? block.text : null;

/** By each table's line: the note's title, the table's heading, and the prose just before and after it. */
export function commentariesOf(blocks: Block[]): Map<number, string> {
  const commentaries = new Map<number, string>();
  let [title, heading] = ['', ''];
  for (const [index, block] of blocks.entries()) {
    if (block.kind === 'heading') heading = block.text.slice(0, 200);
    if (block.kind === 'heading' && block.depth === 1) title = heading;
    if (block.kind !== 'table') continue;
    const next = blocks.slice(index + 1, index + 1 + BLOCKS_AFTER);
    const end = next.findIndex(({ kind }) => kind === 'heading' || kind === 'table');
    const after = (end < 0 ? next : next.slice(0, end)).flatMap((one) => proseOf(one) ?? []).join('\n');
    commentaries.set(
      block.line,
      [title, heading, proseOf(blocks[index - 1])?.slice(-300), after.slice(0, 1200)].join('\n'),
    );
  }
  return commentaries;
}

/** Whether a figure of the text is a cell's, perhaps rounded. A short whole number with no unit may be anything. */
function repeats(said: Quantity, cell: Quantity): boolean {
  const value = said.unit === null || cell.unit === null ? cell.value : convert(cell.value, cell.unit, said.unit);
  const digits = Math.abs(said.value) / said.resolution;
  if (value === null || digits < (said.unit === null ? 100 : 10)) return false;
  return (said.range ?? [said.value]).some(
    (end) => Math.abs(Math.abs(end) - Math.abs(value)) <= said.resolution * 0.51,
  );
}

/** From 0 to 1, for the figures of each measure. */
export function stressOf(
  sheet: Sheet,
  groups: Entry[][],
  commentary: string,
): Pick<Measure, 'stress' | 'quoted' | 'bold'>[] {
  if (groups.length === 0) return [];
  const figures = scanQuantities(commentary, sheet.decimal)
    .slice(0, MOST_FIGURES)
    .map(({ quantity }) => quantity);
  const wordsOf = (text: string): string[] => text.match(/[\p{L}][\p{L}\d/]{2,}/gu) ?? [];
  const text = commentary.toLowerCase();
  const said = new Set(wordsOf(text));
  const isSaid = (word: string): boolean =>
    said.has(word) || said.has(`${word}s`) || (/\p{Script=Han}/u.test(word) && text.includes(word));
  // A row that is bold all through stresses its case, and none of its measures.
  const isBoldAt = (row: number, column: number): boolean =>
    Boolean(sheet.block.rows[row]?.cells[column]?.bold?.length);
  const isAllBold = (row: number): boolean =>
    groups.length > 1 && sheet.layout === 'metric-per-column' && sheet.results.every((column) => isBoldAt(row, column));
  return groups.map((all) => {
    const entries = all.slice(0, MOST_FIGURES);
    const isBold = entries.some(
      ({ figure, aside }) => !aside && isBoldAt(figure.row, figure.column) && !isAllBold(figure.row),
    );
    const repeated = figures.filter((figure) => entries.some((entry) => repeats(figure, entry.figure))).length;
    const isNamed = entries.some(({ figure, aside }) => {
      const words = wordsOf(fold(figure.name));
      return (
        (!aside && words.length > 0 && words.every(isSaid)) ||
        (figure.unit?.includes('/') && said.has(figure.unit.toLowerCase()))
      );
    });
    const stress = (isBold ? 0.35 : 0) + (repeated > 0 ? 0.2 + Math.min(repeated, 3) * 0.12 : 0) + (isNamed ? 0.2 : 0);
    return { stress: Math.min(1, stress), ...(repeated > 0 && { quoted: true }), ...(isBold && { bold: true }) };
  });
}
