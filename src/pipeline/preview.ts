import type { Diagnostic } from '../model/diagnostic.ts';
import { LATER_FILE } from '../model/long-note.ts';
import type { CopiedFile, OutputFile } from '../model/output.ts';
import { SEARCH_FOLDER } from '../model/search.ts';
import type { Source } from '../model/source.ts';
import { fileOf, type SiteUrl } from '../model/url.ts';
import { applyRules } from './diagnostics.ts';
import type { InputOptions } from './inputs.ts';
import { loadNotebook } from './load.ts';
import type { Workshop } from './page-content.ts';
import { searchFiles } from './search.ts';
import { openSite, type Site } from './site.ts';
import { pageFiles, themeFiles } from './theme.ts';

/** A site that is never written: each file is made when it is asked for. Drafts are included. */
export interface Preview {
  site: Site;
  notes: number;
  /** Each note, by its page. */
  sources: Map<SiteUrl, Source>;
  /** The data files that pages show from outside the notes folder, by their paths from it. */
  outsideFiles: string[];
  page(path: string): Site['pages'][number] | undefined;
  /** `path` is as in an output folder. */
  file(path: string): Promise<OutputFile['content'] | undefined>;
  /** What `check` would report, and what went wrong in the pages made so far. */
  findings(): Diagnostic[];
}

let theme: Promise<OutputFile[]> | undefined;

export async function openPreview(options: InputOptions, workshop: Workshop): Promise<Preview> {
  const loaded = await loadNotebook({ ...options, cache: workshop.cache, jobs: workshop.jobs, drafts: true });
  const reported = new Map<string, Diagnostic>();
  const report = (found: Diagnostic): void => {
    reported.set(JSON.stringify(found), found);
    workshop.report(found);
  };
  const site = openSite(loaded, { ...workshop, report });
  const pages = new Map(site.pages.map((page) => [fileOf(page.url), page]));
  let search: Promise<OutputFile[]> | undefined;

  async function* candidates(path: string): AsyncGenerator<OutputFile | CopiedFile> {
    if (path.startsWith(SEARCH_FOLDER)) yield* await (search ??= searchFiles(loaded.notebook, workshop.cache));
    for (const bundle of site.bundles) if (path.startsWith(bundle.covers)) yield* await (await bundle.recipe()).make();
    yield* await (theme ??= themeFiles({ mermaid: true }));
  }

  return {
    site,
    notes: loaded.notebook.notes.size,
    sources: new Map(
      [...loaded.texts].map(([path, { source }]) => [loaded.notebook.notes.get(path)?.url ?? '', source]),
    ),
    outsideFiles: [...loaded.notebook.notes.values()].flatMap(({ document: { extracted = [] } }) =>
      extracted.flatMap(({ source }) => (source.name.startsWith('../') ? source.name : [])),
    ),
    page: (path) => pages.get(path),
    async file(path) {
      const page = pages.get(path.replace(LATER_FILE, 'index.html'));
      const [made] = page ? await pageFiles(await page.load(site.content), page.url, path) : [];
      if (made) return made.content.toString();
      for await (const file of candidates(path))
        if (file.path === path) return 'pieces' in file ? Buffer.concat([...file.pieces]) : file.content;
      return undefined;
    },
    findings: () => applyRules([...site.findings(), ...reported.values()], loaded.inputs.config.rules),
  };
}
