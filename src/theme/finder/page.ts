/** The question box of the metric pages. Until it is used, the page shows its own list and loads nothing. */
import { FIGURES_URL, type FigureData } from '../../model/figures.ts';
import { groupBy } from '../../model/group.ts';
import { closest, create, siteRoot } from '../scripts/dom.ts';
import { keepPlace, showInUrl } from '../scripts/place.ts';
import { counted, formatCount } from '../wording.ts';
import { dotsSvg } from './dots.ts';
import { groupsHtml } from './list.ts';
import { trackConfig } from './rule.ts';
import { select, seriesOf, type Found, type Option, type Question, type Selection } from './select.ts';

const LISTED_AT_ONCE = 300;
const MOST_DOTS = 1500;
/** More than this is no one quantity. */
const MOST_FOR_A_TRACK = 200;

const href = (url: string): string => siteRoot() + url;

export function enableFinder(): void {
  const finder = document.querySelector<HTMLElement>('[data-finder]');
  if (!finder) return;
  const part = <Kind extends HTMLElement>(name: string): Kind => finder.querySelector(`[data-part=${name}]`) as Kind;
  const field = (key: string): HTMLInputElement => finder.querySelector(`[name=${key}]`) as HTMLInputElement;
  const asked = new URLSearchParams(location.search);
  const question: Question = {
    q: asked.get('q') ?? '',
    unit: asked.get('unit') ?? '',
    machine: asked.get('machine') ?? '',
  };
  let loading: Promise<FigureData> | undefined;
  let limit = LISTED_AT_ONCE;

  function offer(key: string, options: Option[], chosen: Option | undefined): void {
    const made = options.map(({ value, name, found }) =>
      create('option', {
        value,
        textContent: `${name} (${formatCount(found.length)})`,
        selected: value === chosen?.value,
      }),
    );
    field(key).replaceChildren(...made);
    (field(key).parentElement as HTMLElement).hidden = options.length === 0;
  }

  function draw({ unit, machine, axis, undrawn }: Selection): void {
    const dated = machine.found.filter(({ group }) => group.date);
    const series = [...seriesOf(machine.found, question.q)];
    const isDrawn = !undrawn && dated.length > 1 && dated.length <= MOST_DOTS;
    const seriesAt = (found: Found): number => series.findIndex(([, own]) => own.has(found)) + 1;
    const title = `${unit.name.replace(/, .*/, '')}${axis ? ` (${axis})` : ''}, ${machine.name}`;
    const width = part('dots').clientWidth;
    part('dots').innerHTML = isDrawn ? dotsSvg(dated, { axis, title, width, seriesOf: seriesAt, href }) : '';
    part('series').replaceChildren(
      ...series.map(([word], at) => {
        const item = create('li', { className: `series-${at + 1}` });
        item.append(
          create('button', { type: 'button', value: word, textContent: word, title: `Show only ${word}` }),
          create('button', {
            type: 'button',
            value: `-${word}`,
            textContent: '×',
            ariaLabel: `Hide ${word}`,
            title: `Hide ${word}`,
          }),
        );
        return item;
      }),
    );
    if (isDrawn && series.length > 0 && dated.some((found) => seriesAt(found) === 0))
      part('series').append(create('li', { className: 'others', textContent: 'others' }));
    const notes = [
      isDrawn && 'Each dot is one figure. They were not measured together, so no line joins them.',
      isDrawn && dated.some(({ figure }) => figure.aside) && 'A hollow dot is no plain measurement: the list says why.',
      isDrawn && dated.length < machine.found.length && 'Undated figures are only listed.',
      undrawn ?? (dated.length > MOST_DOTS && 'Add a word to see them drawn.'),
    ];
    part('caption').textContent = notes.filter(Boolean).join(' ');
  }

  function offerRule({ machine }: Selection, data: FigureData): void {
    const { found } = machine;
    const isNamed = found.every(({ figure, group }) => figure.machine ?? group.machines.length === 1);
    const chosen = found.length <= MOST_FOR_A_TRACK ? found : [];
    const { yaml, left } = trackConfig(question.q.trim(), isNamed ? machine.name : null, chosen, data.groups);
    part('rule').hidden = !yaml;
    part('yaml').textContent = part('copy').dataset.copy = yaml;
    part('left').textContent =
      left > 0 ? `It leaves out ${counted(left, 'figure')} that no rule can tell from others.` : '';
  }

  async function show(): Promise<void> {
    showInUrl(new URLSearchParams(Object.entries(question).filter(([, value]) => value && question.q.trim())));
    const load = async (): Promise<FigureData> => (await fetch(href(FIGURES_URL))).json() as Promise<FigureData>;
    const data = question.q.trim() ? await (loading ??= load()).catch(() => (loading = undefined)) : undefined;
    // The reader may have typed on while it loaded.
    const isAsked = question.q.trim() !== '';
    if (isAsked && !data && loading) return;
    const selection = isAsked && data ? select(data, finder?.dataset.finder || null, question) : null;
    part('browse').hidden = isAsked && data !== undefined;
    part('answer').hidden = !selection;
    // A printed answer shows its question.
    field('q').form?.toggleAttribute('data-filtered', isAsked);
    offer('unit', selection?.units ?? [], selection?.unit);
    offer('machine', selection?.machines ?? [], selection?.machine);
    if (!selection || !data) {
      const why = data ? 'No figure has all these words.' : 'The figures could not be loaded. This needs a web server.';
      part('status').textContent = isAsked ? why : '';
      return;
    }
    const { found } = selection.machine;
    const elsewhere = selection.unit.found.length - found.length;
    part('status').textContent =
      `${counted(found.length, 'figure')}, oldest first${elsewhere > 0 ? `. ${formatCount(elsewhere)} more on other machines.` : '.'}`;
    draw(selection);
    offerRule(selection, data);
    const groups = [...groupBy(found.slice(0, limit), ({ group }) => group)];
    part('list').innerHTML = groupsHtml(
      groups.map(([group, own]) => ({ ...group, figures: own.map(({ figure }) => figure) })),
      href,
    );
    part('more').hidden = found.length <= limit;
  }

  finder.addEventListener('submit', (event) => event.preventDefault());
  finder.addEventListener('input', ({ target }) => {
    const { name, value } = target as HTMLInputElement;
    question[name as keyof Question] = value;
    limit = LISTED_AT_ONCE;
    void show();
  });
  finder.addEventListener('click', (event) => {
    const word = closest<HTMLButtonElement>(event, '[data-part=series] button')?.value;
    if (word) {
      field('q').value = question.q = `${question.q.trim()} ${word}`;
      // The figures that are left might otherwise lead to another machine.
      question.machine = field('machine').value;
      field('q').focus({ preventScroll: true });
    } else if (closest(event, '[data-part=more]')) limit += LISTED_AT_ONCE;
    else return;
    void show();
  });
  let width = innerWidth;
  addEventListener('resize', () => width !== (width = innerWidth) && void show());
  field('q').value = question.q;
  const place = keepPlace(part('list'));
  if (question.q) void show().then(place.restore);
}
