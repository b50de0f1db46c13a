/** Cuts a note that is too heavy for one page into several, between its top-level blocks. */
import { VOID_TAGS } from '../model/html.ts';
import { ANCHORS_FILE, ANCHORS_NAME, notePageFile } from '../model/long-note.ts';
import type { OutputFile } from '../model/output.ts';
import type { NoteView, PageData } from '../model/page.ts';
import { fileOf, type SiteUrl } from '../model/url.ts';

type Part = NoteView['parts'][number];

/** In characters of HTML. Up to this a note stays whole, as it is easier to search and print so. */
const HEAVIEST_WHOLE = 1_500_000;
/** A page ends at the first session past this weight, at a heading past 1.5 times it, and anywhere past twice it. */
const PAGE_WEIGHT = 500_000;
/** About what the theme sets around a table, a chart or a session. */
const FRAME = 1500;

/** The HTML is sanitized and well formed: text holds no `<`, and an attribute no `"`. */
const TAG = /<(\/?)([a-z][\w-]*)((?:"[^"]*"|[^>"])*)>/g;
const ID = / id="([^"]*)"/;

interface Block {
  parts: Part[];
  ids: string[];
  isHeading: boolean;
}

const weightOf = ({ html, exhibit }: Part): number =>
  (exhibit?.charts ?? []).reduce(
    (sum, { drawing, wide, snippet }) =>
      sum + FRAME + drawing.svg.length + (wide?.svg.length ?? 0) + (snippet?.length ?? 0),
    html.length + (exhibit ? FRAME + exhibit.snippet.length : 0),
  );

const weightOfAll = (parts: Part[]): number => parts.reduce((sum, part) => sum + weightOf(part), 0);

function blocksOf(parts: Part[]): Block[] {
  const blocks: Block[] = [];
  let depth = 0;
  const open = (isHeading: boolean): Block => blocks[blocks.push({ parts: [], ids: [], isHeading }) - 1]!;
  let block = open(false);
  for (const { html, exhibit } of parts) {
    if (exhibit && depth === 0) block = open(false);
    let from = 0;
    for (const { 0: tag, 1: closes, 2: name = '', 3: attributes = '', index } of html.matchAll(TAG)) {
      if (depth === 0 && !exhibit) {
        block.parts.push({ html: html.slice(from, index), exhibit: null });
        from = index;
        block = open(/^h[1-6]$/.test(name));
      }
      const id = ID.exec(attributes)?.[1];
      if (id) block.ids.push(id.replaceAll('&quot;', '"').replaceAll('&amp;', '&'));
      if (!VOID_TAGS.has(name) && name !== 'input' && !tag.endsWith('/>')) depth += closes ? -1 : 1;
    }
    block.parts.push({ html: html.slice(from), exhibit });
    if (exhibit) block.ids.push(exhibit.anchor, ...exhibit.charts.map(({ anchor }) => anchor));
  }
  return blocks;
}

function intoPages(blocks: Block[], { sessions }: NoteView): Block[][] {
  const sessionWeights = new Map(sessions.map(({ anchor, snippet }) => [anchor, FRAME + snippet.length]));
  const pages: Block[][] = [[]];
  let weight = 0;
  for (const block of blocks) {
    const session = sessionWeights.get(block.ids[0] ?? '') ?? 0;
    if (weight >= PAGE_WEIGHT * (session > 0 ? 1 : block.isHeading ? 1.5 : 2)) {
      pages.push([]);
      weight = 0;
    }
    pages.at(-1)?.push(block);
    weight += session + weightOfAll(block.parts);
  }
  return pages;
}

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** The files of a page at `url`: its own, and for a long note the later pages and the list of their anchors. */
export function splitPage(data: PageData, url: SiteUrl): (OutputFile | { path: string; page: PageData })[] {
  const { view } = data;
  const whole = [{ path: fileOf(url), page: data }];
  if (view.kind !== 'note' || weightOfAll(view.parts) + FRAME * view.sessions.length <= HEAVIEST_WHOLE) return whole;
  const pages = intoPages(blocksOf(view.parts), view);
  if (pages.length === 1) return whole;

  const ids = pages.map((blocks) => blocks.flatMap((block) => block.ids));
  const pageOfId = new Map(ids.flatMap((found, at) => found.map((id) => [id, at + 1] as const)).toReversed());
  const pageOfUrl = (to: SiteUrl): number | undefined => pageOfId.get(decoded(to.split('#')[1] ?? ''));
  const files = pages.map((blocks, at) => {
    const page = at + 1;
    const isHere = ({ anchor }: { anchor: string | null }): boolean => (pageOfId.get(anchor ?? '') ?? 1) === page;
    // Footnotes and the author's own links then lead to other pages without JavaScript.
    const relinked = (html: string): string =>
      html.replace(/(?<=<a [^<>]{0,200}?href=")#[^"]*/g, (link) => {
        const to = pageOfUrl(link) ?? page;
        return to === page ? link : `./${notePageFile(to)}${link}`;
      });
    const part: NoteView = {
      ...view,
      parts: blocks.flatMap(({ parts }) => parts.map(({ html, exhibit }) => ({ html: relinked(html), exhibit }))),
      sessions: view.sessions.filter(isHere),
      contents: view.contents.filter(isHere),
      corrections: view.corrections.filter(({ of }) => (pageOfUrl(of.url) ?? page) === page),
      paging: { first: data.url, page, pages: pages.length, total: pages.length },
    };
    const title = page === 1 ? data.title : `${data.title}, page ${page}`;
    return { path: fileOf(url + notePageFile(page)), page: { ...data, title, view: part } };
  });
  return [...files, { path: fileOf(url + ANCHORS_FILE), content: `${ANCHORS_NAME}=${JSON.stringify(ids)}\n` }];
}
