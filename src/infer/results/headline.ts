/** Chooses among a session's figures the one that stands for it, and the one that stands for each of its attempts. */
import type { Decision } from '../../model/note.ts';
import type { Outcome } from '../../model/outcome.ts';
import { compareQuantities } from '../../quantity/change.ts';
import type { Candidate } from './candidates.ts';
import { LEAST_SCORE, scoreOf } from './signs.ts';

/** A cell that is set against nothing, and that the text passes over, may as well be what a failed idea lost to. */
const isLoneCell = ({ series, isChange, result, signs, said }: Candidate): boolean =>
  series !== null && !isChange && !result.versus && !signs.bold && said.length === 0;

const isPlainlyMeasured = ({ result: { cell, before, better }, signs }: Candidate): boolean =>
  (cell !== null || before !== null) && better !== null && !signs.bare && !signs.aside;

function best(candidates: Candidate[], outcome: Outcome): { found: Candidate | null; score: number } {
  let [found, most]: [Candidate | null, number] = [null, -Infinity];
  // Among gains and losses, those that go against the verdict are side effects. With no verdict, a loss is the problem.
  const isSplit = candidates.some(({ gain }) => gain > 0) && candidates.some(({ gain }) => gain < 0);
  for (const candidate of candidates) {
    const meant = candidate.retells ?? candidate;
    const { value, better } = meant.result;
    // A number with neither unit nor direction says nothing away from its note.
    if ((value.unit === null && better === null) || (outcome === 'improved' && meant.gain < 0)) continue;
    const score = scoreOf({
      ...candidate.signs,
      contradicts: isSplit && meant.gain > 0 && (outcome === 'negative' || outcome === 'regressed'),
      pending: outcome === 'pending',
      loss: isSplit && meant.gain < 0 && outcome === 'unknown',
    });
    if (score > most) [found, most] = [meant, score];
  }
  return { found, score: most };
}

export function headlineOf(candidates: Candidate[], outcome: Outcome): Candidate | null {
  const { found, score } = best(
    outcome === 'negative' ? candidates.filter((one) => !isLoneCell(one)) : candidates,
    outcome,
  );
  // A figure with neither a name nor a base says nothing away from its sentence.
  if (found?.result.name === '' && !found.result.before && found.result.better === null) return null;
  return found && score >= LEAST_SCORE[isPlainlyMeasured(found) && outcome !== 'pending' ? 'measured' : 'other']
    ? found
    : null;
}

/** A session with this many attempts is a collection, which no one of them stands for. */
const MANY_ATTEMPTS = 4;

/** Marks the figures that belong to a named attempt. `candidates` are in order of line. */
export function withAttempts(candidates: Candidate[], attempts: Decision[]): Candidate[] {
  const named = attempts.filter(({ subject }) => subject !== '').toSorted((a, b) => a.extent[0] - b.extent[0]);
  const oneOfMany = named.filter(({ extent: [first, last] }) => last > first).length >= MANY_ATTEMPTS;
  let next = 0;
  return candidates.map((one) => {
    while ((named[next]?.extent[1] ?? Infinity) < one.result.line) next += 1;
    const attempt = named[next];
    if (!attempt || attempt.extent[0] > one.result.line) return one;
    return {
      ...one,
      signs: {
        ...one.signs,
        dropped: attempt.stance === 'discarded',
        oneOfMany: oneOfMany && attempt.stance !== 'kept',
      },
    };
  });
}

/** A smaller move the other way is as likely noise. */
const LEAST_EXCEPTION = 0.03;

const sizeOf = ({ result: { before, value } }: Candidate): number =>
  Math.abs((before && compareQuantities(before, value)?.relative) ?? 0);

/** The case of the headline's table that moved furthest the other way. A gain must not be quoted without it. */
export function exceptionTo(headline: Candidate, candidates: Candidate[]): Candidate | undefined {
  // What is set against the same base is another idea, and a control is no case at all.
  const sharesBase = ({ result }: Candidate): boolean => result.before?.text === headline.result.before?.text;
  const opposed = candidates.filter(
    (one) =>
      one.series !== null &&
      one.series === headline.series &&
      one.gain * headline.gain < 0 &&
      !sharesBase(one) &&
      !one.signs.base,
  );
  return opposed.filter((one) => sizeOf(one) >= LEAST_EXCEPTION).toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];
}

/** `candidates` are in order of line. An attempt's result is a change, unless all of it is one row. */
export function resultOfAttempt(
  candidates: Candidate[],
  { extent: [first, last], stance }: Pick<Decision, 'extent' | 'stance'>,
): Candidate | null {
  let [low, high] = [0, candidates.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((candidates[middle]?.result.line ?? 0) < first) low = middle + 1;
    else high = middle;
  }
  while ((candidates[high]?.result.line ?? Infinity) <= last) high += 1;
  const own = candidates
    .slice(low, high)
    .filter(
      ({ isChange, result }) =>
        isChange || (result.value.unit && (result.versus || (first === last && result.cell && result.better))),
    );
  return best(own, stance === 'kept' ? 'improved' : stance === 'discarded' ? 'negative' : 'unknown').found;
}
