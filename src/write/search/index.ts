import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { getPriority, setPriority, tmpdir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { promisify } from 'node:util';
import { compareText } from '../../text/order.ts';
import type { OutputFile } from '../../model/output.ts';
import { SEARCH_FOLDER, type SearchRecord } from '../../model/search.ts';
import { recordHtml } from './html.ts';

/** Pagefind's own interfaces, its highlighter, its worker and its fallback module, none of which the search page loads. */
const UNUSED = /^(?:pagefind-(?:[a-z-]*ui|highlight|worker)\.|wasm\.unknown\.)/;

function writePages(records: SearchRecord[], folder: string): void {
  mkdirSync(folder);
  records.forEach((record, index) => writeFileSync(join(folder, `${index}.html`), recordHtml(record)));
}

/** The pages take longest, and no other core can help with them. Indexing gets the time that they leave. */
function yieldToPages(pid: number | undefined): void {
  try {
    if (pid) setPriority(pid, Math.min(19, getPriority() + 10));
  } catch {
    // It has ended already, or this system does not allow it.
  }
}

/** The package's own command, which finds the binary. The package exports no path to it. */
const command = (): string =>
  (createRequire(import.meta.url).resolve.paths('pagefind') ?? [])
    .map((folder) => join(folder, 'pagefind/lib/runner/bin.cjs'))
    .find(existsSync) ?? 'pagefind';

async function runPagefind(folder: string): Promise<void> {
  // One language gives one index, which every search then covers. `toIndexText` sees to Chinese and Japanese.
  const options = ['--site', 'pages', '--output-path', 'index', '--force-language', 'en', '--silent'];
  // Pagefind also takes options from the environment. All but the path of its binary are meant for some other site.
  const env = Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) => {
      if (!name.startsWith('PAGEFIND_')) return [[name, value]];
      return value && name.endsWith('BINARY_PATH') ? [[name, resolve(value)]] : [];
    }),
  );
  try {
    const running = promisify(execFile)(process.execPath, [command(), ...options], {
      cwd: folder,
      env,
      windowsHide: true,
    });
    yieldToPages(running.child.pid);
    await running;
  } catch (cause) {
    const said = (cause as { stderr?: string }).stderr?.trim().split('\n', 1)[0];
    throw new Error(
      `Pagefind did not run. Install Cyclebook with its optional dependencies, or check PAGEFIND_BINARY_PATH.${said ? ` It said: ${said}` : ''}`,
      { cause },
    );
  }
}

const readIndex = (folder: string): OutputFile[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.includes('.') && !UNUSED.test(path))
    .map((path) => ({
      path: `${SEARCH_FOLDER}/${path.replaceAll(sep, '/')}`,
      content: readFileSync(join(folder, path)),
    }))
    .toSorted((a, b) => compareText(a.path, b.path));

/** Runs the `pagefind` command over a temporary folder. Its Node API never answers if the binary dies. */
export async function buildSearchIndex(records: SearchRecord[]): Promise<OutputFile[]> {
  if (records.length === 0) return [];
  const folder = mkdtempSync(join(tmpdir(), 'cyclebook-search-'));
  try {
    writePages(records, join(folder, 'pages'));
    await runPagefind(folder);
    return readIndex(join(folder, 'index'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
