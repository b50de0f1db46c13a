import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UserError, type Diagnostic } from '../model/diagnostic.ts';
import {
  cannotOpenConfig,
  configOutside,
  invalidConfig,
  NOT_UTF8,
  unreadConfig,
  type ConfigMistake,
} from '../model/messages/config.ts';
import type { Config } from '../model/schema/config.ts';
import { maskSecrets } from '../text/secrets.ts';
import { boundsOf, contains, pathFrom } from './bounds.ts';
import { decodeText } from './decode.ts';
import { masked } from './text.ts';

export const CONFIG_NAME = 'cyclebook.yaml';

/** The first that exists is the notebook's config. */
export const CONFIG_NAMES = [CONFIG_NAME, 'cyclebook.yml'];

/** Names that an author would expect to be read. What such a file withholds is withheld. */
export const CONFIG_LOOKALIKES = CONFIG_NAMES.flatMap((name) => [
  name,
  `.${name}`,
  name.replace('c', 'C'),
  name.replace('.', '.config.'),
]);

/** Written out, so that a notebook with no config loads neither Zod nor YAML. A test holds it to the schema. */
export const defaultConfig = (): Config => ({
  exclude: [],
  allow: [],
  decimal: 'auto',
  cards: true,
  machines: {},
  topics: {},
  notes: {},
  tables: [],
  corrections: [],
  tracks: {},
  rules: {},
  origin: { path: CONFIG_NAME, lines: {} },
});

interface Request {
  dir: string;
  /** From `--config`. */
  file?: string | undefined;
  cwd: string;
}

interface Read {
  config: Config;
  diagnostics: Diagnostic[];
}

export async function readConfig({ dir, file, cwd }: Request): Promise<Read> {
  const folder = resolve(cwd, dir);
  if (file !== undefined) return loadConfig(resolve(cwd, file), file, pathFrom(folder, resolve(cwd, file)));

  const { root } = boundsOf(existsSync(folder) ? folder : dir);
  const own = CONFIG_NAMES.map((name) => join(folder, name)).find((one) => lstatSync(one, { throwIfNoEntry: false }));
  if (!own) return { config: defaultConfig(), diagnostics: findUnread(folder, cwd, null) };
  const shown = contains(cwd, own) ? pathFrom(cwd, own) : own;
  if (existsSync(own) && !contains(root, realpathSync.native(own))) throw new UserError(configOutside(shown));
  const { config, diagnostics } = await loadConfig(own, shown, pathFrom(folder, own));
  return { config, diagnostics: [...diagnostics, ...findUnread(folder, cwd, own)] };
}

/** Errors call the file `shown`, and diagnostics `path`. Its secrets are masked as a note's are. */
export async function loadConfig(file: string, shown: string, path: string): Promise<Read> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new UserError(cannotOpenConfig(shown, error));
  }
  const refusal = (mistakes: ConfigMistake[]): UserError => new UserError(maskSecrets(invalidConfig(shown, mistakes)));
  const decoded = decodeText(bytes);
  // A damaged pattern would exclude nothing.
  if (!decoded || decoded.damagedLine) throw refusal([{ line: decoded?.damagedLine ?? 1, message: NOT_UTF8 }]);

  const { parseConfig } = await import('./config/parse.ts');
  function parse(text: string): Config {
    const result = parseConfig(text, path);
    if ('mistakes' in result) throw refusal(result.mistakes);
    return result.config;
  }
  const written = parse(decoded.text);
  const { text, diagnostics } = masked(decoded.text, path, written.allow);
  return { config: text === decoded.text ? written : parse(text), diagnostics };
}

function findUnread(folder: string, cwd: string, read: string | null): Diagnostic[] {
  const seen = new Set(read ? [realpathSync.native(read)] : []);
  return [folder, cwd]
    .flatMap((place) => CONFIG_LOOKALIKES.map((name) => join(place, name)))
    .filter((file) => existsSync(file) && seen.size < seen.add(realpathSync.native(file)).size)
    .map((file) => unreadConfig(pathFrom(folder, file), pathFrom(cwd, file)));
}
