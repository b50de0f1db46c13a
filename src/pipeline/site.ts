import type { Diagnostic, Place } from '../model/diagnostic.ts';
import type { OutputFile } from '../model/output.ts';
import { cardUrl, fileOf, type SiteUrl } from '../model/url.ts';
import { noteAttachments, socialCard, trackAttachments } from './attachments.ts';
import { checkLoaded } from './check.ts';
import { dataFiles } from './data.ts';
import type { Loaded } from './load.ts';
import { siteContent, type SiteContent, type Workshop } from './page-content.ts';
import { listPages } from './pages/index.ts';
import { renderPage } from './theme.ts';

type Page = ReturnType<typeof listPages>[number];

/** Files that are made together. `covers` is their path, or the folder that they lie in. */
export interface Bundle {
  covers: string;
  /** Where a problem with them is reported. */
  place: Place;
  files(): Promise<OutputFile[]>;
}

/** All that a notebook publishes, with nothing made yet: a build makes it all, the dev server what is asked for. */
export interface Site {
  pages: Page[];
  render(page: Page): Promise<string>;
  bundles: Bundle[];
  content: SiteContent;
  /** The optional assets that the pages rendered so far load. */
  needs: { mermaid: boolean };
  /** What `cyclebook check` would report. */
  findings(): Diagnostic[];
  /** Where a problem with a page, or with the whole site, is reported. */
  placeOf(url: SiteUrl): Place;
  home: Place;
}

export function openSite(loaded: Loaded, workshop: Workshop): Site {
  const { notebook } = loaded;
  const needs = { mermaid: false };
  const made = siteContent(loaded, workshop);
  const content: SiteContent = {
    ...made,
    async body(note) {
      const body = await made.body(note);
      needs.mermaid ||= body.mermaid;
      return body;
    },
  };

  let checked: Diagnostic[] | undefined;
  const findings = (): Diagnostic[] => (checked ??= checkLoaded(loaded).diagnostics);
  const home = { path: '.', line: 1 };
  const places = new Map([...notebook.notes.values()].map(({ url, path }) => [url, { path, line: 1 }]));
  const pages = listPages(notebook);

  const moved = new Set([...notebook.redirects.map(({ from }) => from), ...notebook.shortLinks.map(({ url }) => url)]);
  const indexed = pages.map(({ url }) => url).filter((url) => !moved.has(url) && !url.endsWith('.html'));
  const data = [...dataFiles(notebook, indexed, findings)].map(([path, make]): Bundle => ({
    covers: path,
    place: home,
    files: async () => [{ path, content: make() }],
  }));

  return {
    pages,
    render: async (page) => renderPage(await page.load(content)),
    bundles: [...attachments(loaded, content, workshop, home), ...assets(loaded), ...data],
    content,
    needs,
    findings,
    placeOf: (url) => places.get(url) ?? home,
    home,
  };
}

function attachments({ notebook, texts }: Loaded, content: SiteContent, { cache }: Workshop, home: Place): Bundle[] {
  const ofNotes = [...notebook.notes.values()].flatMap((note): Bundle[] => {
    const place = { path: note.path, line: 1 };
    const markdown = texts.get(note.path)?.source.text ?? '';
    const beside = {
      covers: decodeURIComponent(note.url),
      place,
      files: () => noteAttachments(note, markdown, content),
    };
    if (!content.cards) return [beside];
    return [
      beside,
      {
        covers: fileOf(cardUrl(note.url)),
        place,
        files: async () => [await socialCard(note, notebook, content, cache)],
      },
    ];
  });
  const ofTracks = notebook.tracks.map((track): Bundle => ({
    covers: decodeURIComponent(track.url),
    place: home,
    files: () => trackAttachments(track, notebook, content),
  }));
  return [...ofNotes, ...ofTracks];
}

function assets({ notebook, inputs }: Loaded): Bundle[] {
  return notebook.assets.map(({ path, url }) => ({
    covers: fileOf(url),
    place: { path, line: 1 },
    async files() {
      const { safeAsset } = await import('../render/asset.ts');
      return [{ path: fileOf(url), content: safeAsset(path, await inputs.files.read(path)) }];
    },
  }));
}
