import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { Command } from 'commander';
import { UserError } from '../model/diagnostic.ts';
import { NOT_BARE } from '../model/messages/publish.ts';
import { siteOption } from './command.ts';
import { publish } from './post-receive/publish.ts';
import { isBare, publishedBranch, tipOf } from './post-receive/repository.ts';

interface Flags {
  out: string;
  branch?: string;
  site?: string;
}

/** What the hook of `init --ci hook` runs. Nobody types it, so it is left out of the help. */
export const command = new Command()
  .command('post-receive', { hidden: true })
  .description('rebuild the site of the bare repository in the current folder')
  .argument('[DIR]', 'the notes, within the pushed tree')
  .requiredOption('--out <DIR>', 'the path that the web server serves')
  .option('--branch <NAME>', 'the branch to publish (default: the default branch)')
  .addOption(siteOption())
  .action(async (notes: string | undefined, { out, branch: named, site }: Flags) => {
    const repository = process.cwd();
    if (!isBare(repository)) throw new UserError(NOT_BARE);
    // The site is published even if the pusher has hung up.
    process.stderr.on('error', () => {});

    // Git gives a line for each pushed ref: the old commit, the new one, and the name.
    const input = process.stdin.isTTY ? '' : await text(process.stdin);
    const pushed = input.split('\n').flatMap((line) => line.split(' ')[2] ?? []);
    const branch = named ?? publishedBranch(repository);
    const force = pushed.length === 0;
    if (!force && !pushed.includes(`refs/heads/${branch}`) && tipOf(repository, branch)) return;
    process.exitCode = (await publish({ repository, branch, notes, out: resolve(out), site, force })) ? 0 : 1;
  });
