import type { Diagnostic, Place } from '../model/diagnostic.ts';
import { groupBy } from '../model/group.ts';
import type { CopiedFile } from '../model/output.ts';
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

/** A linked file's recipe. */
interface Copy {
  key: string;
  make(): Promise<CopiedFile[]>;
}

/** Files that are made together. `covers` is their path, or the folder that they lie in. */
export interface Bundle {
  covers: string;
  /** As of a page: these are another bundle's files, at paths that differ by case alone. */
  twin?: true | undefined;
  /** Where a problem with them is reported. */
  place: Place;
  recipe(): Recipe | Copy | Promise<Recipe>;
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
  const indexed = pages
    .filter(({ twin }) => !twin)
    .map(({ url }) => url)
    .filter((url) => !moved.has(url) && !url.endsWith('.html'));
  const data = [...dataFiles(notebook, indexed, content, findings)].map(([path, make]): Bundle => ({
    covers: path,
    place: WHOLE_SITE,
    recipe: () => ({ make: () => [{ path, content: make() }] }),
  }));

  return {
    pages,
    bundles: [...attachments(loaded, pages, content, workshop), ...assets(loaded), ...data],
    content,
    needs,
    findings,
    placeOf: (url) => places.get(url) ?? WHOLE_SITE,
  };
}

/** For a file system that ignores case, where one file serves both spellings. */
export const withoutTwins = (site: Site): Site => ({
  ...site,
  pages: site.pages.filter(({ twin }) => !twin),
  bundles: site.bundles.filter(({ twin }) => !twin),
});

function attachments({ notebook, texts }: Loaded, pages: Page[], content: SiteContent, { cache }: Workshop): Bundle[] {
  const byUrl = new Map(pages.map((page) => [page.url, page]));
  const moves = groupBy(
    notebook.redirects.filter(({ from, moved }) => moved && byUrl.has(from)),
    ({ to }) => to,
  );
  const ofNotes = [...notebook.notes.values()].flatMap((note): Bundle[] => {
    const place = { path: note.path, line: 1 };
    const markdown = texts.get(note.path)?.source.text ?? '';
    // An image in an old pull request cannot follow a redirect page, so each earlier URL keeps a copy.
    const urls = [note.url, ...(moves.get(note.url) ?? []).map(({ from }) => from)];
    const beside = urls.map((url) => ({
      covers: decodeURIComponent(url),
      twin: byUrl.get(url)?.twin,
      place,
      recipe: () => noteAttachments(note, markdown, content, url),
    }));
    if (!content.cards) return beside;
    return [
      ...beside,
      {
        covers: fileOf(cardUrl(note.url)),
        place,
        recipe: () => socialCard(note, notebook, content, cache),
      },
    ];
  });
  const ofTracks = notebook.tracks.map((track): Bundle => ({
    covers: decodeURIComponent(track.url),
    place: WHOLE_SITE,
    recipe: () => trackAttachments(track, content),
  }));
  const card: Bundle = {
    covers: cardUrl(''),
    place: WHOLE_SITE,
    recipe: () => socialCard(null, notebook, content, cache),
  };
  return [...ofNotes, ...ofTracks, ...(content.cards ? [card] : [])];
}

function assets({ notebook, inputs }: Loaded): Bundle[] {
  return notebook.assets.map(({ path, url }) => ({
    covers: fileOf(url),
    place: { path, line: 1 },
    recipe: () => ({
      key: keyOf(url, inputs.files.lookup(path).stamp),
      async make() {
        const pieces = inputs.files.pieces(path);
        if (!/\.svg$/i.test(path)) return [{ path: fileOf(url), pieces }];
        const { safeSvg } = await import('../render/asset.ts');
        return [{ path: fileOf(url), pieces: [Buffer.from(safeSvg(Buffer.concat([...pieces])))] }];
      },
    }),
  }));
}
