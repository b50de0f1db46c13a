import { addTo } from '../../model/group.ts';
import { folderOf, type Sitting } from './sitting.ts';

/** `a/b/c.md` gives `a/b/`, `a/` and the notes folder itself. */
function foldersAbove(path: string): string[] {
  const folders = [folderOf(path)];
  for (let folder = folderOf(path); folder !== ''; folders.push(folder)) folder = folderOf(folder.slice(0, -1));
  return folders;
}

/** Sittings under names that sub-folders may reuse. */
export class NearestIndex {
  readonly #all = new Map<string, Sitting[]>();
  /** For a name that several have: those in or below each folder, and under `<folder>.` those directly in it. */
  readonly #byFolder = new Map<string, Map<string, Sitting[]>>();

  add(name: string, sitting: Sitting): void {
    addTo(this.#all, name, sitting);
  }

  /** Those in the same folder as `from`, or else below the nearest folder that has any. */
  find(name: string, from: string): Sitting[] {
    const all = this.#all.get(name) ?? [];
    if (all.length <= 1) return all;
    const byFolder = this.#byFolder.get(name) ?? this.#sort(name, all);
    const nearest = [`${folderOf(from)}.`, ...foldersAbove(from)].find((folder) => byFolder.has(folder));
    return byFolder.get(nearest ?? '') ?? all;
  }

  #sort(name: string, sittings: Sitting[]): Map<string, Sitting[]> {
    const byFolder = new Map<string, Sitting[]>();
    for (const sitting of sittings) {
      const { path } = sitting.note;
      for (const folder of [`${folderOf(path)}.`, ...foldersAbove(path)]) addTo(byFolder, folder, sitting);
    }
    this.#byFolder.set(name, byFolder);
    return byFolder;
  }
}
