/** Which files git ignores. Git is asked once for each folder or nested repository, and never for each file. */
import { basename, dirname, join } from 'node:path';
import { isNoteByDefault } from '../model/file-kinds.ts';
import { contains, pathFrom, repositoryOf, type Bounds } from './bounds.ts';
import { gitSync } from './run-git.ts';

export interface IgnoreRules {
  /** `file` is absolute, with symlinks resolved. */
  ignores(file: string): boolean;
  /** Whether git could not be asked about some repository. */
  failed(): boolean;
}

type Test = (file: string) => boolean;

const LIST = ['ls-files', '-z', '--others', '--ignored', '--directory'];

export function ignoreRules(bounds: Bounds): IgnoreRules {
  const tests = new Map<string, Test>();
  let failed = false;

  function listed(folder: string, listing: string | null): Test {
    failed ||= listing === null;
    const entries = (listing ?? '').split('\0').filter((entry) => entry !== '' && entry !== './');
    const ignored = new Set(entries.map((entry) => join(folder, entry.replace(/\/$/, '')).normalize('NFC')));
    const covers: Test = (file) => ignored.has(file) || (file.length > folder.length && covers(dirname(file)));
    return (file) => ignored.size > 0 && covers(file.normalize('NFC'));
  }

  function createTest(folder: string): Test {
    const repository = repositoryOf(folder);
    if (repository === null) return folder === bounds.notes ? () => false : testFor(bounds.notes);
    if (folder !== bounds.notes && folder !== repository && contains(bounds.notes, folder)) {
      return testFor(dirname(folder));
    }
    if (!contains(bounds.notes, folder)) return (file) => isIgnored(folder, basename(file), []);
    if (folder !== repository && isIgnored(folder, 'any-file', ['--no-index'])) {
      const whole = isIgnored(repository, pathFrom(repository, folder), ['--no-index']);
      if (whole) return listed(folder, listWithinIgnored(repository, folder));
      // `notes/*` ignores the folder in all but name, unless some note is excepted from it.
      if (!hasVisibleNote(folder)) return () => false;
    }
    const own = listed(folder, gitSync(folder, [...LIST, '--exclude-standard']));
    return folder !== bounds.notes && testFor(dirname(folder))(folder) ? () => true : own;
  }

  function testFor(folder: string): Test {
    const test = tests.get(folder) ?? createTest(folder);
    tests.set(folder, test);
    return test;
  }

  return { ignores: (file) => file !== bounds.notes && testFor(dirname(file))(file), failed: () => failed };
}

const isIgnored = (cwd: string, path: string, flags: string[]): boolean =>
  gitSync(cwd, ['check-ignore', '--quiet', ...flags, '--', `./${path}`]) !== null;

function hasVisibleNote(folder: string): boolean {
  const listing = gitSync(folder, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  return listing === null || listing.split('\0').some(isNoteByDefault);
}

/** The notes folder is read even when it is ignored. Only the `.gitignore` files within it then apply. */
const listWithinIgnored = (repository: string, folder: string): string | null =>
  gitSync(folder, [...LIST, '--exclude-per-directory=.gitignore'], {
    GIT_DIR: join(repository, '.git'),
    GIT_WORK_TREE: folder,
    GIT_INDEX_FILE: join(repository, '.git', 'no-such-index'),
  });
