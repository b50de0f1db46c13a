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
const MOSTLY = 0.6;

function mostlyGain(candidates: Candidate[]): boolean {
  const moved = candidates.filter(({ gain, signs }) => gain !== 0 && !signs.slight);
  return moved.filter(({ gain }) => gain > 0).length >= MOSTLY * moved.length;
}

const UNKNOWN: Fact<Outcome> = { value: 'unknown', source: 'result', line: null };

/** Whether the judged headline may stand for the session. A weak one, or one that the other figures go against, may not. */
function isTelling(headline: Candidate, candidates: Candidate[], isFiledAsWin: boolean): boolean {
  const { gain, series, signs } = headline;
  const { bare, bold, few, inTitle, ofRatios, opening, pair, precise, shipped, slight, speed, title, vague } = signs;
  // A gap to a rival that went from 13× to 4× reads like a speedup that fell.
  if (ofRatios) return false;
  if (gain === 0 || (slight && speed)) return true;
  const isClear = Boolean(pair || title || ((bold || precise) && !vague));
  if (exceptionTo(headline, candidates)) return isClear && Boolean(!bare || speed);
  // A loss is as often the problem that the session set out from, so it must be about all that was found.
  if (gain < 0)
    return Boolean(few && (bold || title || series)) && !isFiledAsWin && candidates.every((one) => one.gain <= 0);
  if (!isClear && !isFiledAsWin) return false;
  return (
    Boolean(title || inTitle || opening || shipped) ||
    mostlyGain(
      series ? candidates.filter(({ result }) => result.cell?.table === headline.result.cell?.table) : candidates,
    )
  );
}

/** The author's verdict, where the figures bear it out. Null leaves the outcome to the judged headline, and `unknown` forbids that. */
function borneOut(reading: Reading, headline: Candidate | null, candidates: Candidate[]): Fact<Outcome> | null {
  const gain = headline?.gain ?? 0;
  // A folder of wins also holds features and surveys.
  if (!reading || (reading.value === 'kept' && reading.source === 'path')) {
    const said = headline?.said.find(({ text }) => SHELVED.test(text));
    if (gain < 0 && said) return { value: 'negative', source: 'text', line: said.line };
    return !headline || isTelling(headline, candidates, reading !== null) ? null : UNKNOWN;
  }
  if (reading.value === 'discarded') {
    if (!headline || headline.signs.dropped || headline.signs.oneOfMany || gain < 0)
      return { ...reading, value: 'negative' };
    // Ideas that were all dropped may stand beside a gain that was given no verdict.
    const { pair, summary, inSummary, shipped } = headline.signs;
    return gain > 0 && pair && (summary || inSummary || shipped) ? { ...reading, value: 'mixed' } : UNKNOWN;
  }
  if (reading.value !== 'kept') return { ...reading, value: reading.value };
  if (headline && exceptionTo(headline, candidates)) return { ...reading, value: 'mixed' };
  const isGain = gain > 0 || (gain === 0 && candidates.some((one) => one.gain > 0) && mostlyGain(candidates));
  return isGain ? { ...reading, value: 'improved' } : UNKNOWN;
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
  const attempts = entries.map((entry): Decision => {
    const [machine = null, other] = machinesInText(
      `${entry.subject}; ${entry.verdict}; ${entry.reason ?? ''}`,
      find,
      false,
    );
    const result = entry.subject === '' ? null : (resultOfAttempt(candidates, entry)?.result ?? null);
    return { ...entry, result, machine: other ? null : machine };
  });

  const written = readOutcome(part, attempts);
  const reading = session.outcome ?? written;
  // A new note declares that it is pending before anything has run, which says nothing of its figures.
  const { value = 'unknown' } = (session.outcome?.value === 'pending' ? written : reading) ?? {};
  const said = value === 'kept' || value === 'discarded' ? 'unknown' : value;
  const headline = headlineOf(withAttempts(candidates, attempts), said);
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
