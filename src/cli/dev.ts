import { setTimeout } from 'node:timers/promises';
import { InvalidArgumentError } from 'commander';
import type { Diagnostic } from '../model/diagnostic.ts';
import { reasonOf } from '../model/messages/write.ts';
import { workerJobs } from '../pipeline/jobs/remote.ts';
import type { Preview } from '../pipeline/preview.ts';
import { notebookCommand, notesFolder } from './command.ts';
import { livePreview, type LivePreview } from './dev/live.ts';
import { serve, type DevServer } from './dev/server.ts';
import { printProblems } from './report.ts';
import { countOf, printable } from './terminal.ts';

/** Checking holds the thread, so it waits until the browser has had its page. */
const CHECK_AFTER_MS = 1000;

export const command = notebookCommand('dev', 'serve the site on this machine, and reload it on every save')
  .option('--port <PORT>', 'the port to listen on; 0 takes a free one', parsePort, 4321)
  .action(async (given: string | undefined, { config, port }: { config?: string; port: number }) => {
    const dir = notesFolder(given);
    const jobs = workerJobs();
    const reportOn = findingsReporter(dir);
    let server: DevServer | undefined;
    let live: LivePreview | undefined;

    try {
      live = await livePreview({ dir, config }, jobs, (next) => {
        server?.reload();
        void reportOn(next);
      });
      server = await serve(port, live);
    } catch (error) {
      await Promise.all([live?.close(), jobs.close()]);
      throw error;
    }

    await Promise.all([jobs.prepare('markdown'), jobs.prepare('charts')]);
    const preview = await live.current();
    await reportOn(live.current(), 0);
    process.stdout.write(`Serving ${countOf(preview.notes, 'note')} at ${server.url} (Ctrl+C stops)\n`);
  });

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

/** Prints the problems that the last save brought, and not again those that were already there. */
function findingsReporter(dir: string): (next: Promise<Preview>, delay?: number) => Promise<void> {
  const identity = ({ path, message }: Diagnostic): string => `${path}\n${message}`;
  let known = new Set<string>();
  let latest: Promise<Preview>;

  return async (next, delay = CHECK_AFTER_MS) => {
    latest = next;
    try {
      const preview = await next;
      await setTimeout(delay);
      if (latest !== next) return;
      const findings = preview.findings();
      printProblems(
        findings.filter((found) => !known.has(identity(found))),
        dir,
      );
      known = new Set(findings.map(identity));
    } catch (error) {
      process.stderr.write(`error: ${printable(reasonOf(error))}\n`);
    }
  };
}
