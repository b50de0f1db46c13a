/** Hits as elements. A note's text only ever becomes text nodes. */
import type { HitNotice } from '../../model/search.ts';
import type { SiteUrl } from '../../model/url.ts';
import { excerptOf, marked, type Hit, type Marked } from './hit.ts';
import type { Query } from './query.ts';

type Child = Node | string;

function element(tag: string, className: string, ...children: Child[]): HTMLElement {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function link(root: URL, url: SiteUrl, ...children: Child[]): HTMLElement {
  const made = element('a', '', ...children);
  made.setAttribute('href', root.pathname + url);
  return made;
}

const withMarks = ({ text, marks }: Marked): Child[] => [
  ...marks.flatMap(([start, end], index) => [
    text.slice(marks[index - 1]?.[1] ?? 0, start),
    element('mark', '', text.slice(start, end)),
  ]),
  text.slice(marks.at(-1)?.[1] ?? 0),
];

function notice([lead, by, url, text, isQuote]: HitNotice, query: Query, root: URL): HTMLElement {
  const said = withMarks(marked(excerptOf(text, query), query));
  return element(
    'p',
    'notice hit-notice',
    element('b', '', lead, ...(url ? [' ', link(root, url, by)] : [])),
    ...(text ? [': ', element(isQuote ? 'q' : 'span', '', ...said)] : []),
  );
}

export function hitElement(hit: Hit, query: Query, root: URL): HTMLElement {
  const passages = hit.passages.map(({ url, heading, excerpt }) =>
    element(
      'p',
      'hit-passage',
      ...(heading.text ? [link(root, url, ...withMarks(heading)), ' '] : []),
      ...withMarks(excerpt),
    ),
  );
  return element(
    'li',
    'hit',
    element('h2', 'hit-title', link(root, hit.url, ...withMarks(hit.title))),
    element('p', 'quiet', hit.facts.join(' · ')),
    ...hit.notices.map((found) => notice(found, query, root)),
    ...passages,
  );
}
