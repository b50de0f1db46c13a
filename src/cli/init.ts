import { Command, Option } from 'commander';
import { UserError } from '../model/diagnostic.ts';
import { hookOnly } from '../model/messages/publish.ts';
import { siteOption } from './command.ts';
import { planGithub } from './init/github.ts';
import { planGitlab } from './init/gitlab.ts';
import { planHook } from './init/hook.ts';
import { writeNewFiles, type InitFlags, type Plan } from './init/plan.ts';
import { displayPath, printable } from './terminal.ts';

export const command = new Command('init')
  .description('publish the site on every push')
  .argument(
    '[DIR]',
    'the notes to publish; `.` for the whole repository (default: content, or the subfolder that you are in)',
  )
  .addOption(
    new Option('--ci <KIND>', 'a Pages workflow or job, or a hook in a bare repository')
      .choices(['github', 'gitlab', 'hook'])
      .makeOptionMandatory(),
  )
  .option('--package <SPEC>', 'a git URL or tarball to install Cyclebook from (default: this copy)')
  .option('--branch <NAME>', 'the branch to publish (default: the default branch)')
  .addOption(siteOption())
  .option('--out <DIR>', 'for a hook: the path that the web server serves (default: cyclebook/site in the repository)')
  .action(async (given: string | undefined, flags: InitFlags) => {
    const { scope, files, steps, warnings } = await planFor(given, flags);
    const lines = [
      ...writeNewFiles(files).map(({ path }) => `Wrote ${displayPath(path)}`),
      '',
      scope,
      '',
      'Left to do:',
      ...steps.map((step, index) => `  ${index + 1}. ${step}`),
      ...warnings.flatMap((warning) => ['', warning]),
    ];
    process.stdout.write(`${lines.map(printable).join('\n')}\n`);
  });

function planFor(given: string | undefined, flags: InitFlags): Promise<Plan> {
  if (flags.ci === 'hook') return planHook(given, flags);
  if (flags.out !== undefined) throw new UserError(hookOnly('--out'));
  return (flags.ci === 'github' ? planGithub : planGitlab)(given, flags);
}
