import { join } from 'node:path';
import { githubWorkflow } from './github-workflow.ts';
import { packageForCi } from './package.ts';
import { requireFree, type InitFlags, type Plan } from './plan.ts';
import { checkedBranch, defaultBranch, projectOf } from './project.ts';

export function planGithub(dir: string, flags: InitFlags): Plan {
  const { root, notes } = projectOf(dir);
  const path = join(root, '.github/workflows/cyclebook.yml');
  requireFree(path);
  const branch = checkedBranch(root, flags.branch ?? defaultBranch(root));
  const { spec, files } = packageForCi(flags.package, root);
  return {
    files: [{ path, content: githubWorkflow({ notes, spec, branch, site: flags.site }) }, ...files],
    steps: [
      'On GitHub, open Settings → Pages and set Source to "GitHub Actions".',
      `Commit what was written and push it. Each push to ${branch} then publishes the site.`,
      "Add the site's address to cyclebook.yaml as `site: https://…`, so that `cyclebook link` knows it.",
    ],
    warnings: [
      'A Pages site is public even when its repository is private, unless GitHub Enterprise restricts it. For results that must stay inside, use `--ci hook`.',
    ],
  };
}
