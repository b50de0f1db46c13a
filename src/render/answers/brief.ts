/** Where the work stands and what not to retry, short enough to open every session of a coding agent. */
import { answerText, type Answer } from '../../model/answer.ts';
import { sessionAt } from '../../model/note.ts';
import type { Notebook, PublishedNote } from '../../model/notebook.ts';
import type { Track, TrackPoint } from '../../model/track.ts';
import { formatQuantity } from '../../quantity/format.ts';
import { scanQuantities } from '../../quantity/parse.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import { oneLine } from '../../text/markdown.ts';
import { around, lineFinder, passagesOf } from '../../text/passages.ts';
import { sentenceSpans } from '../../text/sentence.ts';
import { referenceWords } from '../../text/standing.ts';
import { hasFigure, newestFirst, rankRejected } from './rejected.ts';
import { shorten } from './shorten.ts';

/** In bytes. The rest of 6 KB is for the lines that the command and llms.txt put above it. */
const BUDGET = 5700;

interface Section {
  title: string;
  /** Its part of the budget. What it does not use goes to the others. */
  share: number;
  /** Past this many, its items are too old to be worth the room. */
  most?: number;
  items: Item[];
}

interface Item {
  path: string;
  line: number;
  text: string;
}

const within = (parts: (string | null | undefined)[]): string => {
  const given = parts.filter(Boolean).join(', ');
  return given && ` (${given})`;
};

/** The reason's first sentence that has a figure, where nothing else gives one. */
function reasonOf({ reason, result, verdict, subject }: Answer): string | null {
  if (!reason || reason === subject) return null;
  if (result || hasFigure(verdict ?? '')) return shorten(reason, 80);
  const sentences = sentenceSpans({ text: reason }).map((span) => reason.slice(...span));
  return shorten(sentences.find(hasFigure) ?? reason, 130);
}

/** The section says that it was rejected, so a verdict is kept only for what it adds. */
function rejectedItem(answer: Answer): Item {
  const { subject, result, path, line } = answer;
  const said = answer.verdict?.split(' · ').at(-1) ?? '';
  const reason = reasonOf(answer);
  const adds = (said.split(' ').length > 5 || hasFigure(said)) && !reason?.startsWith(said.slice(0, 20));
  const verdict = adds ? shorten(said, 100) : null;
  const figure = scanQuantities(result?.slice(result.lastIndexOf(': ') + 1) ?? '', 'point').at(
    result?.includes('→') ? 1 : 0,
  );
  const isSaid = figure && `${verdict} ${reason}`.includes(figure.quantity.text);
  const text = answerText({
    ...answer,
    subject: shorten(subject, 90),
    verdict,
    result: isSaid ? null : result,
    reason,
  });
  return { path, line, text };
}

const percent = (fraction: number): string => `${Number((fraction * 100).toPrecision(3))}%`;

function trackItem(track: Track): Item[] {
  const { name, machine, current, best, later, isMinor } = track;
  if (!current || isMinor) return [];
  const figure = ({ value, label }: TrackPoint): string => `${formatQuantity(value)} (${shorten(label, 30)})`;
  const parts = [
    figure(current),
    best && best.value.value !== current.value.value ? `best ${figure(best)}` : null,
    later && `later ${figure(later)}, from another baseline`,
    ...referenceWords(track),
  ];
  const text = `${shorten(name, 80)}${within([machine])}: ${parts.filter(Boolean).join('; ')}.`;
  return [{ path: current.path, line: current.line, text }];
}

/** Tracks first, and then the newest headlines that still hold. */
function standing({ tracks, sessions }: Notebook, answers: Answer[]): Item[] {
  const followed = tracks.flatMap(trackItem);
  // A write-up may tell a track's step again, rounded, long after the track has passed it.
  const rounded = ({ value, unit }: Quantity): string => `${value.toPrecision(3)} ${unit}`;
  const onTracks = new Set(
    tracks.flatMap(({ points, isMinor }) => (isMinor ? [] : points.map(({ value }) => rounded(value)))),
  );
  const holds = new Set(
    sessions.flatMap(({ url, headline, outcome, corrections }) => {
      if (!headline || headline.retracted || corrections.length > 0 || onTracks.has(rounded(headline.value))) return [];
      // A figure with no name could be of anything.
      if (!headline.name && !headline.before) return [];
      // A bare ratio or delta does not say where anything stands.
      if (!headline.before && (['x', '%', null].includes(headline.value.unit) || /^[+−-]/.test(headline.value.text)))
        return [];
      const { verdict = 'better' } = headline.change ?? {};
      return verdict === 'better' && !['negative', 'regressed', 'pending'].includes(outcome) ? url : [];
    }),
  );
  const latest = newestFirst(answers)
    .filter(({ kind, url }) => kind === 'result' && holds.has(url))
    .map(({ path, line, subject, result, date, machine }) => ({
      path,
      line,
      text: `${shorten(subject, 60)}${within([path.includes(date ?? '') ? null : date, machine])}. ${result}.`,
    }));
  // The newest session is not crowded out by old tracks.
  return [...followed.slice(0, 3), ...latest.slice(0, 2), ...followed.slice(3), ...latest.slice(2)];
}

const OF_NOISE = /noise|band|run.to.run|between runs|accept|threshold|anything|bruit|rauschen|噪声|ノイズ/i;

/** The sentence in which a note states its noise, since that says what the figure is a noise of. */
function noiseSentence(note: PublishedNote, noise: number): Omit<Item, 'path'> | null {
  for (const passage of passagesOf(note.document)) {
    for (const { quantity, span } of OF_NOISE.test(passage.text) ? scanQuantities(passage.text, note.decimal) : []) {
      const { before, after } = around(passage.text, span);
      if (quantity.unit !== '%' || Math.abs(quantity.value - noise * 100) > 1e-9 || !OF_NOISE.test(before + after))
        continue;
      const lead = before.length > 60 ? `…${before.slice(-60).replace(/^\S{0,20}\s/, '')}` : before;
      return {
        line: lineFinder(passage)(span[0]),
        text: `“${shorten(lead + passage.text.slice(...span) + after, 120)}”`,
      };
    }
  }
  return null;
}

/** The newest statement of each figure on each machine. */
function noiseFloors({ sessions, notes }: Notebook): Item[] {
  const found = new Map<string, Item & { machine: string | null; value: number }>();
  const paths = new Set(sessions.flatMap((entry) => [entry, ...entry.companions].map(({ path }) => path)));
  for (const path of paths) {
    const note = notes.get(path) as PublishedNote;
    for (const { noise, line, machine: own } of [...note.tables, { ...note.prose, line: 1, machine: null }]) {
      const { machines } = note.sessions[sessionAt(note, line)] ?? note;
      const machine = own ?? (machines.length === 1 ? (machines[0]?.value ?? null) : null);
      const key = `${machine} ${noise?.value}`;
      if (!noise || found.has(key)) continue;
      const said = noise.source === 'text' ? noiseSentence(note, noise.value) : null;
      const text = `${percent(noise.value)}${within([machine])}: ${said?.text ?? `from the ${noise.source}`}`;
      found.set(key, { path, line: said?.line ?? line, text, machine, value: noise.value });
    }
  }
  // With no machine, a figure adds nothing to the same one with a machine.
  const named = new Set([...found.values()].flatMap(({ machine, value }) => (machine ? value : [])));
  return [...found.values()].filter(({ machine, value }) => machine || !named.has(value));
}

/** Retracted figures first, then sentences that take one back, then whole sessions. Each newest first. */
function corrections(answers: Answer[]): Item[] {
  const rankOf = ({ result, verdict }: Answer): number => (result ? 0 : verdict ? 2 : 1);
  return newestFirst(answers)
    .filter(({ kind }) => kind === 'correction')
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map((answer) => {
      const { subject, reason, path, line } = answer;
      return {
        path,
        line,
        text: answerText({ ...answer, subject: shorten(subject, 150), reason: reason && shorten(reason, 110) }),
      };
    });
}

const bytesOf = (text: string): number => Buffer.byteLength(text) + 1;

/** `escape` makes an author's text safe where the brief is going. Its cost counts toward the budget. */
export function briefText(notebook: Notebook, answers: Answer[], escape: (text: string) => string): string {
  const all: Section[] = [
    { title: 'Standing figures', share: 0.2, most: 8, items: standing(notebook, answers) },
    { title: 'Noise floors', share: 0.07, items: noiseFloors(notebook) },
    { title: 'Retracted or corrected: do not quote', share: 0.15, items: corrections(answers) },
    { title: 'Rejected: do not retry unchanged', share: 0.58, items: rankRejected(answers).map(rejectedItem) },
  ];
  const sections = all.flatMap((section) =>
    section.items.length > 0 ? { ...section, lines: [] as string[], used: 0 } : [],
  );
  if (sections.length === 0) return 'No result, correction or rejected idea was found in these notes.';

  // Each heading and its count of the rest take about this much.
  let left = BUDGET - 70 * sections.length;
  // The section that is furthest below its share takes its next line, until none fits.
  for (let open = sections; open.length > 0;) {
    const section = open.reduce((a, b) => (b.used / b.share < a.used / a.share ? b : a));
    const item = section.lines.length === section.most ? undefined : section.items[section.lines.length];
    const line = item && `- ${escape(oneLine(`${item.text} ${item.path}:${item.line}`))}`;
    if (!line || bytesOf(line) > left) open = open.filter((other) => other !== section);
    else {
      section.lines.push(line);
      section.used += bytesOf(line);
      left -= bytesOf(line);
    }
  }
  return sections
    .map(({ title, items, lines }) => {
      const more = items.length - lines.length;
      return [`## ${title}\n`, ...lines, ...(more > 0 ? [`- … and ${more} more`] : [])].join('\n');
    })
    .join('\n\n');
}
