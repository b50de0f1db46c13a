import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compareText } from '../text/order.ts';
import type { OutputFile } from '../model/output.ts';
import type { PageData } from '../model/page.ts';
import type { SiteUrl } from '../model/url.ts';
import { splitPage } from '../pages/long-note.ts';
import { packagePath } from './package.ts';

interface Renderer {
  render(page: PageData): Promise<Buffer>;
}

let renderer: Promise<Renderer> | undefined;

/** Renders with the theme that Astro compiled along with the package. */
export async function renderPage(page: PageData): Promise<Buffer> {
  renderer ??= import(/* @vite-ignore */ pathToFileURL(packagePath('lib/theme/server/entry.mjs')).href);
  return (await renderer).render(page);
}

/** The files that a page's data makes, or of those `only` one. */
export async function pageFiles(data: PageData, url: SiteUrl, only?: string): Promise<OutputFile[]> {
  const files: OutputFile[] = [];
  for (const file of splitPage(data, url)) {
    if (only && file.path !== only) continue;
    files.push('page' in file ? { path: file.path, content: await renderPage(file.page) } : file);
  }
  return files;
}

/** Styles, scripts and `public/`, and Mermaid if some note has a diagram. */
export async function themeFiles({ mermaid }: { mermaid: boolean }): Promise<OutputFile[]> {
  const folders = await Promise.all([
    filesOf('lib/theme/client', ''),
    mermaid ? filesOf('lib/optional/mermaid', 'assets/mermaid/') : [],
  ]);
  return folders.flat().toSorted((a, b) => compareText(a.path, b.path));
}

async function filesOf(folder: string, prefix: string): Promise<OutputFile[]> {
  const root = packagePath(folder);
  const entries = await readdir(root, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return Promise.all(
    files.map(async (file) => ({
      path: prefix + relative(root, file).replaceAll(sep, '/'),
      content: await readFile(file),
    })),
  );
}
