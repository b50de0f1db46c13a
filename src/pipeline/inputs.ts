import { basename, resolve } from 'node:path';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Config } from '../model/schema/config.ts';
import type { Repository, Source } from '../model/source.ts';
import { readConfig } from '../read/config.ts';
import { openFiles, type Files, type Recall } from '../read/files.ts';
import { checkCheckout, readRepository } from '../read/git.ts';
import { readNotes } from '../read/notes.ts';
import type { Search } from '../read/text.ts';
import { findSecrets, maskSecrets } from '../text/secrets.ts';
import { keyOf, remember, type Cache } from './cache/cache.ts';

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
  /** Spares an unchanged note or linked file a second search for secrets. */
  cache?: Cache;
}

/** Everything that a site is made from. */
export interface Inputs {
  /** The notes folder's name. */
  name: string;
  config: Config;
  sources: Source[];
  repository: Repository;
  files: Files;
  diagnostics: Diagnostic[];
}

/** Only a text that holds no secret leaves a trace, since a hash could give a short password away. */
const searchOnce =
  (cache: Cache): Search =>
  (text, allow) => {
    const key = keyOf(text, allow);
    if (cache.get('files', key)) return [];
    const secrets = findSecrets(text, allow);
    if (secrets.length === 0) cache.set('files', key, true);
    return secrets;
  };

export async function readInputs({
  dir,
  config: file,
  site,
  defaultSite,
  skip = [],
  history = readRepository,
  cache,
}: InputOptions): Promise<Inputs> {
  const { config, diagnostics } = await readConfig({ dir, file, cwd: process.cwd() });
  const past = history(dir, config);
  const [lacking, notes, repository] = await Promise.all([
    checkCheckout(dir, config),
    readNotes({ dir, config, skip, repository: past, search: cache && searchOnce(cache) }),
    past,
  ]);
  const recall: Recall | undefined = cache && ((key, search) => remember(cache, 'files', keyOf(key), search));
  const { forge } = repository;
  return {
    name: maskSecrets(basename(resolve(dir))),
    config: { ...config, site: site ?? config.site ?? defaultSite },
    sources: notes.sources,
    repository: { ...repository, forge: forge && maskSecrets(forge.url) === forge.url ? forge : null },
    files: openFiles(dir, config, notes, recall),
    diagnostics: [...diagnostics, ...lacking, ...notes.diagnostics],
  };
}
