import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UserError, type Diagnostic } from '../model/diagnostic.ts';
import { cannotOpenConfig, configOutside, invalidConfig, NOT_TEXT, unreadConfig } from '../model/messages/config.ts';
import type { Config } from '../model/schema/config.ts';
import { boundsOf, contains, pathFrom } from './bounds.ts';
import { decodeText } from './decode.ts';

export const CONFIG_NAME = 'cyclebook.yaml';

/** Names that an author would expect to be read. */
const LOOKALIKES = [CONFIG_NAME, 'cyclebook.yml', '.cyclebook.yaml', '.cyclebook.yml'];

/** Written out, so that a notebook with no config loads neither Zod nor YAML. A test holds it to the schema. */
export const defaultConfig = (): Config => ({
  exclude: [],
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

export async function readConfig({ dir, file, cwd }: Request): Promise<{ config: Config; diagnostics: Diagnostic[] }> {
  const folder = resolve(cwd, dir);
  if (file !== undefined) return { config: await load(resolve(cwd, file), file, folder), diagnostics: [] };

  const { root } = boundsOf(existsSync(folder) ? folder : dir);
  const own = join(folder, CONFIG_NAME);
  const shown = contains(cwd, own) ? pathFrom(cwd, own) : own;
  if (existsSync(own) && !contains(root, realpathSync.native(own))) throw new UserError(configOutside(shown));
  const config = lstatSync(own, { throwIfNoEntry: false }) ? await load(own, shown, folder) : null;
  return { config: config ?? defaultConfig(), diagnostics: findUnread(folder, cwd, config ? own : null) };
}

async function load(file: string, shown: string, folder: string): Promise<Config> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new UserError(cannotOpenConfig(shown, error));
  }
  const decoded = decodeText(bytes);
  if (!decoded) throw new UserError(invalidConfig(shown, [{ line: 1, message: NOT_TEXT }]));
  const { parseConfig } = await import('./config/parse.ts');
  const result = parseConfig(decoded.text, pathFrom(folder, file));
  if ('mistakes' in result) throw new UserError(invalidConfig(shown, result.mistakes));
  return result.config;
}

function findUnread(folder: string, cwd: string, read: string | null): Diagnostic[] {
  const seen = new Set(read ? [realpathSync.native(read)] : []);
  return [folder, cwd]
    .flatMap((place) => LOOKALIKES.map((name) => join(place, name)))
    .filter((file) => existsSync(file) && seen.size < seen.add(realpathSync.native(file)).size)
    .map((file) => unreadConfig(pathFrom(folder, file), pathFrom(cwd, file)));
}
