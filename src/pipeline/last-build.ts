/** What the last build into an output folder read and wrote, so that the next can skip what has not changed. */
import { resolve } from 'node:path';
import type { FileStatus } from '../model/source.ts';
import { maskSecrets } from '../text/secrets.ts';
import { isIntact, type Ledger } from '../write/ledger.ts';
import { keyOf, type Cache } from './cache/cache.ts';
import { keyOfSource } from './cache/source-key.ts';
import type { Inputs } from './inputs.ts';
import type { BuildReport } from './publish.ts';

/** What a build learned of files other than the notes. The status of one that it read holds a stamp. */
export type Consulted = Map<string, FileStatus>;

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
  const texts = sources.map((source) => (source.draft ? source.path : keyOfSource(source)));
  return keyOf(name, config, texts, { ...repository, history: [...repository.history] }, diagnostics);
}

export function watchFiles(files: Inputs['files']): { files: Inputs['files']; consulted: Consulted } {
  const consulted: Consulted = new Map();
  const watched =
    <Answer>(ask: (path: string) => Answer) =>
    (path: string): Answer => {
      const status = files.lookup(path);
      // A path that is withheld for the secret in it stays so, and the cache must not hold it.
      if (!status.withheld || maskSecrets(path) === path) consulted.set(path, status);
      return ask(path);
    };
  return {
    files: { lookup: watched(files.lookup), pieces: watched(files.pieces), text: watched(files.text) },
    consulted,
  };
}

export const areUnchanged = (consulted: Consulted, files: Inputs['files']): boolean =>
  [...consulted].every(([path, status]) => JSON.stringify(files.lookup(path)) === JSON.stringify(status));

/** Whether the files that the notes link to, and the output folder, are as that build left them. */
export const stillStands = ({ consulted, ledger }: LastBuild, files: Inputs['files'], out: string): boolean =>
  areUnchanged(consulted, files) && isIntact(out, ledger, ledger.stamps.keys());
