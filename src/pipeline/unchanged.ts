/** Lets a build end at once when its inputs, the files that they link to, and the output folder are all as they were. */
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { FileStatus } from '../model/source.ts';
import { MANIFEST } from '../write/manifest.ts';
import type { BuildReport } from './build.ts';
import { keyOf, type Cache } from './cache/cache.ts';
import type { Inputs } from './inputs.ts';

/** What a build learned of files other than the notes: each one's status, and the hash of those that it read. */
interface Consulted {
  statuses: Map<string, FileStatus>;
  hashes: Map<string, string>;
}

interface Finished {
  report: BuildReport;
  written: string[];
  consulted: Consulted;
}

export function watchFiles({ lookup, read }: Inputs['files']): { files: Inputs['files']; consulted: Consulted } {
  const consulted: Consulted = { statuses: new Map(), hashes: new Map() };
  const files: Inputs['files'] = {
    lookup(path) {
      const status = lookup(path);
      consulted.statuses.set(path, status);
      return status;
    },
    async read(path) {
      const bytes = await read(path);
      consulted.hashes.set(path, keyOf(bytes));
      return bytes;
    },
  };
  return { files, consulted };
}

export function recordBuild(inputs: Inputs, out: string, cache: Cache, finished: Finished): void {
  cache.set('builds', keyOfBuild(inputs, out), { ...finished, stamp: stampOf(out, finished.written) });
}

export async function lastBuild(inputs: Inputs, out: string, cache: Cache): Promise<BuildReport | null> {
  const last = cache.get<Finished & { stamp: string }>('builds', keyOfBuild(inputs, out));
  if (!last || last.stamp !== stampOf(out, last.written)) return null;
  for (const [path, status] of last.consulted.statuses) {
    if (keyOf(inputs.files.lookup(path)) !== keyOf(status)) return null;
  }
  for (const [path, hash] of last.consulted.hashes) {
    if (keyOf(await inputs.files.read(path).catch(() => null)) !== hash) return null;
  }
  return last.report;
}

function keyOfBuild({ name, config, sources, repository, diagnostics }: Inputs, out: string): string {
  const texts = sources.map(({ path, text }) => keyOf(path, text));
  return keyOf(resolve(out), name, config, texts, { ...repository, history: [...repository.history] }, diagnostics);
}

/** The change time moves with every write, and unlike the modification time it cannot be set back. */
function stampOf(out: string, written: string[]): string {
  return keyOf(
    [MANIFEST, ...written].map((path) => {
      try {
        const { size, ino, ctimeMs } = statSync(join(out, path));
        return `${size} ${ino} ${ctimeMs}`;
      } catch {
        return null;
      }
    }),
  );
}
