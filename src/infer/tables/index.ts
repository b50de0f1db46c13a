import type { Diagnostic } from '../../model/diagnostic.ts';
import type { Block, Document } from '../../model/document.ts';
import { tooManyCells } from '../../model/messages/tables.ts';
import type { NoteContext, Session } from '../../model/note.ts';
import type { DecimalMark } from '../../quantity/quantity.ts';
import type { Table } from '../../model/table.ts';
import { chooseDecimal } from '../decimal.ts';
import { caveatsOf, footnotesOf } from './caveat.ts';
import { commentariesOf } from './stress.ts';
import { Echoes } from './echoes.ts';
import { groupBy } from '../../model/group.ts';
import { collectHints } from './hints.ts';
import { Machines } from './machines.ts';
import { noiseOfBlocks } from './noise.ts';
import { surroundingsOf } from './surroundings.ts';
import { readTable } from './table.ts';
import { MOST_CELLS, unreadTable } from './unread.ts';

/** The blocks of each session. Whatever stands before the first is the first's. */
function splitBySession(blocks: Block[], sessions: Session[]): Map<number, Block[]> {
  let session = 0;
  return groupBy(blocks, ({ line }) => {
    while ((sessions[session + 1]?.line ?? Infinity) <= line) session += 1;
    return session;
  });
}

/** One `Table` for each table of the note, in order. */
export function inferTables(
  document: Document,
  context: NoteContext,
  sessions: Session[],
): { tables: Table[]; decimal: DecimalMark; diagnostics: Diagnostic[] } {
  const decimal = chooseDecimal(document, context.decimal);
  const { hints, diagnostics } = collectHints(document, context.hints);
  if (!document.blocks.some(({ kind }) => kind === 'table')) return { tables: [], decimal: decimal.mark, diagnostics };
  const surroundings = surroundingsOf(document.blocks);
  const caveats = caveatsOf(document.blocks);
  const footnotes = footnotesOf(document.blocks);
  const commentaries = commentariesOf(document.blocks);
  const echoes = new Echoes(document, decimal.mark);
  const tables: Table[] = [];
  let cellsLeft = MOST_CELLS;

  for (const [index, blocks] of splitBySession(document.blocks, sessions)) {
    const machines = new Machines(context.machines, sessions[index]?.machines ?? []);
    let noise: number | null | undefined;
    const sessionNoise = (): number | null => (noise === undefined ? (noise = noiseOfBlocks(blocks)) : noise);
    for (const block of blocks) {
      const [hint, around] = [block.kind === 'table' && hints.get(block), surroundings[tables.length]];
      if (block.kind !== 'table' || !hint || !around) continue;
      const size = block.rows.length * block.header.length;
      if (size > cellsLeft) {
        tables.push(unreadTable(block, around, hint.hint));
        diagnostics.push(tooManyCells({ path: document.path, line: block.line }, MOST_CELLS));
        continue;
      }
      cellsLeft -= size;
      const read = readTable(block, {
        hint: hint.hint,
        places: hint.places,
        path: document.path,
        decimal,
        around,
        echoes,
        machines,
        sessionNoise,
        caveat: caveats.get(block.line),
        footnotes: footnotes.get(block.line) ?? new Map(),
        commentary: commentaries.get(block.line) ?? '',
      });
      tables.push(read.table);
      diagnostics.push(...read.diagnostics);
      echoes.learn(read.table.observations);
    }
  }
  return { tables, decimal: decimal.mark, diagnostics };
}
