import { yamlString } from './quote.ts';

export interface WorkflowSettings {
  notes: string;
  spec: string;
  branch: string;
  /** Stands over the address that Pages reports. */
  site?: string | undefined;
}

/** An expression that GitHub evaluates. None of them reaches a shell but through the environment. */
const value = (expression: string): string => `\${{ ${expression} }}`;

const SET_UP = `      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # dates, redirects and the merge base come from the history
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install Cyclebook, apart from the repository's own packages
        run: |
          npm install --prefix "$RUNNER_TEMP/cyclebook" --no-audit --no-fund -- "$CYCLEBOOK_PACKAGE"
          echo "$RUNNER_TEMP/cyclebook/node_modules/.bin" >> "$GITHUB_PATH"
      - uses: actions/cache@v6
        with:
          path: ${value('runner.temp')}/cyclebook-cache
          key: cyclebook-${value('github.sha')}
          restore-keys: cyclebook-`;

const BUILD = 'cyclebook build "$NOTES" --out "$RUNNER_TEMP/site" --cache "$RUNNER_TEMP/cyclebook-cache"';

export function githubWorkflow({ notes, spec, branch, site }: WorkflowSettings): string {
  const address = site ? yamlString(site, 'The address of the site') : value('steps.pages.outputs.base_url');
  // In a branch filter, these two are wildcards.
  const filter = yamlString(branch.replace(/[+!]/g, '\\$&'), 'The name of the branch');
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
  CYCLEBOOK_PACKAGE: ${yamlString(spec, 'The package')}

jobs:
  build:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
${SET_UP}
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
      name: github-pages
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
${SET_UP}
      - id: pages
        uses: actions/configure-pages@v6
        continue-on-error: true # until Pages is switched on, the comment has no links
      - name: Check the notes
        run: cyclebook check "$NOTES" --format github
      - name: Comment on what changed
        if: ${value('!cancelled()')}
        env:
          GITHUB_TOKEN: ${value('github.token')}
          SITE: ${address}
        run: cyclebook diff "$NOTES" --base "origin/$GITHUB_BASE_REF" --comment \${SITE:+--site "$SITE"}
      - name: Build a preview
        if: ${value('!cancelled()')}
        run: ${BUILD}
      - if: ${value('!cancelled()')}
        uses: actions/upload-artifact@v7
        with:
          name: cyclebook-site
          path: ${value('runner.temp')}/site
          retention-days: 14
`;
}
