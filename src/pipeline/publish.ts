import { setImmediate } from 'node:timers/promises';
import type { Diagnostic, Place } from '../model/diagnostic.ts';
import { partFailed, urlTaken } from '../model/messages/write.ts';
import type { OutputFile } from '../model/output.ts';
import { fileOf } from '../model/url.ts';
import { writeSite } from '../write/output.ts';
import type { BuildOptions, BuildReport } from './build.ts';
import { applyRules } from './diagnostics.ts';
import type { Inputs } from './inputs.ts';
import { analyse } from './load.ts';
import { searchFiles } from './search.ts';
import { openSite } from './site.ts';
import { themeFiles } from './theme.ts';

type Options = Required<Pick<BuildOptions, 'out' | 'cache' | 'painter' | 'progress'>>;

export interface Published {
  report: BuildReport;
  written: string[];
  /** False when some part failed that may well work next time. */
  whole: boolean;
}

export async function publish(inputs: Inputs, { out, cache, painter, progress }: Options): Promise<Published> {
  if (cache.isEmpty('drawings')) painter.warmUp();
  const loaded = await analyse(inputs, { cache, progress });
  const notes = [...loaded.notebook.notes.values()];
  const reported: Diagnostic[] = [];
  const report = (diagnostic: Diagnostic): void => void reported.push(diagnostic);
  const site = openSite(loaded, { cache, painter, report });

  // Search is indexed in another process and charts are drawn in another thread, while this one renders pages.
  progress('plan');
  const search = searchFiles(loaded.notebook, cache).catch((error: Error) => {
    report(partFailed(site.home, 'search', error.message));
    return [];
  });
  const charts = Promise.all(notes.map((note) => site.content.charts(note)));

  progress('check');
  const findings = site.findings();

  const written = await writeSite(out, async (put) => {
    const putAll = (files: OutputFile[], place: Place): void => {
      for (const file of files) if (!put(file)) report(urlTaken(place, file.path));
    };

    for (const [index, page] of site.pages.entries()) {
      progress('pages', index, site.pages.length);
      putAll([{ path: fileOf(page.url), content: await site.render(page) }], site.placeOf(page.url));
      await setImmediate();
    }
    for (const [index, bundle] of site.bundles.entries()) {
      progress('data', index, site.bundles.length);
      putAll(await bundle.files(), bundle.place);
      await setImmediate();
    }
    putAll(await themeFiles(site.needs), site.home);
    progress('search');
    putAll(await search, site.home);
    progress('write');
  });

  return {
    written,
    whole: !reported.some(({ rule }) => rule === 'render'),
    report: {
      notes: notes.length,
      tables: notes.reduce((count, note) => count + note.tables.length, 0),
      charts: (await charts).flat().length,
      diagnostics: applyRules([...findings, ...reported], inputs.config.rules),
    },
  };
}
