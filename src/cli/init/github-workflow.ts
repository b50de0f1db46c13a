import { INSTALL_FLAGS } from './package.ts';
import type { Project } from './project.ts';
import { yamlString } from './quote.ts';

export interface WorkflowSettings {
  notes: string;
  spec: string;
  branch: string;
  /** Whether `branch` is not the default one. */
  apart?: boolean;
  needs?: Project['needs'];
  /** Stands over the address that Pages reports. */
  site?: string | undefined;
}

/** An expression that GitHub evaluates. None of them reaches a shell but through the environment. */
const value = (expression: string): string => `\${{ ${expression} }}`;

const checkout = (needs: WorkflowSettings['needs']): string => `      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # dates, redirects and the merge base come from the history
          persist-credentials: false
          lfs: ${needs?.lfs ?? false} # true if notes or their images are in Git LFS
          submodules: ${needs?.submodules ? 'recursive' : false} # recursive if notes are in one`;

/** `when` is a line that is added to each step. */
const setUp = (when = ''): string => `      - uses: actions/setup-node@v7${when}
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install Cyclebook, apart from the repository's own packages${when}
        run: |
          npm install --prefix "$RUNNER_TEMP/cyclebook" ${INSTALL_FLAGS.join(' ')} -- "$CYCLEBOOK_PACKAGE"
          echo "$RUNNER_TEMP/cyclebook/node_modules/.bin" >> "$GITHUB_PATH"
      - uses: actions/cache@v6${when}
        with:
          path: ${value('runner.temp')}/cyclebook-cache
          key: cyclebook-${value('github.sha')}
          restore-keys: cyclebook-`;

/** A `paths` filter would leave a required check pending, and an earlier comment standing after its change is withdrawn. */
const END_EARLY = `      - id: notes
        name: End here if no note changed, and no earlier comment says that one did
        env:
          GH_TOKEN: ${value('github.token')}
          PULL: ${value('github.event.pull_request.number')}
        run: |
          if git --literal-pathspecs diff --quiet "origin/$GITHUB_BASE_REF...HEAD" -- "$NOTES" .cyclebook .github/workflows/cyclebook.yml &&
            comments=$(gh api --paginate "repos/$GITHUB_REPOSITORY/issues/$PULL/comments" --jq '.[].body') &&
            [[ $comments != *'<!-- cyclebook diff: '* ]]; then
            echo 'No note changed.'
          else
            echo changed=true >> "$GITHUB_OUTPUT"
          fi`;

const IF_CHANGED = '\n        if: steps.notes.outputs.changed';
/** Also after a step that failed. */
const EVEN_SO = `\n        if: ${value('!cancelled() && steps.notes.outputs.changed')}`;

const BUILD = 'cyclebook build "$NOTES" --out "$RUNNER_TEMP/site" --cache "$RUNNER_TEMP/cyclebook-cache"';

export function githubWorkflow({ notes, spec, branch, apart, needs, site }: WorkflowSettings): string {
  const address = site ? yamlString(site, 'The address of the site') : value('steps.pages.outputs.base_url');
  // In a branch filter, these two are wildcards.
  const filter = yamlString(branch.replace(/[+!]/g, '\\$&'), 'The name of the branch');
  const links = apart
    ? `\n  CYCLEBOOK_BRANCH: ${yamlString(branch, 'The name of the branch')} # for links to sources`
    : '';
  const admitted = apart ? ' # it must admit this branch: see Settings → Environments' : '';
  return `# Publishes the performance notes to GitHub Pages, and reviews the pull requests that change them.
name: Cyclebook

on:
  push:
    branches: [${filter}]
  pull_request:
  workflow_dispatch:

permissions: {}

# One deployment at a time, never cut short. A new push to a pull request replaces its run.
concurrency:
  group: cyclebook-${value("github.event.pull_request.number || 'pages'")}
  cancel-in-progress: ${value("github.event_name == 'pull_request'")}

env:
  NOTES: ${yamlString(notes, 'The name of the notes folder')}
  CYCLEBOOK_PACKAGE: ${yamlString(spec, 'The package')}${links}

jobs:
  build:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
${checkout(needs)}
${setUp()}
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site
        env:
          SITE: ${address}
        run: ${BUILD} --site "$SITE"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${value('runner.temp')}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages${admitted}
      url: ${value('steps.deployment.outputs.page_url')}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  review:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
      pull-requests: write
    steps:
${checkout(needs)}
${END_EARLY}
${setUp(IF_CHANGED)}
      - id: pages${IF_CHANGED}
        uses: actions/configure-pages@v6
        continue-on-error: true # until Pages is switched on, the comment has no links
      - name: Check the notes${IF_CHANGED}
        run: cyclebook check "$NOTES" --format github
      - name: Comment on what changed${EVEN_SO}
        env:
          GITHUB_TOKEN: ${value('github.token')}
          SITE: ${address}
        run: cyclebook diff "$NOTES" --base "origin/$GITHUB_BASE_REF" --comment \${SITE:+--site "$SITE"}
      - name: Build a preview${EVEN_SO}
        run: ${BUILD}
      - name: Pack it, since an artifact refuses some marks in file names${EVEN_SO}
        run: tar -czf "$RUNNER_TEMP/site.tar.gz" -C "$RUNNER_TEMP" site
      - uses: actions/upload-artifact@v7${EVEN_SO}
        with:
          name: cyclebook-site
          path: ${value('runner.temp')}/site.tar.gz
          retention-days: 14
`;
}
