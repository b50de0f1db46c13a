/** Groups of figures as HTML, for the page as it is built and for its script. All that an author wrote is escaped. */
import type { FigureGroup, ListedFigure } from '../../model/figures.ts';
import { pageOf, type SiteUrl } from '../../model/url.ts';
import { escapeMarkup as escape } from '../../text/markup.ts';
import { counted, formatDate, labelBefore, titleWithout } from '../wording.ts';

export function labelOf({ source, rows, columns, rowsOf }: FigureGroup, { row, column, unit }: ListedFigure): string {
  const [name = '', , , quote] = rows[row] ?? [];
  // Only its own words say what a sentence's figure is of.
  if (source === 'text') return quote ? `“…${quote}…”` : name;
  const header = columns[column] === unit ? '' : columns[column];
  return [rowsOf && !/\p{L}/u.test(name) ? `${rowsOf} ${name}` : name, header].filter(Boolean).join(' · ');
}

export function groupsHtml(groups: (FigureGroup & { more?: number })[], href: (url: SiteUrl) => string): string {
  const link = (url: SiteUrl, html: string): string => `<a href="${escape(href(url))}">${html}</a>`;
  const span = (text: string | null | undefined): string => (text ? `<span>${escape(text)}</span>` : '');

  function figureHtml(group: FigureGroup, figure: ListedFigure): string {
    const { text, aside, machine } = figure;
    const value = aside === 'retracted' ? `<s class="retracted">${escape(text)}</s>` : escape(text);
    const label = [labelOf(group, figure), machine].filter(Boolean).join(' · ');
    return `<div><dt>${escape(label)}</dt><dd>${link(group.url, value)}${aside ? ` <small>${escape(aside)}</small>` : ''}</dd></div>`;
  }

  const items = groups.map((group, at) => {
    const { url, path, date, title, headings, caption, machines, corrected, figures, more } = group;
    const previous = groups[at - 1];
    const isSameSession =
      previous?.path === path && previous.title === title && previous.machines.join() === machines.join();
    const label = labelBefore(group);
    const section = caption ?? (headings[0] === title ? undefined : headings[0]);
    const tags = [
      span(date ? formatDate(date) : 'Undated'),
      span(machines.join(' or ')),
      corrected ? `<span>${link(corrected.url, escape(`Session corrected: see ${corrected.name}`))}</span>` : '',
    ];
    const name = link(pageOf(url), escape(`${label ? `${label} ` : ''}${titleWithout(title, date)}`));
    const head = isSameSession ? '' : `<p>${name}</p><p class="tags">${tags.join('')}</p>`;
    const under = section ? `<p class="tags">${span(`§ ${section}`)}</p>` : '';
    const rest = more ? `<p class="more">${link(url, counted(more, 'more figure'))}</p>` : '';
    const list = `<dl>${figures.map((figure) => figureHtml(group, figure)).join('')}</dl>`;
    return `<li${isSameSession ? ' class="continued"' : ''}><div>${head}</div><div>${under}${list}${rest}</div></li>`;
  });
  return `<ol class="figure-groups">${items.join('')}</ol>`;
}
