import { escapeMarkup } from '../../model/markup.ts';
import { SEARCH_FILTERS, toIndexText, type SearchRecord, type SearchSection } from '../../model/search.ts';

/** Between tags, only these two have a meaning. */
const text = (plain: string): string => toIndexText(plain).replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const sectionHtml = (section: SearchSection): string =>
  `${section.anchor === null ? '' : `<h2 id="${escapeMarkup(section.anchor)}">${text(section.heading)}</h2>`}<p>${text(section.text)}</p>`;

const entry = (kind: 'meta' | 'filter', name: string, value: string): string =>
  `<meta data-pagefind-${kind}="${name}[content]" content="${escapeMarkup(value)}">`;

/** The page that Pagefind reads for a record. It is never published. */
export function recordHtml({ url, name, details, filters, sections }: SearchRecord): string {
  const head = [
    entry('meta', 'title', toIndexText(name)),
    entry('meta', 'url', url),
    entry('meta', 'details', JSON.stringify(details)),
    ...SEARCH_FILTERS.flatMap((filter) => filters[filter].map((value) => entry('filter', filter, value))),
  ];
  return `<html><head>${head.join('')}</head><body><h1>${text(name)}</h1>${sections.map(sectionHtml).join('')}</body></html>`;
}
