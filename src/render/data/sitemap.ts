import { escapeMarkup } from '../../text/markup.ts';
import { absoluteUrl, type SiteUrl } from '../../model/url.ts';

/** The protocol's limit for one file. */
const MOST_URLS = 50_000;

/** Sitemaps take absolute URLs only. It has no dates, since a note's date is not that of its last edit. */
export function sitemap(site: string, pages: SiteUrl[]): string {
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...pages.slice(0, MOST_URLS).map((url) => `<url><loc>${escapeMarkup(absoluteUrl(site, url))}</loc></url>`),
    '</urlset>\n',
  ].join('\n');
}
