import { build } from '../pipeline/build.ts';
import type { BuildReport } from '../pipeline/publish.ts';
import { openCache } from '../pipeline/cache/open.ts';
import { workerJobs } from '../pipeline/jobs/remote.ts';
import { exitCodeFor, notebookCommand, notesFolder, parseSite, siteOption, strictOption } from './command.ts';
import { terminalProgress, timedProgress } from './progress.ts';
import { printProblems } from './report.ts';
import { countOf, displayPath, printable } from './terminal.ts';

interface Flags {
  config?: string;
  out: string;
  site?: string;
  defaultSite?: string;
  strict?: boolean;
  cache?: string | false;
}

export const command = notebookCommand('build', 'write the site')
  .option('--out <DIR>', 'where to write it', 'dist')
  .addOption(siteOption())
  .option('--default-site <URL>', 'the same, but only if the config has no site', parseSite)
  .addOption(strictOption())
  .option('--cache <DIR>', 'where to keep the cache (default: your cache folder)')
  .option('--no-cache', 'neither read nor write a cache')
  .action(async (given: string | undefined, { config, out, site, defaultSite, strict, cache }: Flags) => {
    const dir = notesFolder(given);
    const jobs = workerJobs();
    const terminal = terminalProgress(process.stderr);
    const { progress, end } = timedProgress(terminal.progress);
    let report: BuildReport;
    try {
      report = await build({ dir, config, site, defaultSite, out, cache: openCache(dir, cache), jobs, progress });
    } finally {
      terminal.clear();
      end();
      await jobs.close();
    }
    printProblems(report.diagnostics, dir);
    process.stdout.write(`${summary(report, out)}\n`);
    process.exitCode = exitCodeFor(report.diagnostics, strict);
  });

function summary({ notes, tables, charts, diagnostics }: BuildReport, out: string): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const warnings = diagnostics.filter(({ severity }) => severity === 'warning').length;
  const counts = [
    countOf(notes, 'note'),
    countOf(tables, 'table'),
    countOf(charts, 'chart'),
    countOf(warnings, 'warning'),
  ];
  if (errors > 0) counts.push(countOf(errors, 'error'));
  return `${counts.join(', ')} in ${process.uptime().toFixed(1)} s → ${printable(displayPath(out))}`;
}
