import { counted, formatCount } from '../wording.ts';
import { IS_ON_DISK } from './disk.ts';
import { all, create } from './dom.ts';
import { keepPlace, showInUrl } from './place.ts';
import { choose, fetchRows, rowsOf, type Row } from './rows.ts';

const SHOWN_AT_ONCE = 500;
const FACETS = ['machine', 'outcome', 'topic', 'corrected', 'verdict', 'session'];

type Control = HTMLInputElement | HTMLSelectElement;

/** Filters and sorts a list across all its pages. The query string holds the state, so a view can be linked to. */
export function enableLists(): void {
  const list = document.querySelector<HTMLElement>('[data-list]');
  const form = list?.querySelector('form');
  if (!list || !form) return;
  const asked = new URLSearchParams(location.search);
  for (const name of FACETS) if (asked.get(name) && !form.elements.namedItem(name)) offer(form, name, rowsOf(list));
  const controls = all<Control>('[name]', form);
  const show = presenter(list);
  const update = (atLeast = 0): Promise<void> => {
    const query = new URLSearchParams(controls.filter(({ value }) => value).map(({ name, value }) => [name, value]));
    showInUrl(query);
    // A printed list shows the filter that it was chosen by.
    form.toggleAttribute('data-filtered', String(query) !== '');
    return show(String(query) ? query : null, atLeast);
  };

  form.addEventListener('input', () => void update());
  form.addEventListener('submit', (event) => event.preventDefault());
  for (const control of controls) restore(control, asked.get(control.name) ?? '');
  const place = keepPlace(all('[data-rows]', list)[0] ?? list);
  if (!controls.some(({ value }) => value)) return;
  form.hidden = false;
  void update(place.shown).then(place.restore);
}

/** A list has no menu for what all its rows share, but a link may still ask for it. */
function offer(form: HTMLFormElement, name: string, [row]: Row[]): void {
  if (!row || !(name in row.keys)) return;
  const select = create('select', { name });
  select.add(new Option('All', ''));
  const label = create('label', {
    className: 'field',
    textContent: name.replace(/^./, (first) => first.toUpperCase()),
  });
  label.append(select);
  form.lastElementChild?.before(label);
}

/** A link may ask for a value that the menu does not offer. It must not show as "All". */
function restore(control: Control, value: string): void {
  control.value = value;
  if (control.value !== value && control instanceof HTMLSelectElement)
    control.add(new Option(value, value, false, true));
}

/** Gives the function that shows a query's rows, or with no query the page as it was served. */
function presenter(list: HTMLElement): (query: URLSearchParams | null, atLeast: number) => Promise<void> {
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

  function fill(rows: Row[], message: string, limit: number): void {
    body?.replaceChildren(...rows.slice(0, limit).map(({ element }) => element));
    status?.replaceChildren(message);
    // If the other pages could not be read, the reader can still go to them.
    pager?.toggleAttribute('hidden', latest !== null && everyRow !== undefined);
    more.hidden = rows.length <= limit;
    more.onclick = () => {
      fill(rows, message, limit + SHOWN_AT_ONCE);
      rows[limit]?.element.querySelector<HTMLElement>('a:not([tabindex])')?.focus();
    };
  }

  return async (query, atLeast) => {
    latest = query;
    if (!query) return fill(served.rows, served.status, Infinity);
    if (!everyRow && pages) status?.replaceChildren('Reading every page of the list…');
    everyRow ??= pages ? Promise.all(pages.map(fetchRows)).then((rows) => rows.flat()) : Promise.resolve(served.rows);
    const rows = await everyRow.catch(() => (everyRow = undefined));
    if (query !== latest) return;
    const chosen = choose(rows ?? served.rows, query);
    const count = `${formatCount(chosen.length)} of ${counted((rows ?? served.rows).length, list.dataset.list ?? '')}`;
    const why = IS_ON_DISK ? 'Filtering the other pages needs a web server.' : 'The other pages could not be loaded.';
    fill(chosen, rows ? count : `${count} on this page. ${why}`, Math.max(atLeast, SHOWN_AT_ONCE));
  };
}
