import { groupBy } from '../../model/group.ts';
import { compareLabels, parseLabel } from '../../model/label.ts';
import { formatQuantity } from '../../quantity/format.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import type { Citation } from '../references.ts';
import type { Directory } from '../sessions/directory.ts';
import { isReadme, leadOf, refOf, type Sitting } from '../sessions/sitting.ts';
import { cellsOf, DISTINCTIVE_DIGITS, figuresOf, isEqual, isQuoteOf, retract } from './figures.ts';
import { digitsOf, figuresRetractedBy } from './named.ts';
import type { Notice } from './notice.ts';

/** Only what the authors wrote counts here: a date from git may be that of a move or an import. */
export function isEarlier({ session: a }: Sitting, { session: b }: Sitting): boolean {
  const [left, right] = [a, b].map(({ date }) =>
    date?.source !== 'git' && date?.value.length === 10 ? date.value : null,
  );
  if (left && right && left !== right) return left < right;
  const [one, other] = [a, b].map(({ label }) => parseLabel(label?.value ?? ''));
  return Boolean(one && other && one.series === other.series && compareLabels(one, other) < 0);
}

/** An index or a README reports what the sessions did, and corrects nothing itself. */
const isOverview = ({ note }: Sitting): boolean =>
  note.label === null && (note.indexes.length > 0 || isReadme(note.path));

/** The one figure of a session that a sentence means, with all its digits. None if it could mean several. */
function figureMeant(named: Quantity, of: Sitting[], held: Quantity[]): Quantity[] {
  const alike = held.filter((figure) => isQuoteOf(named, figure));
  const [finest] = alike.toSorted((a, b) => a.resolution - b.resolution || Number(!a.unit) - Number(!b.unit));
  if (!finest || !alike.every((figure) => isQuoteOf(figure, finest))) return [];
  const recurs = of.some((sitting) => cellsOf(sitting).filter((cell) => isEqual(cell, finest)).length > 1);
  if (recurs && digitsOf(finest) < DISTINCTIVE_DIGITS) return [];
  return [{ ...finest, unit: named.unit ?? alike.find(({ unit }) => unit)?.unit ?? null }];
}

/** "Retracted by S43" is said of the note's own work, unless the sentence speaks of a figure or a session of others. */
function onlyReports({ mention, from, sitting }: Citation, beside: Citation[]): boolean {
  const namesOwner = beside.some(
    (other) =>
      other.mention.sentence === mention.sentence &&
      other.mention.claim !== mention.claim &&
      isEarlier(other.sitting, sitting) &&
      /retract|withdr/i.test(mention.sentence),
  );
  const named = figuresRetractedBy(mention.sentence, from.note.decimal);
  // The sentence itself holds the figure once.
  const held = named.length > 0 ? from.records.flatMap(figuresOf) : [];
  return namesOwner || named.some((figure) => held.filter((one) => isQuoteOf(figure, one)).length < 2);
}

function noticeOf(citation: Citation, beside: Citation[], directory: Directory): Notice | null {
  const { mention, from, sitting } = citation;
  const { claim, agent, sentence, line } = mention;
  if (!claim) return null;
  const third = agent && directory.resolve(agent, from.note)?.sitting;
  if (agent && !third) return null;
  const [of, by] = claim.endsWith('-by') ? [from, sitting] : [sitting, third ?? from];
  // No session corrects itself or a later one, so such a sentence was misread.
  if (leadOf(of) === leadOf(by) || isEarlier(by, of)) return null;
  if (isOverview(of) || isOverview(by) || (of === from && onlyReports(citation, beside))) return null;
  const kind = claim.startsWith('supersede') ? 'superseded' : 'corrected';
  const isByLabel = mention.kind === 'label' && of === sitting;
  const quote = { text: sentence, from: refOf(from), line };
  const records = isByLabel ? of.records : [of];
  const named = figuresRetractedBy(sentence, from.note.decimal);
  const held = named.length > 0 ? records.flatMap(figuresOf) : [];
  const values = named.flatMap((figure) => figureMeant(figure, records, held)).map(formatQuantity);
  for (const value of values) for (const record of records) retract(record, value);
  return { kind, source: 'quoted', of: records, by, values, why: null, quote };
}

/** The best quotation first: the correcting session's own words, from its write-up. Makes the figures that they name void. */
export function quotedNotices(citations: Citation[], directory: Directory): Notice[] {
  const rank = ({ by, quote }: Notice): number => {
    if (!by || quote?.from.path !== by.note.path) return 2;
    return leadOf(by) === by ? 0 : 1;
  };
  const bySession = groupBy(citations, ({ from }) => from);
  return citations
    .flatMap((citation) => noticeOf(citation, bySession.get(citation.from) ?? [], directory) ?? [])
    .toSorted((a, b) => rank(a) - rank(b));
}
