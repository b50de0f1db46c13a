/** The search page. The query and the filters live in the URL, so that a search can be linked to and gone back to. */
import { compareNatural } from '../../text/order.ts';
import { SEARCH_FILTERS } from '../../model/search.ts';
import { IS_ON_DISK } from '../scripts/disk.ts';
import { all, siteRoot } from '../scripts/dom.ts';
import { keepPlace, showInUrl } from '../scripts/place.ts';
import { findCandidates } from './candidates.ts';
import { loadIndex, type Filters, type Index } from './pagefind.ts';
import { readQuery, type Query } from './query.ts';
import { resultsOf, statusText, type Results } from './results.ts';
import { hitElement } from './view.ts';

const TYPING_PAUSE = 150;
const UNAVAILABLE = 'The search index could not be loaded. Reload the page to try again.';
const NEEDS_SERVER =
  'Search needs a web server, and this page was opened from disk. Run “cyclebook dev” on the notes, or serve this folder.';

export function enableSearch(): void {
  const form = document.querySelector<HTMLFormElement>('.search-page > form');
  if (!form) return;
  const root = new URL(siteRoot());
  const input = form.querySelector('input')!;
  const status = document.querySelector('#search-status')!;
  const list = document.querySelector<HTMLElement>('#search-hits')!;
  const more = document.querySelector<HTMLButtonElement>('#search-more')!;
  const selects = all<HTMLSelectElement>('select', form);
  if (IS_ON_DISK) {
    status.textContent = NEEDS_SERVER;
    return;
  }

  /** The newest search. An older one that answers late finds that it is no longer this one. */
  let current: { query: Query; results?: Results } | null = null;
  const titles = (): HTMLElement[] => all('.hit-title a', list);

  function fail(): void {
    status.textContent = UNAVAILABLE;
    list.removeAttribute('aria-busy');
  }

  /** Shows the next hits, and more of them until there are `atLeast`. */
  async function showMore(search: NonNullable<typeof current>, atLeast = 0): Promise<void> {
    list.setAttribute('aria-busy', 'true');
    const hits = (await search.results?.next()) ?? [];
    if (search !== current) return;
    list.append(...hits.map((hit) => hitElement(hit, search.query, root)));
    const left = search.results?.left() ?? 0;
    if (left > 0 && list.children.length < atLeast) return showMore(search, atLeast);
    status.textContent = search.results ? statusText(list.children.length, left) : '';
    more.hidden = left === 0;
    list.removeAttribute('aria-busy');
  }

  async function run(index: Index, atLeast = 0): Promise<void> {
    const filters: Filters = Object.fromEntries(
      selects.filter(({ value }) => value).map(({ name, value }) => [name, value]),
    );
    showInUrl(new URLSearchParams({ ...(input.value && { q: input.value }), ...filters }));
    for (const link of all<HTMLAnchorElement>('#search-figures a')) {
      link.search = new URLSearchParams({ q: input.value }).toString();
      link.parentElement!.hidden = !/\d/.test(input.value);
    }
    const query = readQuery(input.value);
    const search: NonNullable<typeof current> = (current = { query });
    list.setAttribute('aria-busy', 'true');
    try {
      if (query.indexWords.length > 0 || Object.keys(filters).length > 0)
        search.results = resultsOf(await findCandidates(index, query.indexWords, filters), query);
    } finally {
      if (search === current) {
        list.replaceChildren();
        more.hidden = true;
      }
    }
    await showMore(search, atLeast);
  }

  /** The arrow keys walk from the box through the hits and back, and Escape returns to the box. */
  function onKey(event: KeyboardEvent): void {
    if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
    const stops = [input, ...titles()];
    const hit = (event.target as Element).closest('.hit');
    const at = hit ? [...list.children].indexOf(hit) + 1 : 0;
    const next = { ArrowDown: stops[at + 1], ArrowUp: stops[at - 1], Escape: hit && input }[event.key];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  const asked = new URLSearchParams(location.search);
  const place = keepPlace(list);
  input.value = asked.get('q') ?? '';
  if (input.value) status.textContent = 'Searching…';
  input.focus();
  const ready = loadIndex(root).then((index) => fillFilters(index, selects, asked).then(() => index));
  ready.then((index) => run(index, place.shown)).then(place.restore, fail);

  let timer = 0;
  const searchAfter = (delay: number): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => ready.then(run).catch(fail), delay);
  };
  form.addEventListener('input', (event) => searchAfter(event.target === input ? TYPING_PAUSE : 0));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    searchAfter(0);
  });
  input.addEventListener('keydown', onKey);
  list.addEventListener('keydown', onKey);
  more.addEventListener('click', () => {
    if (!current || list.hasAttribute('aria-busy')) return;
    const shown = list.children.length;
    showMore(current).then(() => titles()[shown]?.focus(), fail);
  });
}

async function fillFilters(index: Index, selects: HTMLSelectElement[], asked: URLSearchParams): Promise<void> {
  const counts = await index.filters();
  SEARCH_FILTERS.forEach((name, at) => {
    const select = selects[at]!;
    const chosen = asked.get(name) ?? '';
    const values = new Set([...Object.keys(counts[name] ?? {}), chosen].filter(Boolean).toSorted(compareNatural));
    select.append(...Array.from(values, (value) => new Option(value, value, false, value === chosen)));
    select.closest('label')!.hidden = values.size < 2 && !chosen;
  });
}
