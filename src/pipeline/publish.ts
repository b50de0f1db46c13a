import type { Diagnostic } from '../model/diagnostic.ts';
import { partFailed } from '../model/messages/write.ts';
import type { Ledger } from '../write/ledger.ts';
import { ignoresCase } from '../write/lock.ts';
import { writeSite } from '../write/output.ts';
import type { Cache } from './cache/cache.ts';
import { applyRules } from './diagnostics.ts';
import { fill } from './fill.ts';
import type { Inputs } from './inputs.ts';
import type { Jobs } from './jobs/jobs.ts';
import { analyse } from './load.ts';
import type { Progress } from './progress.ts';
import { searchFiles } from './search.ts';
import { openSite, WHOLE_SITE, withoutTwins } from './site.ts';

interface Options {
  out: string;
  cache: Cache;
  jobs: Jobs;
  progress: Progress;
}

export interface BuildReport {
  notes: number;
  tables: number;
  charts: number;
  diagnostics: Diagnostic[];
}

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

  // Search is indexed in another process, and bodies and charts are made in other threads, while this one sets pages.
  progress('plan');
  const site = openSite(loaded, { cache, jobs, report });
  await site.content.orderAll();
  const search = searchFiles(loaded.notebook, cache).catch((error: Error) => {
    report(partFailed(WHOLE_SITE, 'search', error.message));
    return [];
  });

  progress('check');
  const findings = site.findings();

  const ledger = await writeSite(
    out,
    (output) => fill(output, { site: ignoresCase(out) ? withoutTwins(site) : site, search, progress, report }),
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
