import { escapeMarkup } from '../../text/markup.ts';
import { SEARCH_FILTERS, toIndexText, type SearchRecord, type SearchSection } from '../../model/search.ts';

/** Between tags, only these two have a meaning. */
const text = (plain: string): string => toIndexText(plain).replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Pagefind reports only headings that have an id, so ids get a prefix, and the top of a note has just that. */
function sectionHtml({ anchor, heading, text: body }: SearchSection, name: string): string {
  const [tag, title] = anchor === null ? ['h1', name] : ['h2', heading];
  return `<${tag} id="-${escapeMarkup(anchor ?? '')}">${text(title)}</${tag}><p>${text(body)}</p>`;
}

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
  return `<html><head>${head.join('')}</head><body>${sections.map((section) => sectionHtml(section, name)).join('')}</body></html>`;
}
