import { join } from 'node:path';
import { INSTALL_FLAGS, packageForCi } from './package.ts';
import { isTaken, requireFree, type InitFlags, type Plan } from './plan.ts';
import { checkedBranch, projectOf } from './project.ts';
import { yamlString } from './quote.ts';

const MAIN_FILE = '.gitlab-ci.yml';
const INCLUDED_FILE = '.gitlab/cyclebook.yml';

interface JobSettings {
  notes: string;
  spec: string;
  branch: string | undefined;
  site: string | undefined;
  /** A runner fetches LFS files unasked, but not these. */
  submodules: boolean;
}

/** GitLab expands `$NAME` within a variable's value, and reads `$$` as a dollar sign. */
const variable = (text: string, what: string): string => yamlString(text, what).replaceAll('$', () => '$$');

/** It publishes a folder of its own, since many repositories already have a `public/`. */
function gitlabJob({ notes, spec, branch, site, submodules }: JobSettings): string {
  const named = [
    branch && `\n    CYCLEBOOK_BRANCH: ${variable(branch, 'The name of the branch')}`,
    site && `\n    CYCLEBOOK_SITE: ${variable(site, 'The address of the site')}`,
    submodules ? '\n    GIT_SUBMODULE_STRATEGY: recursive' : '',
  ].join('');
  // CI_PAGES_URL is never a custom domain, so the config's `site` stands over it.
  const address = site ? '--site "$CYCLEBOOK_SITE"' : '--default-site "$CI_PAGES_URL"';
  return `# Publishes the performance notes to GitLab Pages. It needs GitLab 17.9 or later.
cyclebook-pages:
  stage: deploy
  needs: []
  image: node:24
  inherit:
    default: [tags] # not the scripts and services that the other jobs share
  variables:
    GIT_DEPTH: "0" # dates and redirects come from the history
    NOTES: ${variable(notes, 'The name of the notes folder')}
    CYCLEBOOK_PACKAGE: ${variable(spec, 'The package')}${named}
  rules:
    - if: $CI_COMMIT_BRANCH == ${branch ? '$CYCLEBOOK_BRANCH' : '$CI_DEFAULT_BRANCH'}
  resource_group: cyclebook-pages
  cache:
    key: cyclebook
    paths: [.cyclebook-cache]
  script:
    - tool=$(mktemp -d)
    - npm install --prefix "$tool" ${INSTALL_FLAGS.join(' ')} -- "$CYCLEBOOK_PACKAGE"
    - PATH="$tool/node_modules/.bin:$PATH"
    - cyclebook build "$NOTES" --out cyclebook-site --cache .cyclebook-cache ${address}
  pages:
    publish: cyclebook-site
  artifacts:
    paths: [cyclebook-site]
`;
}

export async function planGitlab(given: string | undefined, flags: InitFlags): Promise<Plan> {
  const { root, notes, scope, needs } = await projectOf(given);
  const included = isTaken(join(root, MAIN_FILE));
  const path = join(root, included ? INCLUDED_FILE : MAIN_FILE);
  requireFree(path);
  const branch = flags.branch && checkedBranch(root, flags.branch);
  const { spec, files } = packageForCi(flags.package, root);
  const include = `Add \`include: { local: ${INCLUDED_FILE} }\` to ${MAIN_FILE}. If that file lists its \`stages\`, one must be \`deploy\`.`;
  return {
    scope,
    files: [
      { path, content: gitlabJob({ notes, spec, branch, site: flags.site, submodules: needs.submodules }) },
      ...files,
    ],
    steps: [
      ...(included ? [include] : []),
      `Commit what was written and push it. Each push to ${branch ?? 'the default branch'} then publishes the site.`,
      "Find the site's address under Deploy → Pages, and add it to cyclebook.yaml as `site: https://…`.",
    ],
    warnings: ['Who can read a Pages site is set apart from the repository: see Settings → General → Visibility.'],
  };
}
