/** What ignore files say. They hold with or without git, which is asked only for what it tracks in spite of them. */
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { contains, pathFrom, repositoryOf, type Bounds } from './bounds.ts';
import { decodeText } from './decode.ts';
import { remember } from './remember.ts';
import { gitSync } from './run-git.ts';

/** Paths are absolute, with symlinks resolved. */
export interface IgnoreRules {
  ignores(file: string, isFolder: boolean): boolean;
  isTracked(file: string): boolean;
  /** Whether a rule such as `notes/*` ignores the notes folder in all but name, and git knows of nothing in it. */
  coversNotes(): boolean;
}

/** The patterns that start at one folder. */
interface Layer {
  folder: string;
  rules: Ignore;
}

/** With `ownOnly`, the ignore files above the notes folder do not hold within it. */
export function ignoreRules({ notes, root, inRepository }: Bounds, ownOnly = false): IgnoreRules {
  const repository = remember(repositoryOf);
  const tracked = remember(trackedPaths);

  /** Innermost first. With no repository to end at, as in an unpacked archive, every folder above counts. */
  const layersOf: (folder: string) => Layer[] = remember((folder) => {
    const isTop = existsSync(join(folder, '.git'));
    const outer = isTop || dirname(folder) === folder || (ownOnly && folder === notes) ? [] : layersOf(dirname(folder));
    const texts = [...(isTop ? personalFiles(folder) : []), join(folder, '.gitignore')].flatMap(patternsIn);
    if (texts.length === 0) return outer;
    // The notes folder was asked for by name, so neither it nor a folder above it is ignored.
    const way = folder !== notes && contains(folder, notes) ? pathFrom(folder, notes).split('/') : [];
    const spared = way.map(
      (_, depth) =>
        `!/${way
          .slice(0, depth + 1)
          .join('/')
          .replace(/[\\*?[]/g, '\\$&')}/`,
    );
    return [
      { folder, rules: ignore({ allowRelativePaths: true }).add([...texts, ...spared].join('\n').normalize('NFC')) },
      ...outer,
    ];
  });

  function matches(file: string, isFolder: boolean): boolean {
    for (const { folder, rules } of layersOf(dirname(file))) {
      const { ignored, unignored } = rules.test(pathFrom(folder, file).normalize('NFC') + (isFolder ? '/' : ''));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  const isWithinIgnored: (folder: string) => boolean = remember(
    (folder) => !contains(folder, notes) && (matches(folder, true) || isWithinIgnored(dirname(folder))),
  );

  function isTracked(file: string): boolean {
    const top = repository(file === root ? root : dirname(file));
    return top !== null && !!tracked(top)?.has(pathFrom(top, file).normalize('NFC') || '.');
  }

  return {
    isTracked,
    ignores: (file, isFolder) =>
      (isFolder ? isWithinIgnored(file) : matches(file, false) || isWithinIgnored(dirname(file))) && !isTracked(file),
    coversNotes: () => matches(join(notes, 'any-file'), false) && (!inRepository || tracked(root) !== null),
  };
}

/** The user's and the clone's own ignore files. Git knows where they are when that is not the usual place. */
function personalFiles(top: string): string[] {
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/ignore');
  const clone = existsSync(join(top, '.git/HEAD')) ? null : gitSync(top, ['rev-parse', '--git-path', 'info/exclude']);
  return [gitSync(top, ['config', '--path', 'core.excludesFile']) ?? usual, clone ?? '.git/info/exclude'].map((file) =>
    resolve(top, file.trim()),
  );
}

function patternsIn(file: string): string[] {
  try {
    return existsSync(file) ? [decodeText(readFileSync(file))?.text ?? ''] : [];
  } catch {
    // Git passes over an ignore file that it cannot open, too.
    return [];
  }
}

/** Every file in git's index, and every folder above one. Null when git cannot be asked. */
function trackedPaths(top: string): Set<string> | null {
  const listing = gitSync(top, ['ls-files', '-z']);
  if (listing === null) return null;
  const paths = new Set<string>();
  for (const file of listing.normalize('NFC').split('\0')) {
    for (let path = file; path && !paths.has(path); path = posix.dirname(path)) paths.add(path);
  }
  return paths;
}
