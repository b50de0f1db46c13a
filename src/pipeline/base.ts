/** The notebook at the merge base beside the working tree's, for `diff`. */
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { withoutSecrets } from '../check/sensitive.ts';
import { UserError, type Diagnostic } from '../model/diagnostic.ts';
import { LIMITS } from '../model/limits.ts';
import type { PublishedNote } from '../model/notebook.ts';
import { BASE_CONFIG_BROKEN } from '../model/messages/review.ts';
import type { Config } from '../model/schema/config.ts';
import type { Repository, Source } from '../model/source.ts';
import { contains, pathFrom } from '../read/bounds.ts';
import { CONFIG_NAME, CONFIG_NAMES, defaultConfig, readConfig } from '../read/config.ts';
import { checkCheckout } from '../read/git.ts';
import { decodeText } from '../read/decode.ts';
import { readNotes } from '../read/notes.ts';
import { copyNotes, lookupAt, mergeBase, readBlobs, type Revision } from '../read/revision.ts';
import { compareNotebooks } from '../review/compare.ts';
import type { Review, Side } from '../review/review.ts';
import { keyOf, type Cache } from './cache/cache.ts';
import { memoryCache } from './cache/memory.ts';
import { checkLoaded } from './check.ts';
import { shareable } from './diagnostics.ts';
import { readInputs, type InputOptions, type Inputs } from './inputs.ts';
import { analyse, type Loaded } from './load.ts';
import { plansOf } from './plans.ts';

export interface Comparison {
  review: Review;
  /** All of the working tree's, new or not. */
  diagnostics: Diagnostic[];
  /** The notes folder within the repository. */
  folder: string;
}

export async function compareWithBase(options: InputOptions & { base: string; cache?: Cache }): Promise<Comparison> {
  const revision = await mergeBase(options.dir, options.base);
  const inputs = await readInputs(options);
  const { baseInputs, remarks } = await readBase(revision, inputs, options.config);
  // What this checkout lacks is no finding of the change.
  baseInputs.diagnostics.push(...(await checkCheckout(options.dir, inputs.config)));

  // Most notes are the same on both sides, and are parsed once.
  const { cache = memoryCache() } = options;
  const head = sideOf(await analyse(inputs, { cache }));
  const base = sideOf(await analyse(baseInputs, { cache }));
  cache.save();
  const changed = [...head.notebook.notes].filter(([path]) => head.texts.get(path) !== base.texts.get(path));
  const charts = new Map(changed.map(([path, note]) => [path, plansOf(note)]));
  const folder = pathFrom(revision.root, realpathSync.native(options.dir));
  return {
    review: {
      ...hideSecrets(compareNotebooks(base, { ...head, diagnostics: shareable(head.diagnostics) }, charts)),
      site: head.notebook.site,
      remarks,
    },
    diagnostics: head.diagnostics,
    folder,
  };
}

/** A comment is sent out by mail, and cannot be taken back as a commit can. */
const hideSecrets = <Data>(data: Data): Data =>
  JSON.parse(
    JSON.stringify(data, (_, value: unknown) => (typeof value === 'string' ? withoutSecrets(value) : value)),
  ) as Data;

const sideOf = (loaded: Loaded): Side => ({
  notebook: loaded.notebook,
  texts: new Map(
    [...loaded.texts].map(([path, { source }]) => [path, source.text + dataStamp(loaded.notebook.notes.get(path))]),
  ),
  diagnostics: checkLoaded(loaded).diagnostics,
});

async function readBase(
  revision: Revision,
  today: Inputs,
  configFile: string | undefined,
): Promise<{ baseInputs: Inputs; remarks: string[] }> {
  const scratch = mkdtempSync(join(tmpdir(), 'cyclebook-base-'));
  try {
    const dir = join(scratch, 'notes');
    mkdirSync(dir);
    copyNotes(
      revision,
      today.sources.map(({ path }) => path),
      dir,
    );
    const own = await configAt(revision, today, configFile, scratch);
    const config = { ...(own ?? today.config), allow: today.config.allow };
    const repository = underFormerNames(today.repository);
    const { sources, diagnostics } = await notesIn(dir, config, repository, today);
    const isPrivate = privateToday(today);
    const baseInputs = {
      ...today,
      sources: sources.filter(({ path }) => !isPrivate(path)),
      diagnostics,
      config,
      repository,
      files: { ...today.files, lookup: lookupAt(revision, today.files.lookup), text: textAt(revision, config) },
    };
    return { baseInputs, remarks: own ? [] : [BASE_CONFIG_BROKEN] };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Only a file that may be published today is asked for. One that the base lacks is empty. */
const textAt =
  (revision: Revision, { encoding }: Config) =>
  (path: string): string | null => {
    const inRoot = posix.join(path.startsWith('/') ? '.' : revision.prefix, path);
    const bytes = readBlobs(revision, [inRoot]).get(inRoot) ?? Buffer.alloc(0);
    return bytes.length > LIMITS.noteBytes ? null : (decodeText(bytes, encoding)?.text ?? null);
  };

/** A note has changed when a data file that it shows has. */
function dataStamp(note: PublishedNote | undefined): string {
  const tables = note?.document.extracted?.filter(({ source }) => source.kind === 'data') ?? [];
  return tables.length > 0 ? `\n${keyOf(tables)}` : '';
}

/** A change that takes a note back must not announce it, under this name or a former one. */
function privateToday({ sources, repository, files }: Inputs): (path: string) => boolean {
  const published = new Set(sources.filter(({ draft }) => !draft).map(({ path }) => path));
  const isPrivate = (path: string): boolean => !published.has(path) && !!files.lookup(path).withheld;
  const former = new Set(
    [...repository.history].flatMap(([path, { formerPaths }]) => (isPrivate(path) ? formerPaths : [])),
  );
  return (path) => isPrivate(path) || (former.has(path) && !published.has(path));
}

/** Null when it is invalid: the change may well be the one that mends it. */
async function configAt(
  revision: Revision,
  today: Inputs,
  given: string | undefined,
  scratch: string,
): Promise<Config | null> {
  const real = given === undefined ? null : realpathSync.native(given);
  const usual = CONFIG_NAMES.map((name) => revision.prefix + name).find((one) => revision.entries.has(one));
  const path = real === null ? (usual ?? revision.prefix + CONFIG_NAME) : pathFrom(revision.root, real);
  // One that git does not keep is no part of the change.
  if (real && (!contains(revision.root, real) || today.files.lookup(`/${path}`).kind === 'ignored'))
    return today.config;

  const bytes = readBlobs(revision, [path]).get(path);
  if (!bytes) return defaultConfig();
  writeFileSync(join(scratch, CONFIG_NAME), bytes);
  const read = await orNull(readConfig({ dir: scratch, cwd: scratch }));
  return read && { ...read.config, origin: { ...read.config.origin, path: today.config.origin.path } };
}

/** A base may have no notes. If its config names a draft that it lacks, only what is published today is known to be none. */
async function notesIn(
  dir: string,
  config: Config,
  repository: Repository,
  today: Inputs,
): Promise<{ sources: Source[]; diagnostics: Diagnostic[] }> {
  const read = (notes: Config['notes']) =>
    orNull(readNotes({ dir, config: { ...config, notes }, skip: [], repository }));
  const whole = await read(config.notes);
  if (whole) return whole;
  const present = Object.entries(config.notes).filter(([path]) => existsSync(join(dir, path)));
  const { sources = [], diagnostics = [] } = (await read(Object.fromEntries(present))) ?? {};
  const current = new Set(today.sources.map(({ path }) => path));
  return { sources: sources.filter(({ path }) => current.has(path)), diagnostics };
}

const orNull = <Value>(attempt: Promise<Value>): Promise<Value | null> =>
  attempt.catch((error: unknown) => (error instanceof UserError ? null : Promise.reject(error)));

/** A note that has since been renamed has the same first commit, and so the same date, on both sides. */
function underFormerNames(repository: Repository): Repository {
  const former = [...repository.history.values()].flatMap(({ added, formerPaths }) =>
    formerPaths.map((path, index) => [path, { added, formerPaths: formerPaths.slice(index + 1) }] as const),
  );
  return { ...repository, history: new Map([...former, ...repository.history]) };
}
