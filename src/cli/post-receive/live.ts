/** The served path is a symlink to one finished build. The builds lie beside it, where the web server can reach them. */
import { lstatSync, readdirSync, readlinkSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { UserError } from '../../model/diagnostic.ts';
import { outIsTaken } from '../../model/messages/publish.ts';

const BUILD_NAME = /^[0-9a-f]{40,64}(?:-again)?$/;

export const buildsFolder = (out: string): string => `${out}.builds`;

function liveBuild(out: string): string | null {
  const entry = lstatSync(out, { throwIfNoEntry: false });
  if (entry && !entry.isSymbolicLink()) throw new UserError(outIsTaken(out));
  return entry ? basename(readlinkSync(out)) : null;
}

export const isLive = (out: string, commit: string): boolean => liveBuild(out)?.startsWith(commit) ?? false;

/** A free path for a build, which is never the live one's. */
export function nextBuild(out: string, commit: string): string {
  const build = join(buildsFolder(out), liveBuild(out) === commit ? `${commit}-again` : commit);
  rmSync(build, { recursive: true, force: true });
  return build;
}

/** One rename swaps the site. The build before it stays, for the requests that are under way. */
export function goLive(out: string, build: string): void {
  const keep = [liveBuild(out), basename(build)];
  const link = join(buildsFolder(out), 'next');
  rmSync(link, { force: true });
  symlinkSync(relative(dirname(out), build), link);
  renameSync(link, out);
  for (const name of readdirSync(buildsFolder(out))) {
    if (!BUILD_NAME.test(name) || keep.includes(name)) continue;
    try {
      rmSync(join(buildsFolder(out), name), { recursive: true, force: true });
    } catch {
      // What another user's killed build left goes with that user's next push. The site is live either way.
    }
  }
}
