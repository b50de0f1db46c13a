import { readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { outputHoldsNotes, outputIsFile, outputIsForeign } from '../model/messages/write.ts';
import { readManifest } from './manifest.ts';

/** Throws unless `out` is new, empty, or an earlier site. Dotfiles and `CNAME` belong to the host, and do not count. */
export function checkOutputFolder(out: string, dir: string): void {
  const found = statSync(out, { throwIfNoEntry: false });
  if (!found) return;
  if (!found.isDirectory()) throw outputIsFile(out);
  if (statSync(dir, { throwIfNoEntry: false }) && contains(out, dir)) throw outputHoldsNotes(out, dir);

  // Listed before the manifest is read, since a build that is under way writes its manifest first.
  const foreign = readdirSync(out).find((name) => !name.startsWith('.') && name !== 'CNAME');
  if (!readManifest(out) && foreign) throw outputIsForeign(out, foreign);
}

function contains(outer: string, inner: string): boolean {
  const way = relative(realpathSync(outer), realpathSync(inner));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
