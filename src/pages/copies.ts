import { groupBy } from '../model/group.ts';
import type { PublishedNote } from '../model/notebook.ts';
import type { Exhibit } from '../model/page.ts';
import { clip } from '../text/markdown.ts';

const MOST_NAMED = 3;

/** `4 figures under “NumPy” are those of`, once for each earlier table. */
export function copiesOf({ copies, tables }: PublishedNote, index: number): Exhibit['copies'] {
  const table = tables[index];
  const bySource = groupBy(
    copies.filter((copy) => copy.table === index),
    ({ from }) => from.url,
  );
  return [...bySource].slice(0, MOST_NAMED).map(([url, own]) => {
    const cells = own.flatMap(({ observations }) => observations.flatMap((at) => table?.observations[at] ?? []));
    const columns = [...new Set(cells.map(({ column }) => table?.columns[column]?.header ?? ''))];
    const rows = [...new Set(cells.map(({ row }) => table?.rows[row]?.label ?? ''))];
    const [word, names] = columns.length <= rows.length ? ['under', columns] : ['beside', rows];
    const isNamed = names.length <= MOST_NAMED && names.every(Boolean);
    const where = isNamed ? `${word} ${names.map((name) => `“${clip(name, 40)}”`).join(', ')}` : 'here';
    const { label, title = '' } = own[0]?.from ?? {};
    return { what: `${cells.length} figures ${where} are those of`, from: { name: clip(label ?? title, 80), url } };
  });
}
