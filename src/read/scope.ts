/** What all the configs say together: the notebook's own, and any other in a folder below or above the notes. */
import { existsSync } from 'node:fs';
import { dirname, join, posix, resolve, sep } from 'node:path';
import { UserError, type Diagnostic } from '../model/diagnostic.ts';
import { draftNotFound, invalidConfig, nestedConfig, nestedConfigBroken } from '../model/messages/config.ts';
import type { Config } from '../model/schema/config.ts';
import type { Repository } from '../model/source.ts';
import { maskSecrets } from '../text/secrets.ts';
import { contains, pathFrom, type Bounds } from './bounds.ts';
import { CONFIG_LOOKALIKES, CONFIG_NAMES, defaultConfig, loadConfig } from './config.ts';
import type { IgnoreRules } from './ignored.ts';
import { selectionOf, type Selection } from './select.ts';
import type { Walk } from './walk.ts';

export interface Scope extends Omit<Selection, 'lostDrafts'> {
  /** The encoding that is declared for a note, and whether for that note alone. */
  encodingOf(path: string): { encoding: string | undefined; own: boolean };
}

/** A config, and the folder that its paths start at, from the notes folder. */
interface Placed {
  config: Config;
  folder: string;
}

export async function scopeOf(
  bounds: Bounds,
  config: Config,
  found: Walk,
  ignore: IgnoreRules,
  history: Repository['history'],
): Promise<Scope> {
  const diagnostics: Diagnostic[] = [];
  const notes = bounds.notes.replaceAll(sep, '/').replace(/^\w:/, '');
  const paths = [...found.files.map(({ path }) => path.normalize('NFC')), ...found.ignored];
  const placed = [{ config, folder: '.' }, ...(await otherConfigs(bounds, config, found, diagnostics))];

  const all = await Promise.all(
    placed.map(async ({ config: one, folder }, index) => {
      const start = posix.join(notes, folder);
      const isAbove = folder.startsWith('..');
      const local = (path: string): string => (folder === '.' ? path : posix.relative(start, posix.join(notes, path)));
      const inNotes = (path: string): string => posix.relative(notes, posix.join(start, path));
      const covers = (path: string): boolean => folder === '.' || isAbove || path.startsWith(`${folder}/`);
      const selection = await selectionOf(one, {
        paths: paths.filter(covers).map(local),
        folder: start,
        formerPathsOf: (path) => history.get(inNotes(path))?.formerPaths.map(local),
        isTracked: (path) => ignore.isTracked(join(bounds.notes, folder, path)),
      });
      diagnostics.push(...selection.diagnostics.filter(({ rule }) => index === 0 || (!isAbove && rule === 'withheld')));
      // The notes folder was asked for by name, so a config above it cannot leave it out whole.
      const spared = isAbove && selection.excludes(local('any-file.md'));
      return {
        ...selection,
        config: one,
        local,
        inNotes,
        covers: (path: string) => !spared && covers(path),
        narrows: !isAbove && !!one.include,
      };
    }),
  );
  const over = (path: string): typeof all => all.filter(({ covers }) => covers(path));
  const isExcluded = (path: string): boolean => over(path).some(({ excludes, local }) => excludes(local(path)));

  // Any note may be a lost draft under a new name, so nothing is published. One that never could have been is no loss.
  const wouldBeRead = (path: string): boolean =>
    !path.startsWith('../') && !isExcluded(path) && !ignore.ignores(join(bounds.notes, path), false);
  for (const {
    config: { origin },
    lostDrafts,
    inNotes,
  } of all) {
    const mistakes = lostDrafts
      .filter((path) => wouldBeRead(inNotes(path)))
      .map((path) => ({ line: origin.lines[`notes.${path}`] ?? 1, message: draftNotFound(path) }));
    if (mistakes.length > 0) throw new UserError(maskSecrets(invalidConfig(origin.path, mistakes)));
  }

  return {
    diagnostics,
    excludes: isExcluded,
    includes: (path) =>
      over(path).every(({ includes, local, narrows }, index) => (index > 0 && !narrows) || includes(local(path))),
    isDraft: (path) => over(path).some(({ isDraft, local }) => isDraft(local(path))),
    encodingOf(path) {
      const own = over(path)
        .map(({ config: { notes: entries }, local }) => entries[local(path)]?.encoding)
        .find(Boolean);
      return { encoding: own ?? over(path).findLast((one) => one.config.encoding)?.config.encoding, own: !!own };
    },
  };
}

/** With `--config`, the file that it names stands for those in the notes folder and above. */
async function otherConfigs(
  { notes, root }: Bounds,
  own: Config,
  found: Walk,
  diagnostics: Diagnostic[],
): Promise<Placed[]> {
  const above: string[] = [];
  for (let folder = notes; folder !== root;) above.push((folder = dirname(folder)));
  const outer = above
    .flatMap((folder) => CONFIG_LOOKALIKES.map((name) => join(folder, name)))
    .filter((file) => existsSync(file));
  const entries = [...outer.toReversed().map((file) => ({ path: pathFrom(notes, file), file })), ...found.configs];
  const placed: Placed[] = [];
  for (const { path, file } of entries) {
    const folder = posix.dirname(path).normalize('NFC');
    const isBelow = folder !== '.' && !path.startsWith('../');
    if (file === resolve(notes, own.origin.path) || !contains(root, file)) continue;
    if (!isBelow && !CONFIG_NAMES.includes(own.origin.path)) continue;
    try {
      placed.push({ config: (await loadConfig(file, path, path)).config, folder });
      if (isBelow) diagnostics.push(nestedConfig(path, folder));
    } catch (error) {
      if (!(error instanceof UserError) || !isBelow) throw error;
      placed.push({ config: { ...defaultConfig(), exclude: ['**'] }, folder });
      diagnostics.push(nestedConfigBroken(path, folder));
    }
  }
  return placed;
}
