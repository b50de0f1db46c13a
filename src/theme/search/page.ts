/** The search page. The query and the filters live in the URL, so that a search can be linked to and gone back to. */
import { compareNatural } from '../../text/order.ts';
import { SEARCH_FILTERS } from '../../model/search.ts';
import { loadPagefind, type Filters, type Pagefind } from './pagefind.ts';
import { readQuery, type Query } from './query.ts';
import { resultsOf, statusText, type Results } from './results.ts';
import { hitElement } from './view.ts';

const TYPING_PAUSE = 150;
const UNAVAILABLE =
  'The search index could not be loaded. Reload the page. Search needs a web server, not a file:// address.';

const root = new URL(document.documentElement.dataset.root ?? '..', location.href);
const form = document.querySelector<HTMLFormElement>('#search-form')!;
const input = form.querySelector('input')!;
const status = document.querySelector('#search-status')!;
const list = document.querySelector('#search-hits')!;
const more = document.querySelector<HTMLButtonElement>('#search-more')!;
const selects = SEARCH_FILTERS.map((name) => form.elements.namedItem(name) as HTMLSelectElement);

/** The newest search. An older one that answers late finds that it is no longer this one. */
let current: { query: Query; results?: Results } | null = null;

const titles = (): HTMLElement[] => [...list.querySelectorAll<HTMLElement>('.hit-title a')];

function fail(): void {
  status.textContent = UNAVAILABLE;
}

async function fillFilters(pagefind: Pagefind, asked: URLSearchParams): Promise<void> {
  const counts = await pagefind.filters();
  SEARCH_FILTERS.forEach((name, index) => {
    const select = selects[index]!;
    const chosen = asked.get(name) ?? '';
    const values = new Set([...Object.keys(counts[name] ?? {}), chosen].filter(Boolean).toSorted(compareNatural));
    select.append(...Array.from(values, (value) => new Option(value, value, false, value === chosen)));
    select.closest('label')!.hidden = values.size < 2 && !chosen;
  });
}

async function showMore(search: NonNullable<typeof current>, isFirst: boolean): Promise<void> {
  const hits = (await search.results?.next()) ?? [];
  if (search !== current) return;
  if (isFirst) list.replaceChildren();
  list.append(...hits.map((hit) => hitElement(hit, search.query, root)));
  const left = search.results?.left() ?? 0;
  status.textContent = search.results ? statusText(list.children.length, left) : '';
  more.hidden = left === 0;
  list.removeAttribute('aria-busy');
}

async function run(pagefind: Pagefind): Promise<void> {
  const filters: Filters = Object.fromEntries(
    selects.filter(({ value }) => value).map(({ name, value }) => [name, value]),
  );
  const state = new URLSearchParams({ ...(input.value && { q: input.value }), ...filters }).toString();
  history.replaceState(null, '', state ? `?${state}` : location.pathname);

  const search: NonNullable<typeof current> = (current = { query: readQuery(input.value) });
  list.setAttribute('aria-busy', 'true');
  if (search.query.indexText || Object.keys(filters).length > 0) {
    const { results } = await pagefind.search(search.query.indexText || null, { filters });
    search.results = resultsOf(results, search.query);
  }
  await showMore(search, true);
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

async function onMore(): Promise<void> {
  if (!current || list.hasAttribute('aria-busy')) return;
  const shown = list.children.length;
  list.setAttribute('aria-busy', 'true');
  await showMore(current, false);
  titles()[shown]?.focus();
}

function listen(ready: Promise<Pagefind>): void {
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
  (list as HTMLElement).addEventListener('keydown', onKey);
  more.addEventListener('click', () => onMore().catch(fail));
  searchAfter(0);
}

const asked = new URLSearchParams(location.search);
input.value = asked.get('q') ?? '';
if (input.value) status.textContent = 'Searching…';
input.focus();
listen(
  loadPagefind(root).then(async (pagefind) => {
    await fillFilters(pagefind, asked);
    return pagefind;
  }),
);
