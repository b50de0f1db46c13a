/** Whoever may push can replace the site, and a web server can read it, whatever the pusher's own umask and group. */
import { accessSync, chmodSync, chownSync, constants, existsSync, mkdirSync, statSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../../model/diagnostic.ts';
import { folderClosed } from '../../model/messages/publish.ts';
import { buildsFolder } from './live.ts';
import { stateFolder } from './repository.ts';

/** Whoever may push can write here: `core.sharedRepository` gives this folder its group and its mode. */
const objectsOf = (repository: string): Stats => statSync(join(repository, 'objects'));

export const adoptUmask = (repository: string): void => void process.umask(0o022 & ~objectsOf(repository).mode);

export function prepareFolders(repository: string, out: string): void {
  adoptUmask(repository);
  const { gid, mode } = objectsOf(repository);
  const shared = mode & 0o020;
  const readable = 0o755 | (mode & 0o022);

  function prepare(folder: string, wanted: number): void {
    if (!existsSync(dirname(folder))) prepare(dirname(folder), readable);
    if (!existsSync(folder)) requireWritable(dirname(folder));
    mkdirSync(folder, { recursive: true });
    if (statSync(folder).uid === process.getuid?.()) {
      if (shared && process.getgroups?.().includes(gid)) chownSync(folder, -1, gid);
      // With the set-group-id bit, all that is made within takes the folder's group.
      chmodSync(folder, wanted | (shared && 0o2000));
    }
    requireWritable(folder);
  }

  prepare(stateFolder(repository), readable);
  // These hold drafts too, so they are no more open than the repository.
  for (const name of ['cache', 'checkout']) prepare(join(stateFolder(repository), name), mode & 0o777);
  prepare(buildsFolder(out), readable);
  requireWritable(dirname(out));
}

function requireWritable(folder: string): void {
  try {
    accessSync(folder, constants.W_OK | constants.X_OK);
  } catch {
    throw new UserError(folderClosed(folder));
  }
}
