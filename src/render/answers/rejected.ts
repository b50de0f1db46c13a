/** Which rejected ideas the next session is likeliest to try again. */
import type { Answer } from '../../model/answer.ts';
import { groupBy } from '../../model/group.ts';
import { scanQuantities } from '../../quantity/parse.ts';
import { fold } from '../../text/query.ts';

/** The reason is one of speed, and not of taste or of design. */
const OF_SPEED =
  /\b(?:throughput|latency|bandwidth|fast|slow|speed|regress|loss|loses?\b|parity|cycles?\b|overhead|gain|debit|perte|schnell|langsam)|吞吐|延迟|变慢|回退/;

/** A weight halves over this many sessions that rejected something. */
const HALF_LIFE = 6;

export const hasFigure = (text: string): boolean =>
  scanQuantities(text, 'point').some(({ quantity }) => quantity.unit !== null);

/** What has no date still comes last. */
export const newestFirst = (answers: Answer[]): Answer[] =>
  answers.toReversed().toSorted((a, b) => Number(!a.date) - Number(!b.date));

const wordsIn = (text: string): string[] => [...new Set(fold(text).match(/\p{L}[\p{L}\d]+/gu))];

/** A figure counts most, then a reason of speed. What was later corrected may no longer hold. */
function evidenceOf({ subject, verdict, reason, result, correctedBy }: Answer): number {
  const said = `${verdict ?? ''} ${reason ?? ''}`;
  const isMeasured = result !== null || hasFigure(said);
  const weight = 0.25 + (isMeasured ? 0.75 : 0) + (OF_SPEED.test(fold(said)) ? 0.75 : 0);
  // A name such as `(31,1)` tells no one what to avoid.
  return (weight * (/\p{L}{2}/u.test(subject) ? 1 : 0.1)) / (correctedBy.length > 0 ? 2 : 1);
}

/** Takes all answers, oldest first. Gives each rejected idea once, the weightiest first. */
export function rankRejected(answers: Answer[]): Answer[] {
  const sessionOf = ({ session, path }: Answer): string => session ?? path;
  const attempts = answers.filter(({ kind, stance }) => kind === 'attempt' && stance === 'discarded');
  const told = new Set(attempts.map(sessionOf));
  const rejected = answers.filter(
    (one) => one.stance === 'discarded' && (one.kind === 'attempt' || !told.has(sessionOf(one))),
  );
  const ages = new Map([...new Set(newestFirst(rejected).map(sessionOf))].map((session, age) => [session, age]));

  // An idea that other sessions took up too is one that people come back to. Its rarest word names it.
  const uses = groupBy(
    answers.flatMap((one) => wordsIn(one.subject).map((word) => ({ word, session: sessionOf(one) }))),
    ({ word }) => word,
  );
  const spread = new Map([...uses].map(([word, found]) => [word, new Set(found.map(({ session }) => session)).size]));
  const weightOf = (one: Answer): number => {
    const least = wordsIn(one.subject).reduce((fewest, word) => Math.min(fewest, spread.get(word) ?? 1), 4);
    const recency = 0.15 + 0.5 ** ((ages.get(sessionOf(one)) ?? 0) / HALF_LIFE);
    return evidenceOf(one) * recency * (1 + (least - 1) / 8);
  };

  // A log and its write-up tell of one attempt twice.
  const seen = new Set<string>();
  return rejected
    .map((one) => ({ one, weight: weightOf(one) }))
    .toSorted((a, b) => b.weight - a.weight)
    .flatMap(({ one }) => {
      const key = `${sessionOf(one)} ${wordsIn(one.subject).join(' ') || one.subject}`;
      return seen.has(key) || !seen.add(key) ? [] : one;
    });
}
