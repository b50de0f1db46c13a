import type { Diagnostic } from '../model/diagnostic.ts';
import { FIGURES_URL } from '../model/figures.ts';
import type { Notebook } from '../model/notebook.ts';
import type { SiteUrl } from '../model/url.ts';
import type { PageContent } from '../pages/content.ts';
import { figureData } from '../pages/figures.ts';
import { exportJson } from '../render/data/export.ts';
import { feed } from '../render/data/feed.ts';
import { llmsText } from '../render/data/llms.ts';
import { exportCsv } from '../render/data/measurements.ts';
import { sitemap } from '../render/data/sitemap.ts';
import { choicesOf, plansOf } from './plans.ts';

export const notebookJson = (notebook: Notebook, diagnostics: Diagnostic[]): string =>
  exportJson(notebook, { plansOf, choicesOf }, diagnostics);

/** The files for programs, by path, each made when it is called for. */
export function dataFiles(
  notebook: Notebook,
  pages: SiteUrl[],
  { figures }: PageContent,
  findings: () => Diagnostic[],
): Map<string, () => string> {
  const { site } = notebook;
  const files = new Map([
    ['feed.xml', () => feed(notebook)],
    ['llms.txt', () => llmsText(notebook)],
    [FIGURES_URL, () => JSON.stringify(figureData(notebook, figures))],
    ['data/measurements.csv', () => exportCsv(notebook)],
    ['data/notebook.json', () => notebookJson(notebook, publishable(findings(), notebook))],
  ]);
  if (site) files.set('sitemap.xml', () => sitemap(site, pages));
  return files;
}

/** The site neither points at secrets, nor names files that it does not publish. */
const publishable = (diagnostics: Diagnostic[], { notes }: Notebook): Diagnostic[] =>
  diagnostics.filter(({ rule, path }) => rule !== 'sensitive' && notes.has(path));
