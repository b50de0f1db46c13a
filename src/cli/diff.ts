import { UserError } from '../model/diagnostic.ts';
import { gitCannotRead } from '../model/messages/git.ts';
import { compareWithBase } from '../pipeline/base.ts';
import { openCache } from '../pipeline/cache/open.ts';
import { boundsOf } from '../read/bounds.ts';
import { gitRefusal } from '../read/run-git.ts';
import { reportMarkdown } from '../review/report.ts';
import { exitCodeFor, notebookCommand, notesFolder, siteOption } from './command.ts';
import { pullRequestOf } from './diff/actions.ts';
import { printProblems } from './report.ts';

interface Flags {
  base: string;
  config?: string;
  site?: string;
  comment?: boolean;
}

export const command = notebookCommand('diff', 'print what the working tree changes in the notes, as Markdown')
  .requiredOption('--base <REF>', 'the branch or commit that the change will be merged into')
  .addOption(siteOption())
  .option('--comment', 'in GitHub Actions: keep the report in one comment, and in the job summary')
  .action(async (given: string | undefined, { base, config, site, comment }: Flags) => {
    const dir = notesFolder(given);
    const pull = comment ? pullRequestOf(process.env) : null;
    const { root, inRepository } = boundsOf(dir);
    const refusal = inRepository && gitRefusal(root);
    if (refusal) throw new UserError(gitCannotRead(refusal));
    const comparison = await compareWithBase({ dir, config, site, base, cache: openCache(dir, undefined) });
    process.stdout.write(reportMarkdown(comparison.review));

    // The report has the new warnings. An error is told even when it is old, since it sets the exit code.
    const errors = comparison.diagnostics.filter(({ severity }) => severity === 'error');
    printProblems(errors, dir);
    const delivered = !pull || (await (await import('./diff/comment.ts')).publishReview(comparison, pull));
    process.exitCode = delivered ? exitCodeFor(errors) : 1;
  });
