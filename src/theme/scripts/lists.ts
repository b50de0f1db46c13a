import { counted, formatCount } from '../wording.ts';
import { all, create } from './dom.ts';
import { choose, fetchRows, rowsOf, type Row } from './rows.ts';

const SHOWN_AT_ONCE = 500;

type Control = HTMLInputElement | HTMLSelectElement;

/** Filters and sorts a list across all its pages. The query string holds the state, so a view can be linked to. */
export function enableLists(): void {
  const list = document.querySelector<HTMLElement>('[data-list]');
  const form = list?.querySelector('form');
  if (!list || !form) return;
  const controls = all<Control>('[name]', form);
  const show = presenter(list);
  const update = (): void => {
    const query = new URLSearchParams(controls.filter(({ value }) => value).map(({ name, value }) => [name, value]));
    const search = query.toString();
    history.replaceState(null, '', (search ? `?${search}` : location.pathname) + location.hash);
    void show(search ? query : null);
  };

  form.addEventListener('input', update);
  form.addEventListener('submit', (event) => event.preventDefault());
  const asked = new URLSearchParams(location.search);
  for (const control of controls) restore(control, asked.get(control.name) ?? '');
  if (controls.some(({ value }) => value)) update();
}

/** A link may ask for a value that the menu does not offer. It must not show as "All". */
function restore(control: Control, value: string): void {
  control.value = value;
  if (control.value !== value && control instanceof HTMLSelectElement)
    control.add(new Option(value, value, false, true));
}

/** Gives the function that shows a query's rows, or with no query the page as it was served. */
function presenter(list: HTMLElement): (query: URLSearchParams | null) => Promise<void> {
  const [body, status, pager] = ['[data-rows]', '.list-status', '.pager'].map((part) => all(part, list)[0]);
  const served = { rows: rowsOf(list), status: status?.textContent ?? '' };
  const pages = list.dataset.pages?.split(' ');
  const more = create('button', {
    type: 'button',
    className: 'button show-more',
    textContent: 'Show more',
    hidden: true,
  });
  list.append(more);
  let everyRow: Promise<Row[]> | undefined;
  let latest: URLSearchParams | null = null;

  function fill(rows: Row[], message: string, limit = SHOWN_AT_ONCE): void {
    body?.replaceChildren(...rows.slice(0, limit).map(({ element }) => element));
    status?.replaceChildren(message);
    pager?.toggleAttribute('hidden', latest !== null);
    more.hidden = rows.length <= limit;
    more.onclick = () => fill(rows, message, limit + SHOWN_AT_ONCE);
  }

  return async (query) => {
    latest = query;
    if (!query) return fill(served.rows, served.status, Infinity);
    if (!everyRow && pages) status?.replaceChildren('Reading every page of the list…');
    everyRow ??= pages ? Promise.all(pages.map(fetchRows)).then((rows) => rows.flat()) : Promise.resolve(served.rows);
    const rows = await everyRow.catch(() => (everyRow = undefined));
    if (query !== latest) return;
    const chosen = choose(rows ?? served.rows, query);
    const count = `${formatCount(chosen.length)} of ${counted((rows ?? served.rows).length, list.dataset.list ?? '')}`;
    fill(chosen, rows ? count : `${count} on this page. The other pages could not be loaded.`);
  };
}
