import { setImmediate } from 'node:timers/promises';
import type { Diagnostic, Place } from '../model/diagnostic.ts';
import { partFailed, urlTaken } from '../model/messages/write.ts';
import { fileOf } from '../model/url.ts';
import type { Ledger } from '../write/ledger.ts';
import { writeSite } from '../write/output.ts';
import type { Recipe } from './attachments.ts';
import type { BuildOptions, BuildReport } from './build.ts';
import { keyOf } from './cache/cache.ts';
import { encode } from './cache/codec.ts';
import { applyRules } from './diagnostics.ts';
import type { Inputs } from './inputs.ts';
import { analyse } from './load.ts';
import { searchFiles } from './search.ts';
import { openSite, WHOLE_SITE, type Site } from './site.ts';
import { renderPage, themeFiles } from './theme.ts';

type Options = Required<Pick<BuildOptions, 'out' | 'cache' | 'jobs' | 'progress'>>;

export interface Published {
  report: BuildReport;
  ledger: Ledger;
  /** False when some part failed that may well work next time. */
  whole: boolean;
}

export async function publish(
  inputs: Inputs,
  { out, cache, jobs, progress }: Options,
  last?: Ledger,
): Promise<Published> {
  const loaded = await analyse(inputs, { cache, jobs, progress, getAhead: true });
  const notes = [...loaded.notebook.notes.values()];
  const reported: Diagnostic[] = [];
  const report = (diagnostic: Diagnostic): void => void reported.push(diagnostic);

  // Search is indexed in another process, and bodies and charts are made in another thread, while this one sets pages.
  progress('plan');
  const search = searchFiles(loaded.notebook, cache).catch((error: Error) => {
    report(partFailed(WHOLE_SITE, 'search', error.message));
    return [];
  });
  await setImmediate();
  const site = openSite(loaded, { cache, jobs, report });
  notes.forEach(site.content.order);

  progress('check');
  const findings = site.findings();

  const ledger = await writeSite(
    out,
    async ({ put, keep }) => {
      const add = async ({ key, make }: Recipe, place: Place): Promise<void> => {
        if (key && keep(key)) return;
        for (const path of put(await make(), key)) report(urlTaken(place, path));
        // Lets the lock renew itself.
        await setImmediate();
      };

      for (const [index, page] of site.pages.entries()) {
        progress('pages', index, site.pages.length);
        await add(await pageRecipe(page, site), site.placeOf(page.url));
      }
      for (const [index, bundle] of site.bundles.entries()) {
        progress('data', index, site.bundles.length);
        await add(await bundle.recipe(), bundle.place);
      }
      await add({ make: () => themeFiles(site.needs) }, WHOLE_SITE);
      progress('search');
      await add({ make: () => search }, WHOLE_SITE);
      progress('write');
    },
    last,
  );

  const charts = await Promise.all(notes.map((note) => site.content.charts(note)));
  return {
    ledger,
    whole: !reported.some(({ rule }) => rule === 'render'),
    report: {
      notes: notes.length,
      tables: notes.reduce((count, note) => count + note.tables.length, 0),
      charts: charts.flat().length,
      diagnostics: applyRules([...findings, ...reported], inputs.config.rules),
    },
  };
}

/** A page depends on its data alone. Equal data may encode differently, which costs a rendering and nothing else. */
async function pageRecipe(page: Site['pages'][number], { content }: Site): Promise<Recipe> {
  const data = await page.load(content);
  return { key: keyOf(encode(data)), make: async () => [{ path: fileOf(page.url), content: await renderPage(data) }] };
}
