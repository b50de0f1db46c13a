/** Matches hints to the tables of a note. */
import type { Diagnostic, Place } from '../../model/diagnostic.ts';
import { tablesOf, type Document, type TableBlock } from '../../model/document.ts';
import { hintMatchesNoTable } from '../../model/messages/tables.ts';
import type { NoteContext } from '../../model/note.ts';
import type { Hint } from '../../model/schema/hint.ts';

export interface PlacedHint {
  hint: Hint;
  /** Where each key was written. */
  places: Partial<Record<keyof Hint, Place>>;
}

/** The tables that an anchor names: one by its own anchor, those under a heading, or with no anchor all of the note's. */
function tablesAt(tables: TableBlock[], anchor: string | null): TableBlock[] {
  if (anchor === null) return tables;
  const underHeading = tables.filter(({ heading }) => heading === anchor);
  return underHeading.length > 0 ? underHeading : tables.filter((table) => table.anchor === anchor);
}

function add(placed: PlacedHint | undefined, hint: Hint, place: Place): void {
  if (!placed) return;
  Object.assign(placed.hint, hint);
  for (const key of Object.keys(hint) as (keyof Hint)[]) placed.places[key] = place;
}

/** One for each table. The note's own hint goes over the config's, key by key. */
export function collectHints(
  document: Document,
  declared: NoteContext['hints'],
): { hints: Map<TableBlock, PlacedHint>; diagnostics: Diagnostic[] } {
  const tables = tablesOf(document);
  const hints = new Map(tables.map((table): [TableBlock, PlacedHint] => [table, { hint: {}, places: {} }]));
  const diagnostics: Diagnostic[] = [];
  for (const { entry, place } of declared) {
    const { at, table: ordinal, ...hint } = entry;
    const named = tablesAt(tables, at.length > document.path.length ? at.slice(document.path.length + 1) : null);
    const chosen = ordinal === undefined ? named : named.filter(({ source }) => !source).slice(ordinal - 1, ordinal);
    if (chosen.length === 0)
      diagnostics.push(
        hintMatchesNoTable(
          place,
          entry,
          tables.map(({ anchor }) => anchor),
        ),
      );
    for (const table of chosen) add(hints.get(table), hint, place);
  }
  for (const table of tables) {
    if (table.hint) add(hints.get(table), table.hint.value, { path: document.path, line: table.hint.line });
  }
  return { hints, diagnostics };
}
