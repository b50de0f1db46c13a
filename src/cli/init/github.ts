import { join } from 'node:path';
import { githubWorkflow } from './github-workflow.ts';
import { packageForCi } from './package.ts';
import { requireFree, type InitFlags, type Plan } from './plan.ts';
import { checkedBranch, defaultBranch, projectOf } from './project.ts';

export async function planGithub(given: string | undefined, flags: InitFlags): Promise<Plan> {
  const { root, notes, scope, needs } = await projectOf(given);
  const path = join(root, '.github/workflows/cyclebook.yml');
  requireFree(path);
  const branch = checkedBranch(root, flags.branch ?? defaultBranch(root));
  const apart = branch !== defaultBranch(root);
  const admit = `Open Settings → Environments → github-pages, and add ${branch} to the deployment branches. Until then GitHub lets only the default branch deploy.`;
  const { spec, files } = packageForCi(flags.package, root);
  return {
    scope,
    files: [{ path, content: githubWorkflow({ notes, spec, branch, apart, needs, site: flags.site }) }, ...files],
    steps: [
      'On GitHub, open Settings → Pages and set Source to "GitHub Actions".',
      ...(apart ? [admit] : []),
      `Commit what was written and push it. Each push to ${branch} then publishes the site.`,
      "Add the site's address to cyclebook.yaml as `site: https://…`, so that `cyclebook link` knows it.",
    ],
    warnings: [
      'A Pages site is public even when its repository is private, unless GitHub Enterprise restricts it. For results that must stay inside, use `--ci hook`.',
    ],
  };
}
