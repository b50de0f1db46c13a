import { tablesOf } from '../../src/model/document.ts';
import { parseNote } from '../../src/parse/index.ts';

export const lines = (...parts: string[]) => `${parts.join('\n')}\n`;

export async function parse(text: string, path = 'note.md') {
  const { document, tree, diagnostics } = await parseNote({ path, text });
  if (!document || !tree) throw new Error(diagnostics[0]?.message);
  const tables = tablesOf(document);
  return {
    document,
    tree,
    diagnostics,
    tables,
    /** Each table as its rows, header first, each as `line: cell¦cell`. */
    grids: tables.map((table) =>
      [{ line: table.line, cells: table.header }, ...table.rows].map(
        (row) => `${row.line}: ${row.cells.map((cell) => cell.text).join('¦')}`,
      ),
    ),
    outline: document.blocks.map((block) => `${block.line} ${block.kind}${'text' in block ? ` ${block.text}` : ''}`),
    reports: diagnostics.map(({ line, rule }) => `${line} ${rule}`),
  };
}
