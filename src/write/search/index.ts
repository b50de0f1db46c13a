import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { getPriority, setPriority, tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { compareText } from '../../text/order.ts';
import type { OutputFile } from '../../model/output.ts';
import { SEARCH_FOLDER, type SearchRecord } from '../../model/search.ts';
import { pagefindBinary } from './binary.ts';
import { recordHtml } from './html.ts';

/** Pagefind's own interfaces, its highlighter and its fallback module, none of which the search page loads. */
const UNUSED = /^(?:pagefind-(?:[a-z-]*ui|highlight)\.|wasm\.unknown\.)/;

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

async function runPagefind(binary: string, folder: string): Promise<void> {
  // One language gives one index, which every search then covers. `toIndexText` sees to Chinese and Japanese.
  const options = ['--site', 'pages', '--output-path', 'index', '--force-language', 'en', '--silent'];
  // Pagefind also takes options from the environment, and those are meant for some other site.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('PAGEFIND_')));
  try {
    const running = promisify(execFile)(binary, options, { cwd: folder, env, windowsHide: true });
    yieldToPages(running.child.pid);
    await running;
  } catch (cause) {
    throw new Error(`Pagefind failed: ${(cause as Error).message.trim()}`, { cause });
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

/**
 * Runs Pagefind's binary over a temporary folder. Its Node API would send each record through a pipe, and so would stand
 * still whenever this thread is busy rendering.
 */
export async function buildSearchIndex(records: SearchRecord[]): Promise<OutputFile[]> {
  if (records.length === 0) return [];
  const binary = pagefindBinary();
  const folder = mkdtempSync(join(tmpdir(), 'cyclebook-search-'));
  try {
    writePages(records, join(folder, 'pages'));
    await runPagefind(binary, folder);
    return readIndex(join(folder, 'index'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
