/** Reads the tables from code blocks and data files apart from the written ones, so that neither changes the other's meaning. */
import { writtenTables, type Block, type Document, type ExtractedTable } from '../model/document.ts';
import { groupBy } from '../model/group.ts';
import type { NoteContext, Session } from '../model/note.ts';
import { machineFinder, type MachineFinder } from './facts/hardware/find.ts';
import { inferTables } from './tables/index.ts';

/** A file's own `# cpu:` comment stands over the machine of the session that names it. */
function withMachine(table: ExtractedTable, find: MachineFinder): ExtractedTable {
  const [machine, other] = new Set(find(table.comments ?? '').map(({ name }) => name));
  return machine && !other ? { ...table, hint: { line: table.line, value: { machine, ...table.hint?.value } } } : table;
}

/** One `Table` for each of `tablesOf(document)`. */
export function inferAllTables(
  document: Document,
  context: NoteContext,
  sessions: Session[],
): ReturnType<typeof inferTables> {
  const { extracted = [], ...plain } = document;
  if (extracted.length === 0) return inferTables(document, context, sessions);

  const written = writtenTables(document);
  const hintsFor = (tables: { anchor: string; heading: string | null }[]): NoteContext['hints'] =>
    context.hints.filter(({ entry }) => {
      const anchor = entry.at.slice(document.path.length + 1);
      return tables.some(
        (table) =>
          anchor === table.anchor || (entry.table === undefined && (anchor === '' || anchor === table.heading)),
      );
    });
  const [own, shared] = [hintsFor(extracted), new Set(hintsFor(written))];
  const first = inferTables(
    plain,
    { ...context, hints: context.hints.filter((hint) => shared.has(hint) || !own.includes(hint)) },
    sessions,
  );

  // Each takes the place of its code, or follows the text that names it, and so has the context that a table there would.
  const find = machineFinder(context.machines);
  const placed = groupBy(
    extracted.map((table) => withMachine(table, find)),
    ({ block }) => block,
  );
  const blocks = document.blocks.flatMap((block, index): Block[] => {
    const tables = placed.get(index) ?? [];
    if (block.kind === 'table')
      return [{ kind: 'code', line: block.line, textLine: block.line, language: null, text: '' }, ...tables];
    return block.kind === 'code' && tables.length > 0 ? tables : [block, ...tables];
  });
  const second = inferTables({ ...plain, blocks }, { ...context, hints: own }, sessions);
  const byAnchor = new Map(second.tables.map((table) => [table.anchor, table]));
  return {
    tables: [...first.tables, ...extracted.flatMap(({ anchor }) => byAnchor.get(anchor) ?? [])],
    decimal: first.decimal,
    diagnostics: [...first.diagnostics, ...second.diagnostics],
  };
}
