/** What one session found: its attempts, its headline, its outcome and the sentence that says so. */
import type { Decision, Fact, Result, Session } from '../model/note.ts';
import type { Outcome } from '../model/outcome.ts';
import type { Entry } from './decisions/outline.ts';
import type { MachineFinder } from './facts/hardware/find.ts';
import { machinesInText } from './facts/machine.ts';
import { readOutcome, type Reading } from './facts/outcome.ts';
import type { Part } from './facts/part.ts';
import { findingOf, openingOf } from './facts/summary.ts';
import type { Candidate } from './results/candidates.ts';
import { exceptionTo, headlineOf, resultOfAttempt } from './results/headline.ts';

export interface Findings {
  session: Session;
  /** The headline, and the exception to it if there is one. */
  results: Result[];
  decisions: Decision[];
}

/** Of the changes with a direction, the share that must be gains for a session with no clear headline to count as one. */
const MOSTLY = 0.8;

/** A change that was kept is an improvement only if it gained something. Ideas that were all dropped may stand beside one that did. */
function borneOut(reading: Reading, headline: Candidate | null, candidates: Candidate[]): Fact<Outcome> | null {
  if (!reading) return null;
  const gain = headline?.gain ?? 0;
  if (reading.value === 'discarded') return { ...reading, value: gain > 0 ? 'unknown' : 'negative' };
  if (reading.value !== 'kept') return { ...reading, value: reading.value };
  const moved = candidates.filter((one) => one.gain !== 0);
  const isMostly = moved.length > 0 && moved.filter((one) => one.gain > 0).length >= MOSTLY * moved.length;
  // A folder of wins also holds features and surveys, whose text may quote any gain.
  if (reading.source === 'path' && !headline) return null;
  return gain > 0 || (gain === 0 && isMostly) ? { ...reading, value: 'improved' } : null;
}

export function findingsOf(
  session: Session,
  part: Part,
  candidates: Candidate[],
  entries: Entry[],
  find: MachineFinder,
): Findings {
  const byLine = candidates.toSorted((a, b) => a.result.line - b.result.line);
  const attempts = entries.map((entry): Decision => {
    const [machine = null, other] = machinesInText(
      `${entry.subject}; ${entry.verdict}; ${entry.reason ?? ''}`,
      find,
      false,
    );
    const result = entry.subject === '' ? null : (resultOfAttempt(byLine, entry)?.result ?? null);
    return { ...entry, result, machine: other ? null : machine };
  });

  const reading = session.outcome ?? readOutcome(part, attempts);
  const said = reading?.value === 'kept' || reading?.value === 'discarded' ? 'unknown' : (reading?.value ?? 'unknown');
  const headline = headlineOf(candidates, said);
  const sentences = headline?.said.filter(
    ({ kind, zone }) => (kind === 'paragraph' || kind === 'item') && !/plan|background|setup/.test(zone),
  );
  // The headline is the result of the session's own idea, if it has just one.
  const [own, another] = attempts.filter(({ subject }) => subject === '');
  const isOwn = (one: Decision): boolean => one === own && !another && own.stance !== null;
  return {
    session: {
      ...session,
      outcome: borneOut(reading, headline, candidates),
      summary: session.summary ?? findingOf(part, sentences ?? []),
    },
    results: [headline, headline && exceptionTo(headline, candidates)].flatMap((one) => one?.result ?? []),
    decisions: attempts.map((one) => (isOwn(one) ? { ...one, result: headline?.result ?? null } : one)),
  };
}

/** A document has no finding, and is told by how it opens. */
export const described = (session: Session, part: Part): Session => ({
  ...session,
  summary: session.summary ?? openingOf(part),
});
