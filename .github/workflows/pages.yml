# Publishes the sample notebook to GitHub Pages, and reviews the pull requests that change it.
# It is the workflow of `cyclebook init --ci github`, except that Cyclebook is compiled from this checkout,
# so that every pull request can change the site.
name: Cyclebook

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions: {}

# One deployment at a time, never cut short. A new push to a pull request replaces its run.
concurrency:
  group: cyclebook-${{ github.event.pull_request.number || 'pages' }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  NOTES: content

jobs:
  build:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # dates, redirects and the merge base come from the history
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - uses: actions/cache@v6
        with:
          path: ${{ runner.temp }}/cyclebook-cache
          key: cyclebook-${{ github.sha }}
          restore-keys: cyclebook-
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: node lib/cyclebook.js build "$NOTES" --out "$RUNNER_TEMP/site" --cache "$RUNNER_TEMP/cyclebook-cache" --site "$SITE"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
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
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # dates, redirects and the merge base come from the history
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - uses: actions/cache@v6
        with:
          path: ${{ runner.temp }}/cyclebook-cache
          key: cyclebook-${{ github.sha }}
          restore-keys: cyclebook-
      - id: pages
        uses: actions/configure-pages@v6
        continue-on-error: true # until Pages is switched on, the comment has no links
      - name: Check the notes
        run: node lib/cyclebook.js check "$NOTES" --format github
      - name: Comment on what changed
        if: ${{ !cancelled() }}
        env:
          GITHUB_TOKEN: ${{ github.token }}
          SITE: ${{ steps.pages.outputs.base_url }}
        run: node lib/cyclebook.js diff "$NOTES" --base "origin/$GITHUB_BASE_REF" --comment ${SITE:+--site "$SITE"}
      - name: Build a preview
        if: ${{ !cancelled() }}
        run: node lib/cyclebook.js build "$NOTES" --out "$RUNNER_TEMP/site" --cache "$RUNNER_TEMP/cyclebook-cache"
      - name: Pack it, since an artifact refuses some marks in file names
        if: ${{ !cancelled() }}
        run: tar -czf "$RUNNER_TEMP/site.tar.gz" -C "$RUNNER_TEMP" site
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: cyclebook-site
          path: ${{ runner.temp }}/site.tar.gz
          retention-days: 14
