import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { packagePath } from '../package.ts';
import { keyOf, NO_CACHE, type Cache } from './cache.ts';
import { diskCache } from './disk.ts';

const UNUSED_FOR_MS = 30 * 24 * 60 * 60 * 1000;

/** Packages whose output is cached. An install may hold other versions of them than ours was compiled with. */
const SHAPING_PACKAGES = ['satteri', 'shiki', 'katex', 'vega', 'vega-lite', 'pagefind', '@resvg/resvg-js'];

/** `choice` is a folder, false for no cache, or undefined for this notebook's folder in the user's cache. */
export function openCache(dir: string, choice: string | false | undefined): Cache {
  if (choice === false) return NO_CACHE;
  return diskCache(choice === undefined ? userCacheFolder(dir) : resolve(choice), cacheVersion());
}

function userCacheFolder(dir: string): string {
  const root = envPaths('cyclebook', { suffix: '' }).cache;
  const own = `notebook-${keyOf(resolve(dir)).slice(0, 16)}`;
  forgetUnusedNotebooks(root, own);
  return join(root, own);
}

function forgetUnusedNotebooks(root: string, own: string): void {
  try {
    for (const name of readdirSync(root)) {
      if (name === own || !name.startsWith('notebook-')) continue;
      if (Date.now() - statSync(join(root, name)).mtimeMs > UNUSED_FOR_MS)
        rmSync(join(root, name), { recursive: true });
    }
  } catch {
    // There is no cache yet, or another build is tidying it.
  }
}

function cacheVersion(): string {
  const buildId = readFileSync(packagePath('lib/build-id'), 'utf8');
  return keyOf(buildId, process.versions.v8, SHAPING_PACKAGES.map(installedManifest));
}

function installedManifest(name: string): string | null {
  const folders = createRequire(packagePath('package.json')).resolve.paths(name) ?? [];
  const manifest = folders.map((folder) => join(folder, name, 'package.json')).find((file) => existsSync(file));
  return manifest ? readFileSync(manifest, 'utf8') : null;
}
