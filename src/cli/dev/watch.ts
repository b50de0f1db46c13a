import { existsSync, unwatchFile, watchFile, type Stats } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { watch, type FSWatcher } from 'chokidar';

/** An editor's save is several events: a temporary file, a rename, a change of mode. */
const SETTLE_MS = 8;
const FOLDER_POLL_MS = 200;

/** Calls `onChange` soon after anything in the notes folder, or the config, is added, edited or removed. */
export async function watchNotes(
  dir: string,
  config: string | undefined,
  onChange: () => void,
): Promise<() => Promise<void>> {
  const root = resolve(dir);
  const configFile = config && resolve(config);
  const home = process.cwd();
  let timer: NodeJS.Timeout | undefined;
  const settle = (): void => {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  };

  async function start(): Promise<FSWatcher> {
    const watcher = watch(configFile ? [root, configFile] : root, {
      ignoreInitial: true,
      ignorePermissionErrors: true,
      followSymlinks: false,
      ignored: (path) => path !== configFile && relative(root, path).split(sep).some(holdsNoNotes),
    });
    // Chokidar drops a change that follows another within 50 ms. Its raw events have them all.
    watcher.on('all', settle).on('raw', (_event, name) => holdsNoNotes(name ?? '') || settle());
    watcher.on('error', (error) => process.stderr.write(`warning: some changes may go unseen: ${String(error)}\n`));
    await new Promise<void>((ready) => watcher.once('ready', ready));
    return watcher;
  }

  // A watch ends with its folder, which `git switch` can remove and make anew. It may be the current folder too.
  let watching = start();
  let wasAway = false;
  function restartIfNew(now: Stats, before: Stats): void {
    const same = !wasAway && now.ino === before.ino && now.birthtimeMs === before.birthtimeMs;
    wasAway = now.ino === 0;
    if (same || wasAway) return;
    if (existsSync(home)) process.chdir(home);
    watching = watching
      .then((old) => old.close())
      .then(start)
      .finally(settle);
  }
  watchFile(root, { interval: FOLDER_POLL_MS }, restartIfNew);
  await watching;
  return async () => {
    unwatchFile(root, restartIfNew);
    await (await watching).close();
  };
}

const holdsNoNotes = (name: string): boolean => name === 'node_modules' || (name.startsWith('.') && name !== '..');

/** Single files outside the notes folder. Polling follows one that a benchmark removes and writes anew. */
export function watchFiles(dir: string, onChange: () => void): { add(path: string): void; close(): void } {
  const files = new Set<string>();
  return {
    add(path) {
      const file = resolve(dir, path);
      if (!files.has(file)) watchFile(file, { interval: FOLDER_POLL_MS, persistent: false }, onChange);
      files.add(file);
    },
    close: () => files.forEach((file) => unwatchFile(file, onChange)),
  };
}
