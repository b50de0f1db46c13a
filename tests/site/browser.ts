/** Builds a site, serves it under a sub-path on loopback, and opens it in Chromium. */
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { describe, onTestFinished } from 'vitest';
import { afterFile } from '../support/after-file.ts';
import { cyclebook } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';

const BASE_PATH = '/team/kernels/';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
/** Chromium draws its own toolbar as web pages, anew for each test's window, which costs as much as the test. */
const TOOLBAR = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  'InitialWebUI',
  'WebUIReloadButton',
  'SpareRendererForSitePerProcess',
];
/** Playwright turns these off too, but the last list is the one that holds. */
const UNWANTED = [
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'Translate',
];
const FLAGS = [
  `--disable-features=${[...TOOLBAR, ...UNWANTED].join()}`,
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
const MISSING =
  'No Chromium was found. Install it (apt install chromium), or set CYCLEBOOK_CHROMIUM to the path of Chrome or Chromium.';

const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = process.env.CYCLEBOOK_CHROMIUM || onPath.find((path) => existsSync(path));

let launched;

function launch() {
  afterFile(async () => {
    const browser = launched;
    launched = undefined;
    await (await browser).close();
  });
  return chromium.launch({ executablePath, args: FLAGS });
}

/** Like `describe`. Without Chromium its tests are skipped, or fail under CYCLEBOOK_REQUIRE_BROWSER=1. */
export function describeInBrowser(name, tests) {
  if (!executablePath && process.env.CYCLEBOOK_REQUIRE_BROWSER === '1') throw new Error(MISSING);
  if (!executablePath) process.stderr.write(`Skipped "${name}". ${MISSING}\n`);
  describe.skipIf(!executablePath)(`${name}`, () => {
    tests();
  });
}

/** `notes` is a folder, or { path: content }. Gives the output folder. */
export async function buildSite(notes, args = []) {
  const out = folderWith();
  const dir = typeof notes === 'string' ? notes : folderWith(notes);
  const { code, stderr } = await cyclebook(['build', dir, '--out', out, '--no-cache', ...args]);
  if (code !== 0) throw new Error(`The build failed:\n${stderr}`);
  return out;
}

/** Gives { url, out, open(path, options) }. As a static host does, it answers a missing page with 404.html. */
export async function serveSite(notes, args = []) {
  const out = await buildSite(notes, args);
  const files = sirv(out, { dev: true });
  const server = createServer((request, response) => {
    const missing = () =>
      response.writeHead(404, { 'content-type': 'text/html' }).end(readFileSync(join(out, '404.html')));
    if (!request.url.startsWith(BASE_PATH)) return missing();
    // Left to itself, sirv would answer `notes/index/` with `notes/index.html`.
    request.url = request.url.slice(BASE_PATH.length - 1).replace(/\/(?=\?|$)/, '/index.html');
    files(request, response, missing);
  });
  afterFile(() => server.close());
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}${BASE_PATH}`;
  return { url, out, open: (path = '', options = {}) => open(url, path, options) };
}

/**
 * Gives a Playwright page, closed after the test. `options` are those of a browser context. `page.problems` gathers
 * console errors, uncaught errors, dialogs, and requests to other hosts, all of which are blocked.
 */
export async function open(root, path, options = {}) {
  launched ??= launch();
  const context = await (await launched).newContext({ viewport: { width: 1280, height: 900 }, ...options });
  onTestFinished(() => context.close());
  const problems = [];
  await context.route(
    (url) => url.origin !== new URL(root).origin,
    (route) => {
      problems.push(`request to ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  page.on(
    'console',
    (message) => message.type() === 'error' && problems.push(`${message.text()} (${message.location().url})`),
  );
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('dialog', (dialog) => {
    problems.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  await page.goto(root + path);
  return Object.assign(page, { problems });
}

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** What axe finds against WCAG 2.2 AA, a line for each element. */
export async function accessibilityViolations(page) {
  await page.addScriptTag({ path: AXE });
  return page.evaluate(async () => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  });
}
