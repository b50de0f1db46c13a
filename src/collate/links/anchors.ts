/** The fragments that a note's page answers to. */
import { distance } from 'fastest-levenshtein';
import { tablesOf, type Document } from '../../model/document.ts';
import { noteId } from '../../model/html.ts';

export interface Anchors {
  ids: Set<string>;
  /** What stands before `chart-2` in the anchors of charts, which are planned only later. */
  chartPrefixes: Set<string>;
}

export function anchorsOf(document: Document): Anchors {
  const ids = document.blocks.flatMap((block) => ('anchor' in block ? [block.anchor] : []));
  return {
    ids: new Set([...ids, ...document.htmlAnchors]),
    chartPrefixes: new Set(tablesOf(document).map(({ heading }) => (heading ? `${heading}-` : ''))),
  };
}

/** The top of the page, and lines of the source, which a page does not number. */
const WHOLE_PAGE = /^(?:|top|readme|L\d+(?:C\d+)?(?:-L?\d+(?:C\d+)?)?)$/;

/** The id that a fragment means, `''` for the page as a whole, or null. GitHub forgives case and its own prefix. */
export function findAnchor({ ids, chartPrefixes }: Anchors, fragment: string): string | null {
  const bare = fragment.replace(/^user-content-/, '');
  const id = [fragment, bare, bare.toLowerCase(), bare.normalize('NFD')].map(noteId).find((form) => ids.has(form));
  if (id !== undefined) return id;
  const ending = /chart-\d{1,5}$/.exec(fragment) ?? /-r\d{1,5}c\d{1,3}$/.exec(fragment);
  const start = noteId(fragment).slice(0, -(ending?.[0].length ?? 0));
  if (ending && (ending[0].startsWith('chart') ? chartPrefixes : ids).has(start)) return noteId(fragment);
  return WHOLE_PAGE.test(fragment) ? '' : null;
}

/** Past these, a suggestion is not worth the search. */
const MOST_IDS = 300;
const LONGEST = 200;

export function nearestAnchor({ ids }: Anchors, fragment: string): string | null {
  if (ids.size > MOST_IDS || fragment.length > LONGEST) return null;
  const wanted = fragment.toLowerCase();
  const [best] = [...ids]
    .filter((id) => id.length <= LONGEST)
    .map((id) => ({ id, gap: id.startsWith(`${wanted}-`) ? wanted.length / 3 : distance(wanted, id) }))
    .toSorted((a, b) => a.gap - b.gap);
  return best && best.gap <= wanted.length / 3 ? best.id : null;
}
