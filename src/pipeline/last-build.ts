/** What the last build into an output folder read and wrote, so that the next can skip what has not changed. */
import { resolve } from 'node:path';
import type { FileStatus } from '../model/source.ts';
import { isIntact, type Ledger } from '../write/ledger.ts';
import { keyOf, type Cache } from './cache/cache.ts';
import { keyOfSource } from './cache/source-key.ts';
import type { Inputs } from './inputs.ts';
import type { BuildReport } from './publish.ts';

/** What a build learned of files other than the notes: each one's status, and the hash of those that it read. */
interface Consulted {
  statuses: Map<string, FileStatus>;
  hashes: Map<string, string>;
}

export interface LastBuild {
  /** Null when some part failed that may well work next time. */
  inputs: string | null;
  consulted: Consulted;
  ledger: Ledger;
  report: BuildReport;
}

export const lastBuild = (cache: Cache, out: string): LastBuild | undefined => cache.get('builds', resolve(out));

export const recordBuild = (cache: Cache, out: string, build: LastBuild): void =>
  cache.set('builds', resolve(out), build);

export function keyOfInputs({ name, config, sources, repository, diagnostics }: Inputs): string {
  const texts = sources.map(keyOfSource);
  return keyOf(name, config, texts, { ...repository, history: [...repository.history] }, diagnostics);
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

/** Whether the files that the notes link to, and the output folder, are as that build left them. */
export async function stillStands(
  { consulted, ledger }: LastBuild,
  files: Inputs['files'],
  out: string,
): Promise<boolean> {
  for (const [path, status] of consulted.statuses) {
    if (JSON.stringify(files.lookup(path)) !== JSON.stringify(status)) return false;
  }
  for (const [path, hash] of consulted.hashes) {
    if (keyOf(await files.read(path).catch(() => null)) !== hash) return false;
  }
  return isIntact(out, ledger, ledger.stamps.keys());
}
