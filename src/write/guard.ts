import { readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { outputHoldsNotes, outputIsFile, outputIsForeign, outputUnwritable } from '../model/messages/write.ts';
import { NOT_FOUND_URL } from '../model/theme.ts';
import { readManifest } from './manifest.ts';

/** Throws unless `out` is new, empty, or an earlier site. Dotfiles, `CNAME` and `404.html` belong to the host, and do not count. */
export function checkOutputFolder(out: string, dir: string): void {
  try {
    checkFolder(out, dir);
  } catch (error) {
    throw blameOutput(out, error);
  }
}

/** Node's own message would name a staging file and an errno. */
export const blameOutput = (out: string, error: unknown): unknown =>
  /^E(?:ACCES|PERM|ROFS|NOSPC|DQUOT|FBIG|NOTDIR)$/.test((error as NodeJS.ErrnoException | null)?.code ?? '')
    ? outputUnwritable(out, error)
    : error;

function checkFolder(out: string, dir: string): void {
  const found = statSync(out, { throwIfNoEntry: false });
  if (!found) return;
  if (!found.isDirectory()) throw outputIsFile(out);
  if (statSync(dir, { throwIfNoEntry: false }) && contains(out, dir)) throw outputHoldsNotes(out, dir);

  // Listed before the manifest is read, since a build that is under way writes its manifest first.
  const foreign = readdirSync(out).find((name) => !name.startsWith('.') && name !== 'CNAME' && name !== NOT_FOUND_URL);
  if (!readManifest(out) && foreign) throw outputIsForeign(out, foreign);
}

function contains(outer: string, inner: string): boolean {
  const way = relative(realpathSync(outer), realpathSync(inner));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
