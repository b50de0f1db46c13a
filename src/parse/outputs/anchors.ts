import type { Block, ExtractedTable } from '../../model/document.ts';

/** Numbers the tables within their headings, as `results-output-1` or `results-data-1`. No block's anchor gives way. */
export function nameTables(tables: ExtractedTable[], blocks: Block[]): ExtractedTable[] {
  const taken = new Set(blocks.flatMap((block) => ('anchor' in block ? block.anchor : [])));
  const counts = new Map<string | null, number>();
  return tables.map((table) => {
    const ordinal = (counts.get(table.heading) ?? 0) + 1;
    counts.set(table.heading, ordinal);
    let anchor = `${table.heading ? `${table.heading}-` : ''}${table.source.kind}-${ordinal}`;
    while (taken.has(anchor)) anchor += '-1';
    taken.add(anchor);
    return { ...table, anchor, ordinal };
  });
}
