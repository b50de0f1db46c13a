/** A notebook's attempts, results and corrections, each as a few lines of plain text. */
import type { Answer } from '../../model/answer.ts';
import { sessionAt, type Result } from '../../model/note.ts';
import type {
  Correction,
  DecisionEntry,
  Notebook,
  PublishedNote,
  SessionEntry,
  SessionRef,
} from '../../model/notebook.ts';
import { OUTCOME_NAMES } from '../../model/outcome.ts';
import { significantDigits } from '../../model/track.ts';
import { withFragment } from '../../model/url.ts';
import { scanQuantities } from '../../quantity/parse.ts';
import { figureOfResult, figureValues, figureVerdict } from '../../text/figure.ts';
import { clip } from '../../text/markdown.ts';
import { compareText } from '../../text/order.ts';
import { around, isStruck, lineFinder, passagesOf } from '../../text/passages.ts';
import { flagRetracted } from '../../text/retracted.ts';

const shortName = ({ label, title }: SessionRef): string => clip(label ?? title, 60);

const correctors = (corrections: Correction[]): string[] => [
  ...new Set(corrections.slice(0, 3).map(({ by }) => (by ? shortName(by) : 'the config'))),
];

function resultText(result: Result): string {
  const figure = figureOfResult(result);
  const verdict = figureVerdict({ ...figure, better: null });
  const values = figureValues({ ...figure, before: result.beforeRetracted ? null : figure.before });
  return `${result.name ? `${clip(result.name, 60)}: ` : ''}${values}${verdict ? ` (${verdict})` : ''}`;
}

const placeOf = ({ path, url, date, label }: SessionRef, line: number) => ({ path, line, url, date, session: label });

function ofAttempt(entry: DecisionEntry, note: PublishedNote): Answer {
  const text = (words: string, limit: number): string => clip(flagRetracted(words, note, ...entry.extent), limit);
  return {
    kind: 'attempt',
    ...placeOf(entry.session, entry.line),
    url: entry.url,
    machine: entry.machine,
    subject: text(entry.subject, 160),
    stance: entry.stance,
    verdict: text(entry.verdict, 200) || null,
    result: entry.result && resultText(entry.result),
    reason: entry.reason && text(entry.reason, 320),
    correctedBy: correctors(entry.corrections),
  };
}

function ofSession(entry: SessionEntry, note: PublishedNote): Answer {
  const { headline, summary, outcome, machines } = entry;
  const start = note.sessions.find(({ anchor }) => withFragment(note.url, anchor) === entry.url)?.line ?? 1;
  const text = (words: string, limit: number): string =>
    clip(flagRetracted(words, note, start, (note.sessions[sessionAt(note, start) + 1]?.line ?? Infinity) - 1), limit);
  return {
    kind: 'result',
    ...placeOf(entry, (headline && note.results.includes(headline) ? headline.line : null) ?? start),
    machine: machines.length === 1 ? (machines[0] ?? null) : null,
    subject: text(entry.title, 160),
    stance: outcome === 'negative' ? 'discarded' : null,
    verdict: outcome === 'unknown' ? null : OUTCOME_NAMES[outcome].toLowerCase(),
    result: headline && resultText(headline),
    reason: summary && text(summary, 320),
    correctedBy: correctors(entry.corrections),
  };
}

const BLANK = { kind: 'correction', machine: null, stance: null, correctedBy: [] } satisfies Partial<Answer>;

/** It stands where its sentence does, or else at the session that made it. */
function ofCorrection({ kind, of, by, values, why, quote }: Correction, { notes }: Notebook): Answer {
  const from = quote?.from ?? by ?? of;
  const note = notes.get(from.path);
  const start = note?.sessions.find(({ anchor }) => withFragment(note.url, anchor) === from.url)?.line;
  return {
    ...BLANK,
    ...placeOf(from, quote?.line ?? start ?? 1),
    date: (by ?? of).date,
    subject: shortName(of),
    verdict: `${quote && values.length === 0 ? 'cited as ' : ''}${kind}${by ? ` by ${shortName(by)}` : ''}`,
    result: values.length > 0 ? `Retracted: ${clip(values.join(', '), 160)}` : null,
    reason: quote ? `“${clip(quote.text, 320)}”` : why && clip(why, 320),
  };
}

const RETRACTED =
  /(?<!\p{L}|\b(?:not|never|be|pas|n['’]t) )(?:retracted|withdrawn|r[ée]tract[ée]e?s?(?! (?:le|la|les) ))(?![\p{L}_])|已撤回/iu;

/** Sentences that take back a figure and name no session. They are only quoted, so they cross nothing out. */
function withdrawalsIn(note: PublishedNote): Answer[] {
  const known = new Set(note.retracted.map(({ number }) => number));
  return [...passagesOf(note.document)].flatMap((passage) => {
    const word = RETRACTED.exec(passage.text);
    if (!word || isStruck(passage, [word.index, word.index + 1])) return [];
    const line = lineFinder(passage)(word.index);
    const { before, after } = around(passage.text, [word.index, word.index]);
    const first = passage.cell?.column ? `${passage.cell.neighbours[0]?.text.slice(0, 200)} | ` : '';
    const sentence = first + before + after;
    const figures = scanQuantities(sentence, note.decimal).map(({ quantity }) => quantity);
    const isTelling = figures.some((figure) => figure.unit !== null && significantDigits(figure) >= 3);
    if (!isTelling || figures.some(({ text }) => known.has(text))) return [];
    const { label, date, anchor } = note.sessions[sessionAt(note, line)] ?? { ...note, anchor: null };
    const place = {
      path: note.path,
      line,
      url: withFragment(note.url, anchor),
      date: date?.value ?? null,
      session: label?.value ?? null,
    };
    return { ...BLANK, ...place, subject: `“${clip(sentence, 320)}”`, verdict: null, result: null, reason: null };
  });
}

/** Oldest first, and within a session in written order. What has no date comes last. */
export function answersOf(notebook: Notebook): Answer[] {
  const { notes, sessions, decisions, corrections } = notebook;
  const noteOf = ({ path }: SessionRef): PublishedNote => notes.get(path) as PublishedNote;
  const ranks = new Map(
    sessions.flatMap((entry, rank) => [entry, ...entry.companions].map(({ path }) => [path, -rank] as const)),
  );
  const rankOf = ({ path }: Answer): number => ranks.get(path) ?? 1;
  return [
    ...decisions.map((entry) => ofAttempt(entry, noteOf(entry.session))),
    ...sessions.map((entry) => ofSession(entry, noteOf(entry))),
    ...corrections.map((correction) => ofCorrection(correction, notebook)),
    ...[...notes.values()].flatMap(withdrawalsIn),
  ].toSorted(
    (a, b) =>
      compareText(a.date ?? '~', b.date ?? '~') ||
      rankOf(a) - rankOf(b) ||
      compareText(a.path, b.path) ||
      a.line - b.line,
  );
}
