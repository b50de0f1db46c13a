/** What one session found: its attempts, its headline, its outcome and the sentence that says so. */
import type { Diagnostic } from '../model/diagnostic.ts';
import { stalePending } from '../model/messages/sessions.ts';
import type { Decision, Fact, Result, Session } from '../model/note.ts';
import type { Outcome } from '../model/outcome.ts';
import type { Entry } from './decisions/outline.ts';
import type { MachineFinder } from './facts/hardware/find.ts';
import { machinesInText } from './facts/machine.ts';
import { readOutcome, SHELVED, type Reading } from './facts/outcome.ts';
import type { Part } from './facts/part.ts';
import { findingOf, openingOf } from './facts/summary.ts';
import type { Candidate } from './results/candidates.ts';
import { exceptionTo, headlineOf, resultOfAttempt, withAttempts } from './results/headline.ts';

export interface Findings {
  session: Session;
  /** The headline, and the exception to it if there is one. */
  results: Result[];
  decisions: Decision[];
  diagnostics: Diagnostic[];
}

/** Of a session's changes, the share that must be gains for it to count as one. */
const MOSTLY = 0.7;

function mostlyGain(candidates: Candidate[]): boolean {
  const moved = candidates.filter(({ gain, signs }) => gain !== 0 && !signs.slight);
  return moved.filter(({ gain }) => gain > 0).length >= MOSTLY * moved.length;
}

/**
 * The author's verdict, where the figures bear it out. Null leaves the outcome to the judged headline, and `unknown`
 * forbids that: a headline that is weak, or that the other figures go against, settles nothing.
 */
function borneOut(reading: Reading, headline: Candidate | null, candidates: Candidate[]): Fact<Outcome> | null {
  const gain = headline?.gain ?? 0;
  const unknown: Fact<Outcome> = { value: 'unknown', source: 'result', line: null };
  // A folder of wins also holds features and surveys.
  if (!reading || (reading.value === 'kept' && reading.source === 'path')) {
    if (!headline || gain === 0 || (headline.signs.slight && headline.signs.speed)) return null;
    const { bare, ofRatios, pair, bold, title, resultSection, few } = headline.signs;
    const isSummarised = title || headline.signs.opening || headline.signs.inTitle;
    const isClear = (!bare || headline.signs.speed) && !ofRatios && (pair || bold || title || resultSection);
    const [said] = headline.said;
    if (gain < 0 && said && SHELVED.test(said.text)) return { value: 'negative', source: 'text', line: said.line };
    if (exceptionTo(headline, candidates)) return isClear ? null : unknown;
    // A loss is as often the problem that the session set out from, so it must be about all that was found.
    if (gain < 0) return isClear && few && !reading && candidates.every((one) => one.gain <= 0) ? null : unknown;
    return (isClear || reading) &&
      (isSummarised || mostlyGain(headline.series ? candidates.filter(({ series }) => series) : candidates))
      ? null
      : unknown;
  }
  if (reading.value === 'discarded') {
    // Ideas that were all dropped may stand beside a gain that was given no verdict.
    return !headline || headline.signs.dropped || headline.signs.oneOfMany || gain < 0
      ? { ...reading, value: 'negative' }
      : unknown;
  }
  if (reading.value !== 'kept') return { ...reading, value: reading.value };
  if (headline && exceptionTo(headline, candidates)) return { ...reading, value: 'mixed' };
  const isGain = gain > 0 || (gain === 0 && candidates.some((one) => one.gain > 0) && mostlyGain(candidates));
  return isGain ? { ...reading, value: 'improved' } : unknown;
}

/** A note that was begun as pending is often finished without a look at its frontmatter. */
function staleOutcome(path: string, { outcome }: Session, written: Reading): Diagnostic[] {
  if (outcome?.value !== 'pending' || !written?.line || written.value === 'pending' || written.value === 'unknown')
    return [];
  return [stalePending({ path, line: outcome.line ?? written.line }, written.line, outcome.source === 'config')];
}

export function findingsOf(
  session: Session,
  part: Part,
  candidates: Candidate[],
  entries: Entry[],
  { path, find }: { path: string; find: MachineFinder },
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

  const written = readOutcome(part, attempts);
  const reading = session.outcome ?? written;
  // A new note declares that it is pending before anything has run, which says nothing of its figures.
  const { value = 'unknown' } = (session.outcome?.value === 'pending' ? written : reading) ?? {};
  const said = value === 'kept' || value === 'discarded' ? 'unknown' : value;
  const headline = headlineOf(withAttempts(byLine, attempts), said);
  const isLater = ({ zone }: { zone: string }): boolean => zone !== 'summary' && zone !== 'lead';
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
      summary:
        session.summary ??
        findingOf(part, sentences?.toSorted((a, b) => Number(isLater(a)) - Number(isLater(b))) ?? []),
    },
    results: [headline, headline && exceptionTo(headline, candidates)].flatMap((one) => one?.result ?? []),
    decisions: attempts.map((one) =>
      isOwn(one) ? { ...one, result: headline && !headline.signs.dropped ? headline.result : null } : one,
    ),
    diagnostics: staleOutcome(path, session, written),
  };
}

/** A document has no finding, and is told by how it opens. */
export const described = (session: Session, part: Part): Session => ({
  ...session,
  summary: session.summary ?? openingOf(part),
});
