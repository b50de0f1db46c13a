import type { Diagnostic, Place } from '../model/diagnostic.ts';
import type { OutputFile } from '../model/output.ts';
import { cardUrl, fileOf, type SiteUrl } from '../model/url.ts';
import { noteAttachments, socialCard, trackAttachments, type Recipe } from './attachments.ts';
import { keyOf } from './cache/cache.ts';
import { checkLoaded } from './check.ts';
import { dataFiles } from './data.ts';
import type { Loaded } from './load.ts';
import { siteContent, type SiteContent, type Workshop } from './page-content.ts';
import { listPages } from '../pages/index.ts';

/** Where a problem that is no one note's is reported. */
export const WHOLE_SITE: Place = { path: '.', line: 1 };

type Page = ReturnType<typeof listPages>[number];

/** Files that are made together. `covers` is their path, or the folder that they lie in. */
export interface Bundle {
  covers: string;
  /** Where a problem with them is reported. */
  place: Place;
  recipe(): Recipe | Promise<Recipe>;
}

/** All that a notebook publishes, with nothing made yet: a build makes it all, the dev server what is asked for. */
export interface Site {
  pages: Page[];
  bundles: Bundle[];
  content: SiteContent;
  /** The optional assets that the pages rendered so far load. */
  needs: { mermaid: boolean };
  /** What `cyclebook check` would report. */
  findings(): Diagnostic[];
  /** Where a problem with a page is reported. */
  placeOf(url: SiteUrl): Place;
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
  const findings = (): Diagnostic[] => (checked ??= checkLoaded(loaded, workshop.cache).diagnostics);
  const places = new Map([...notebook.notes.values()].map(({ url, path }) => [url, { path, line: 1 }]));
  const pages = listPages(notebook);

  const moved = new Set([...notebook.redirects.map(({ from }) => from), ...notebook.shortLinks.map(({ url }) => url)]);
  const indexed = pages.map(({ url }) => url).filter((url) => !moved.has(url) && !url.endsWith('.html'));
  const data = [...dataFiles(notebook, indexed, findings)].map(([path, make]): Bundle => ({
    covers: path,
    place: WHOLE_SITE,
    recipe: () => ({ make: () => [{ path, content: make() }] }),
  }));

  return {
    pages,
    bundles: [...attachments(loaded, content, workshop), ...assets(loaded), ...data],
    content,
    needs,
    findings,
    placeOf: (url) => places.get(url) ?? WHOLE_SITE,
  };
}

function attachments({ notebook, texts }: Loaded, content: SiteContent, { cache }: Workshop): Bundle[] {
  const ofNotes = [...notebook.notes.values()].flatMap((note): Bundle[] => {
    const place = { path: note.path, line: 1 };
    const markdown = texts.get(note.path)?.source.text ?? '';
    const beside = {
      covers: decodeURIComponent(note.url),
      place,
      recipe: () => noteAttachments(note, markdown, content),
    };
    if (!content.cards) return [beside];
    return [
      beside,
      {
        covers: fileOf(cardUrl(note.url)),
        place,
        recipe: () => ({ make: async () => [await socialCard(note, notebook, content, cache)] }),
      },
    ];
  });
  const ofTracks = notebook.tracks.map((track): Bundle => ({
    covers: decodeURIComponent(track.url),
    place: WHOLE_SITE,
    recipe: () => ({ make: () => trackAttachments(track, notebook, content) }),
  }));
  return [...ofNotes, ...ofTracks];
}

function assets({ notebook, inputs }: Loaded): Bundle[] {
  return notebook.assets.map(({ path, url }) => ({
    covers: fileOf(url),
    place: { path, line: 1 },
    async recipe() {
      const bytes = await inputs.files.read(path);
      const make = async (): Promise<OutputFile[]> => {
        const { safeAsset } = await import('../render/asset.ts');
        return [{ path: fileOf(url), content: safeAsset(path, bytes) }];
      };
      return { key: keyOf(url, bytes), make };
    },
  }));
}
