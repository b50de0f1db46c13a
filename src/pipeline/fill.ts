import { setImmediate } from 'node:timers/promises';
import type { Diagnostic } from '../model/diagnostic.ts';
import { urlTaken } from '../model/messages/write.ts';
import type { OutputFile } from '../model/output.ts';
import type { Output } from '../write/output.ts';
import type { Recipe } from './attachments.ts';
import { keyOf } from './cache/cache.ts';
import { encode } from './cache/codec.ts';
import type { Progress } from './progress.ts';
import { WHOLE_SITE, type Bundle, type Site } from './site.ts';
import { pageFiles, themeFiles } from './theme.ts';

/** Social cards are painted on Node's thread pool, so several bundles are made at a time. */
const BATCH = 8;

type Part = Pick<Bundle, 'place' | 'recipe'>;

export interface Filling {
  site: Site;
  search: Promise<OutputFile[]>;
  progress: Progress;
  report(diagnostic: Diagnostic): void;
}

/** Gives the output every file of the site. Where two want one path, the earlier has it, so pages come first. */
export async function fill({ put, keep }: Output, { site, search, progress, report }: Filling): Promise<void> {
  async function add(parts: Part[]): Promise<void> {
    const recipes = await Promise.all(parts.map(async ({ place, recipe }) => ({ place, ...(await recipe()) })));
    const needed = recipes.filter(({ key }) => !key || !keep(key));
    for (const { files, key, place } of await Promise.all(
      needed.map(async (one) => ({ ...one, files: await one.make() })),
    )) {
      for (const path of put(files, key)) report(urlTaken(place, path));
    }
    // Lets the output folder's lock renew itself.
    await setImmediate();
  }

  for (const [index, page] of site.pages.entries()) {
    progress('pages', index, site.pages.length);
    await add([{ place: site.placeOf(page.url), recipe: () => pageRecipe(page, site) }]);
  }
  for (let index = 0; index < site.bundles.length; index += BATCH) {
    progress('data', index, site.bundles.length);
    await add(site.bundles.slice(index, index + BATCH));
  }
  await add([{ place: WHOLE_SITE, recipe: () => ({ key: keyOf(site.needs), make: () => themeFiles(site.needs) }) }]);
  progress('search');
  await add([{ place: WHOLE_SITE, recipe: () => ({ make: () => search }) }]);
  progress('write');
}

/** A page depends on its data alone. Equal data may encode differently, which costs a rendering and nothing else. */
async function pageRecipe(page: Site['pages'][number], { content }: Site): Promise<Recipe> {
  const data = await page.load(content);
  return {
    key: keyOf(page.url, encode(data)),
    make: () => pageFiles(data, page.url),
  };
}
