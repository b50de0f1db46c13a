/** The folders above a path, outermost first: `a`, `a/b` for `a/b/c`. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let end = path.indexOf('/'); end !== -1; end = path.indexOf('/', end + 1)) folders.push(path.slice(0, end));
  return folders;
}

/** Keeps the paths of one site apart: no two files alike, and no file where another needs a folder. */
export function pathClaims(): { files: Set<string>; isFree(path: string): boolean; claim(path: string): void } {
  const files = new Set<string>();
  const folders = new Set<string>();
  return {
    files,
    isFree: (path) => !files.has(path) && !folders.has(path) && !foldersAbove(path).some((folder) => files.has(folder)),
    claim(path) {
      files.add(path);
      for (const folder of foldersAbove(path)) folders.add(folder);
    },
  };
}
