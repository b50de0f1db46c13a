import { basename, resolve } from 'node:path';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Config } from '../model/schema/config.ts';
import type { FileLookup, Repository, Source } from '../model/source.ts';
import { readConfig } from '../read/config.ts';
import { openFiles } from '../read/files.ts';
import { checkCheckout, readRepository } from '../read/git.ts';
import { readNotes } from '../read/notes.ts';
import { withholding } from '../read/select.ts';

export interface InputOptions {
  dir: string;
  /** A config file to read instead of `cyclebook.yaml` in `dir`. */
  config?: string;
  /** Stands over the config's `site`. It ends in a slash. */
  site?: string;
  /** Stands in when the config has no `site`. */
  defaultSite?: string;
  /** Absolute folders that hold no notes, such as the output. */
  skip?: string[];
  /** Asks git. The dev server has a quicker way. */
  history?: typeof readRepository;
}

/** Everything that a site is made from. */
export interface Inputs {
  /** The notes folder's name. */
  name: string;
  config: Config;
  sources: Source[];
  repository: Repository;
  files: { lookup: FileLookup; read(path: string): Promise<Uint8Array> };
  diagnostics: Diagnostic[];
}

export async function readInputs({
  dir,
  config: file,
  site,
  defaultSite,
  skip = [],
  history = readRepository,
}: InputOptions): Promise<Inputs> {
  const { config, diagnostics } = await readConfig({ dir, file, cwd: process.cwd() });
  const [lacking, notes, repository] = await Promise.all([
    checkCheckout(dir, config),
    readNotes({ dir, config, skip }),
    history(dir, config),
  ]);
  const files = await openFiles(dir, await withholding(config, notes.sources));
  return {
    name: basename(resolve(dir)),
    config: { ...config, site: site ?? config.site ?? defaultSite },
    sources: notes.sources,
    repository,
    files,
    diagnostics: [...diagnostics, ...lacking, ...notes.diagnostics],
  };
}
