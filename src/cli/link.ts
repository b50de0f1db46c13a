import { Command } from 'commander';
import { UserError } from '../model/diagnostic.ts';
import { NO_SITE } from '../model/messages/review.ts';
import { openCache } from '../pipeline/cache/open.ts';
import { loadNotebook } from '../pipeline/load.ts';
import { siteContent } from '../pipeline/page-content.ts';
import { localJobs } from '../pipeline/jobs/jobs.ts';
import { snippet } from '../render/share/snippet.ts';
import { configOption, DIR_HELP, notesFolder, siteOption } from './command.ts';
import { findTarget } from './link/target.ts';

interface Flags {
  dir?: string;
  config?: string;
  site?: string;
}

export const command = new Command('link')
  .description('print Markdown that links a session, table or chart in a pull request')
  .argument('<NOTE-OR-LABEL>', "a note's path or a session's label, with #ANCHOR for a heading, table or chart")
  .option('--dir <DIR>', DIR_HELP)
  .addOption(siteOption())
  .addOption(configOption())
  .action(async (typed: string, { dir: given, config, site }: Flags) => {
    const dir = notesFolder(given);
    // Never saved: that would keep this note's charts alone.
    const cache = openCache(dir, undefined);
    const loaded = await loadNotebook({ dir, config, site, cache });
    const { notebook } = loaded;
    const { note, anchor } = findTarget(notebook, typed, dir);
    if (notebook.site === null) throw new UserError(NO_SITE);

    // A chart that cannot be drawn is left out here as on the site, where `build` reports it.
    const charts = await siteContent(loaded, { cache, jobs: localJobs(), report: () => {} }).charts(note);
    process.stdout.write(snippet(notebook, { path: note.path, anchor }, charts, notebook.site));
  });
