/** When each note was added, and what it was called before. */
import { hasNoteExtension } from '../model/file-kinds.ts';
import type { FileHistory } from '../model/source.ts';
import type { NotePath } from '../model/url.ts';
import { git } from './run-git.ts';

interface Change {
  /** Null for a change that is staged, and not yet committed. */
  added: FileHistory['added'];
  /** Whether the commit has no parent in this clone. */
  first: boolean;
  from: string | null;
  to: string;
}

/** `--date=short` gives the day in the author's own zone. `--full-diff` sees a note arrive from another folder. */
const LOG = [
  '--literal-pathspecs',
  'log',
  '-z',
  '--format=%x01%at %ad %p',
  '--date=short',
  '--date-order',
  '--root',
  '--name-status',
  '--diff-filter=AR',
  '--full-diff',
  '-l2000',
  '--no-color',
  '--no-notes',
  '--no-ext-diff',
  '--no-textconv',
];

/** What `git mv` did since the last commit. It reads the index alone, so no filter is run on a file. */
const STAGED = ['diff-index', '--cached', '-z', '--name-status', '-M', '--diff-filter=R', '-l2000', 'HEAD', '--'];

/** Each round follows the notes back through one more move of their folder. */
const MOST_MOVES = 5;

/** `prefix` is the notes folder within the repository. The log is read once, unless notes were moved in from elsewhere. */
export async function readHistory(root: string, prefix: string, shallow: boolean): Promise<Map<NotePath, FileHistory>> {
  const paths = new Set([prefix || '.']);
  const staged = git(root, STAGED);
  for (let round = 0; ; round++) {
    const changes = (await Promise.all([staged, log(root, [...paths])])).flatMap((output) => parseLog(output ?? ''));
    const { history, unfinished } = follow(changes, prefix.normalize('NFC'), shallow);
    const known = paths.size;
    for (const path of unfinished) paths.add(path.slice(0, path.lastIndexOf('/') + 1) || path);
    if (paths.size === known || round === MOST_MOVES) return history;
  }
}

/** A partial clone lacks the contents that finding an edited rename takes. Exact renames need none. */
async function log(root: string, paths: string[]): Promise<string> {
  const run = (renames: string): Promise<string | null> => git(root, [...LOG, renames, 'HEAD', '--', ...paths]);
  return (await run('-M')) ?? (await run('-M100%')) ?? '';
}

function parseLog(output: string): Change[] {
  const changes: Change[] = [];
  const fields = output.split('\0').values();
  const nextPath = (): string => fields.next().value ?? '';
  let commit: Pick<Change, 'added' | 'first'> = { added: null, first: false };
  for (const field of fields) {
    const status = field.trim();
    if (status.startsWith('\x01')) {
      const [time, date = '', parent] = status.slice(1).split(' ');
      commit = { added: { date, time: Number(time) }, first: !parent };
    } else if (status) {
      changes.push({ ...commit, from: status.startsWith('R') ? nextPath() : null, to: nextPath() });
    }
  }
  return changes;
}

/** Walks from the newest commit back, keeping each note under the name that it had at the time. */
function follow(changes: Change[], prefix: string, shallow: boolean) {
  const history = new Map<NotePath, FileHistory>();
  const open = new Map<string, FileHistory>();
  const inNotes = (path: string): NotePath | null => {
    const normal = path.normalize('NFC');
    return normal.startsWith(prefix) && hasNoteExtension(normal) ? normal.slice(prefix.length) : null;
  };
  // A name that was used again, or given up, says nothing of the file that has it today.
  const met = new Set<string>();
  for (const { added, first, from, to } of changes) {
    let entry = open.get(to);
    const path = inNotes(to);
    if (!entry && path !== null && !met.has(to) && !history.has(path)) {
      history.set(path, (entry = { added: null, formerPaths: [] }));
    }
    met.add(to);
    if (!entry) continue;
    open.delete(to);
    if (from === null) {
      entry.added = shallow && first ? null : added;
      continue;
    }
    open.set(from, entry);
    const former = inNotes(from);
    if (former !== null && history.get(former) !== entry && !entry.formerPaths.includes(former)) {
      entry.formerPaths.push(former);
    }
  }
  return { history, unfinished: [...open.keys()].filter((path) => inNotes(path) === null) };
}
