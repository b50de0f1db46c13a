/** A review as Markdown. It has no image and names no commit, so it reads anywhere and changes only with the notes. */
import { markdownTable } from '../text/markdown.ts';
import { absoluteUrl } from '../model/url.ts';
import { fitSections, type Section } from './fit.ts';
import {
  correctionItem,
  editRow,
  findingItem,
  noteItem,
  resultsItem,
  sessionItem,
  trackItem,
  type Locate,
} from './items.ts';
import { isEmpty, type NoteChange, type Review } from './review.ts';

const TITLE = '### Performance notes';
const LINKS_REMARK = 'Links lead to the published site, which shows this change once it is merged.';

/** At most `limit` bytes. */
export function reportMarkdown(review: Review, limit = Infinity): string {
  const { site, remarks } = review;
  if (isEmpty(review)) return `${[TITLE, 'No note changed.', ...remarks].join('\n\n')}\n`;
  const opening = `${TITLE}\n\n${tally(review)}`;
  const closing = [...remarks, ...(site ? [LINKS_REMARK] : [])].map((remark) => `<sub>${remark}</sub>`);
  const room = limit - Buffer.byteLength([opening, ...closing].join('\n\n')) - 3;
  return `${[opening, ...fitSections(sectionsOf(review), room), ...closing].join('\n\n')}\n`;
}

function sectionsOf({ site, added, results, edits, corrections, tracks, findings, notes }: Review): Section[] {
  const locate: Locate = (url) => (site === null || url === null ? null : absoluteUrl(site, url));
  const section = <Item>(
    title: string,
    items: Item[],
    word: (item: Item, locate: Locate) => string,
    header?: string[],
  ): Section => ({
    head: `#### ${title}\n${header ? `\n${markdownTable(header)}` : ''}`,
    rows: items.map((item) => word(item, locate)),
  });
  return [
    section('Sessions added', added, sessionItem),
    section('Results added', results, resultsItem),
    section('Values edited', edits, editRow, ['Where', 'Value', 'Old → new']),
    section('Corrections', corrections, correctionItem),
    section('Tracks extended', tracks, trackItem),
    section('New findings', findings, findingItem),
    section('Other changes', notes, noteItem),
  ].filter(({ rows }) => rows.length > 0);
}

function tally({ added, results, edits, corrections, tracks, findings, notes }: Review): string {
  const ofKind = (kind: NoteChange['kind']): NoteChange[] => notes.filter((change) => change.kind === kind);
  const counts: [unknown[], string][] = [
    [added, 'session# added'],
    [results, 'table# with new results'],
    [edits, 'value# edited'],
    [corrections, 'new correction#'],
    [tracks, 'track# extended'],
    [findings, 'new finding#'],
    [ofKind('edited'), 'note# edited'],
    [ofKind('renamed'), 'note# renamed'],
    [ofKind('removed'), 'note# removed'],
    [ofKind('uncorrected'), 'correction# withdrawn'],
  ];
  const told = counts.filter(([list]) => list.length > 0);
  return `${told.map(([{ length }, words]) => `${length} ${words.replace('#', length === 1 ? '' : 's')}`).join(', ')}.`;
}
