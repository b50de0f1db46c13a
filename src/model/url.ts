/** The one owner of the site's URLs. They are public: see docs/site.md before changing any. */

/** A file's path relative to the notes folder, with forward slashes, in NFC. */
export type NotePath = string;

/** A percent-encoded URL relative to the site's root, with no leading slash. It may carry a `#fragment`. */
export type SiteUrl = string;

const EXTENSIONS = ['.md', '.markdown', '.mdx', '.txt'];

/** Brackets are encoded too, so that a URL can stand in a Markdown link as it is. */
const encodeSegment = (segment: string): string =>
  /^[\w.-]*$/.test(segment)
    ? segment
    : encodeURIComponent(segment.toWellFormed()).replace(/[()']/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

export const encodePath = (path: string): string => path.split('/').map(encodeSegment).join('/');

const extensionRank = (path: NotePath): number => EXTENSIONS.findIndex((end) => path.toLowerCase().endsWith(end));

export function withoutExtension(path: NotePath): string {
  const stem = path.slice(0, path.length - (EXTENSIONS[extensionRank(path)]?.length ?? 0));
  // `...md` must not become the parent folder.
  return /(?:^|\/)\.{0,2}$/.test(stem) ? path : stem;
}

/** Gives each note its page. Of files that differ only in extension, all but the first in `EXTENSIONS` keep theirs. */
export function assignNoteUrls(paths: readonly NotePath[]): Map<NotePath, SiteUrl> {
  const taken = new Set<string>();
  const urls = new Map<NotePath, SiteUrl>();
  for (const path of paths.toSorted((a, b) => extensionRank(a) - extensionRank(b))) {
    const name = taken.has(withoutExtension(path)) ? path : withoutExtension(path);
    taken.add(name);
    urls.set(path, folderUrl(name));
  }
  return urls;
}

/** The URL of a folder of the notebook; `''` is the notes folder itself. */
export const folderUrl = (folder: string): SiteUrl => (folder ? `notes/${encodePath(folder)}/` : 'notes/');

export const withFragment = (url: SiteUrl, anchor: string | null): SiteUrl =>
  anchor ? `${pageOf(url)}#${encodeSegment(anchor)}` : url;

export const pageOf = (url: SiteUrl): SiteUrl => url.split('#', 1)[0] ?? '';

/** Tables and charts count within their heading. Above the first heading there is no prefix. */
export const tableAnchor = (heading: string | null, ordinal: number): string =>
  `${heading ? `${heading}-` : ''}table-${ordinal}`;

export const chartAnchor = (heading: string | null, ordinal: number): string =>
  `${heading ? `${heading}-` : ''}chart-${ordinal}`;

/** `row` and `column` are indexes from 0. */
export const cellAnchor = (table: string, row: number, column: number): string => `${table}-r${row + 1}c${column + 1}`;

export const chartFileUrl = (page: SiteUrl, anchor: string, format: 'svg' | 'csv' | 'vl.json'): SiteUrl =>
  `${page}${encodeSegment(asFileName(anchor))}.${format}`;

/** File systems allow 255 bytes a name, which a long heading passes. Such an anchor keeps its start and a checksum. */
function asFileName(anchor: string): string {
  if (anchor.length <= 80) return anchor;
  const bytes = new TextEncoder().encode(anchor);
  if (bytes.length <= 240) return anchor;
  const checksum = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
  return `${Array.from(anchor).slice(0, 50).join('')}-${checksum.toString(36)}`;
}

export const markdownUrl = (page: SiteUrl): SiteUrl => `${page}index.md`;

export const cardUrl = (page: SiteUrl): SiteUrl => `${page}social-card.png`;

export const badgeUrl = (track: SiteUrl): SiteUrl => `${track}badge.svg`;

/** A published image or data file. One that lies above the notes folder has `-` for each `..`. */
export const assetUrl = (path: string): SiteUrl => `files/${encodePath(path.replace(/(?<=^|\/)\.\.(?=\/)/g, '-'))}`;

export const shortUrl = (label: string): SiteUrl => `s/${encodeSegment(slugOf(label))}/`;

export type Section = 'machines' | 'topics' | 'outcomes' | 'metrics' | 'tracks';

export const sectionUrl = (section: Section, slug: string): SiteUrl => `${section}/${encodeSegment(slug)}/`;

/** A name as one path segment: lower case, with letters and digits of any script. */
export function slugOf(name: string): string {
  const words = name
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('+', ' plus ')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ? [...words.join('-')].slice(0, 60).join('') : 'unnamed';
}

/** The file of the output folder that serves a URL. */
export function fileOf(url: SiteUrl): string {
  const path = decodeURIComponent(pageOf(url));
  return path === '' || path.endsWith('/') ? `${path}index.html` : path;
}

/** The same for two URLs that macOS and Windows would serve from one file. */
export const foldedUrl = (url: SiteUrl): string => fileOf(url).toLowerCase();

/** The way from a page up to the site's root, ending in a slash. */
export const rootFrom = (page: SiteUrl): string => '../'.repeat(pageOf(page).split('/').length - 1) || './';

/** A link from one page to any URL of the site, which holds under every base path. */
export const relativeUrl = (from: SiteUrl, to: SiteUrl): string =>
  to.includes('#') && pageOf(to) === pageOf(from) ? to.slice(to.indexOf('#')) : rootFrom(from) + to;

/** `site` ends in a slash. */
export const absoluteUrl = (site: string, url: SiteUrl): string => site + url;
