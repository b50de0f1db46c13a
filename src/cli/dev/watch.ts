import { relative, resolve, sep } from 'node:path';
import { watch } from 'chokidar';

/** An editor's save is several events: a temporary file, a rename, a change of mode. */
const SETTLE_MS = 8;

/** Calls `onChange` soon after anything in the notes folder, or the config, is added, edited or removed. */
export async function watchNotes(
  dir: string,
  config: string | undefined,
  onChange: () => void,
): Promise<() => Promise<void>> {
  const root = resolve(dir);
  const configFile = config && resolve(config);
  const watcher = watch(configFile ? [root, configFile] : root, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
    ignored: (path) => path !== configFile && relative(root, path).split(sep).some(holdsNoNotes),
  });

  let timer: NodeJS.Timeout | undefined;
  const settle = (): void => {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  };
  // Chokidar drops a change that follows another within 50 ms. Its raw events have them all.
  watcher.on('all', settle).on('raw', (_event, name) => holdsNoNotes(name ?? '') || settle());
  watcher.on('error', (error) => process.stderr.write(`warning: some changes may go unseen: ${String(error)}\n`));
  await new Promise<void>((ready) => watcher.once('ready', ready));
  return () => watcher.close();
}

const holdsNoNotes = (name: string): boolean => name === 'node_modules' || (name.startsWith('.') && name !== '..');
