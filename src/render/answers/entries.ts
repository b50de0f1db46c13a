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
import { withFragment, type SiteUrl } from '../../model/url.ts';
import { scanQuantities } from '../../quantity/parse.ts';
import { dimensionOf } from '../../quantity/units.ts';
import { figureOfResult, figureValues, figureVerdict } from '../../text/figure.ts';
import { compareText } from '../../text/order.ts';
import { around, isStruck, lineFinder, passagesOf } from '../../text/passages.ts';
import { shorten, withoutDate } from './shorten.ts';

const shortName = ({ label, title }: SessionRef): string => shorten(label ?? title, 60);

const correctors = (corrections: Correction[]): string[] => [
  ...new Set(corrections.slice(0, 3).map(({ by }) => (by ? shortName(by) : 'the config'))),
];

function resultText(result: Result): string {
  const figure = figureOfResult(result);
  const verdict = figureVerdict({ ...figure, better: null });
  const values = figureValues({ ...figure, before: result.beforeRetracted ? null : figure.before });
  return `${result.name ? `${shorten(result.name, 60)}: ` : ''}${values}${verdict ? ` (${verdict})` : ''}`;
}

const placeOf = ({ path, url, date, label }: SessionRef, line: number) => ({ path, line, url, date, session: label });

const starts = new WeakMap<PublishedNote, Map<SiteUrl, number>>();

/** The first line of the session at a URL. */
function startOf(note: PublishedNote, url: SiteUrl): number {
  const known =
    starts.get(note) ?? new Map(note.sessions.map(({ anchor, line }) => [withFragment(note.url, anchor), line]));
  starts.set(note, known);
  return known.get(url) ?? 1;
}

function ofAttempt(entry: DecisionEntry): Answer {
  return {
    kind: 'attempt',
    ...placeOf(entry.session, entry.line),
    url: entry.url,
    machine: entry.machine,
    subject: shorten(withoutDate(entry.subject), 160),
    stance: entry.stance,
    verdict: shorten(entry.verdict, 200) || null,
    result: entry.result && resultText(entry.result),
    reason: entry.reason && shorten(entry.reason, 320),
    correctedBy: correctors(entry.corrections),
  };
}

function ofSession(entry: SessionEntry, note: PublishedNote): Answer {
  const { headline, summary, outcome, machines } = entry;
  const start = startOf(note, entry.url);
  return {
    kind: 'result',
    ...placeOf(entry, headline && note.results.includes(headline) ? headline.line : start),
    machine: machines.length === 1 ? (machines[0] ?? null) : null,
    subject: shorten(withoutDate(entry.title), 160),
    stance: outcome === 'negative' ? 'discarded' : null,
    verdict: outcome === 'unknown' ? null : OUTCOME_NAMES[outcome].toLowerCase(),
    result: headline && resultText(headline),
    reason: summary && shorten(summary, 320),
    correctedBy: correctors(entry.corrections),
  };
}

const BLANK = { kind: 'correction', machine: null, stance: null, correctedBy: [] } satisfies Partial<Answer>;

/** It stands where its sentence does, or else at the session that made it. */
function ofCorrection({ kind, of, by, values, why, quote }: Correction, { notes }: Notebook): Answer {
  const from = quote?.from ?? by ?? of;
  return {
    ...BLANK,
    ...placeOf(from, quote?.line ?? startOf(notes.get(from.path) as PublishedNote, from.url)),
    date: (by ?? of).date,
    subject: shortName(of),
    verdict: `${quote && values.length === 0 ? 'cited as ' : ''}${kind}${by ? ` by ${shortName(by)}` : ''}`,
    result: values.length > 0 ? `Retracted: ${shorten(values.join(', '), 160)}` : null,
    reason: quote ? `“${shorten(quote.text, 320)}”` : why && shorten(why, 320),
  };
}

const RETRACTED =
  /(?<!\p{L}|\b(?:not|never|be|pas|n['’]t) )(?:retracted|withdrawn|r[ée]tract[ée]e?s?(?! (?:le|la|les) ))(?![\p{L}_])|已撤回/iu;

/** Sentences that take back a figure and name no session. They are only quoted, so they cross nothing out. */
function withdrawalsIn(note: PublishedNote): Answer[] {
  const known = new Set(note.retracted.map(({ number }) => number));
  return [...passagesOf(note.document)].flatMap((passage) => {
    const word = /tract|withdrawn|撤回/i.test(passage.text) && RETRACTED.exec(passage.text);
    if (!word || isStruck(passage, [word.index, word.index + 1])) return [];
    const line = lineFinder(passage)(word.index);
    const { before, after } = around(passage.text, [word.index, word.index]);
    const first = passage.cell?.column ? `${passage.cell.neighbours[0]?.text.slice(0, 200)} | ` : '';
    const sentence = first + before + after;
    const figures = scanQuantities(sentence, note.decimal).map(({ quantity }) => quantity);
    // A whole number of bytes is a size, and no measurement.
    const telling = figures.filter(
      (one) =>
        one.unit !== null &&
        significantDigits(one) >= 3 &&
        !(dimensionOf(one.unit) === 'memory' && one.resolution >= 1),
    );
    if (telling.length === 0 || figures.some(({ text }) => known.has(text))) return [];
    for (const { text } of telling) known.add(text);
    const { label, date, anchor } = note.sessions[sessionAt(note, line)] ?? { ...note, anchor: null };
    const place = {
      path: note.path,
      line,
      url: withFragment(note.url, anchor),
      date: date?.value ?? null,
      session: label?.value ?? null,
    };
    return { ...BLANK, ...place, subject: `“${shorten(sentence, 320)}”`, verdict: null, result: null, reason: null };
  });
}

/** Oldest first, and within a session in written order. What has no date comes last. */
export function answersOf(notebook: Notebook): Answer[] {
  const { notes, sessions, decisions, corrections } = notebook;
  const noteOf = ({ path }: SessionRef): PublishedNote => notes.get(path) as PublishedNote;
  const ranks = new Map(
    sessions.flatMap((entry, rank) =>
      [entry, ...entry.companions].map(({ path, label }) => [`${label} ${path}`, -rank] as const),
    ),
  );
  const rankOf = ({ path, session }: Answer): number => ranks.get(`${session} ${path}`) ?? 1;
  return [
    ...decisions.map(ofAttempt),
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
