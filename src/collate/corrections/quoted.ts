import { compareLabels, parseLabel } from '../../model/label.ts';
import type { Citation } from '../references.ts';
import type { Directory } from '../sessions/directory.ts';
import { isReadme, leadOf, refOf, type Sitting } from '../sessions/sitting.ts';
import type { Notice } from './notice.ts';

/** Only what the authors wrote counts here: a date from git may be that of a move or an import. */
function isEarlier({ session: a }: Sitting, { session: b }: Sitting): boolean {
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

function noticeOf({ mention, from, sitting }: Citation, directory: Directory): Notice | null {
  const { claim, agent, sentence, line } = mention;
  if (!claim) return null;
  const third = agent && directory.resolve(agent, from.note)?.sitting;
  if (agent && !third) return null;
  const [of, by] = claim.endsWith('-by') ? [from, sitting] : [sitting, third ?? from];
  // No session corrects itself or a later one, so such a sentence was misread.
  if (leadOf(of) === leadOf(by) || isEarlier(by, of)) return null;
  if (isOverview(of) || isOverview(by)) return null;
  const kind = claim.startsWith('supersede') ? 'superseded' : 'corrected';
  const isByLabel = mention.kind === 'label' && of === sitting;
  const quote = { text: sentence, from: refOf(from), line };
  return { kind, source: 'quoted', of: isByLabel ? of.records : [of], by, values: [], why: null, quote };
}

/** The best quotation first: the correcting session's own words, from its write-up. */
export function quotedNotices(citations: Citation[], directory: Directory): Notice[] {
  const rank = ({ by, quote }: Notice): number => {
    if (!by || quote?.from.path !== by.note.path) return 2;
    return leadOf(by) === by ? 0 : 1;
  };
  return citations.flatMap((citation) => noticeOf(citation, directory) ?? []).toSorted((a, b) => rank(a) - rank(b));
}
