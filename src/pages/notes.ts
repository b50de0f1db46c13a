/** `/notes/`: the notebook by folder, documents included. */
import { groupBy } from '../model/group.ts';
import type { Notebook, PublishedNote } from '../model/notebook.ts';
import { folderUrl } from '../model/url.ts';
import { clip } from '../text/markdown.ts';
import { compareNatural } from '../text/order.ts';
import { paginate, type Draft } from './page.ts';

const NOTES_A_PAGE = 500;

const folderOf = ({ path }: PublishedNote): string => path.slice(0, path.lastIndexOf('/') + 1);
const isDocument = ({ kind }: PublishedNote): boolean => kind.value === 'document';

export function folderPages(notebook: Notebook): Draft[] {
  const notes = [...notebook.notes.values()].toSorted(
    (a, b) =>
      compareNatural(folderOf(a), folderOf(b)) ||
      Number(isDocument(b)) - Number(isDocument(a)) ||
      compareNatural(a.path, b.path),
  );
  const taken = new Set(notes.map(({ url }) => url));
  return paginate(folderUrl(''), notes, { items: NOTES_A_PAGE }, (items, paging) => ({
    title: 'Notes',
    description: 'Every file, by folder. Documents, such as plans and guides, are listed only here.',
    view: {
      kind: 'notes',
      paging,
      folders: Array.from(groupBy(items, folderOf), ([name, inFolder]) => ({
        name,
        notes: inFolder.map((note) => ({
          url: note.url,
          title: clip(note.title.value, 200),
          file: note.path.slice(name.length),
          date: note.date?.value ?? null,
          isDocument: isDocument(note),
        })),
      })),
    },
  })).filter(({ url }) => !taken.has(url));
}
