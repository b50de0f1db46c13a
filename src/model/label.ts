/** Session labels: `S42`, `ADR-0042`, `round 30`, and those that name several, such as `S31+S32` and `S44–S47`. */
import type { Notebook, SessionRef } from './notebook.ts';
import { compareText } from '../text/order.ts';
import { slugOf, withoutExtension } from './url.ts';

interface Series {
  id: string;
  words: string[];
  /** The word also counts things within one session, as in "step 2" and "run 3". */
  everyday?: true;
}

const SERIES: Series[] = [
  { id: 's', words: ['session', 'séance', 'sitzung', 'セッション'] },
  { id: 'experiment', words: ['experiment', 'exp', 'expérience', 'versuch', '实验', '実験'] },
  ...['adr', 'rfc', 'perf', 'opt'].map((id) => ({ id, words: [id] })),
  { id: 'round', words: ['round', 'runde'], everyday: true },
  { id: 'iteration', words: ['iteration', 'iter', 'itération'], everyday: true },
  { id: 'trial', words: ['trial', 'essai'], everyday: true },
  { id: 'step', words: ['step', 'étape', 'schritt'], everyday: true },
  { id: 'optimization', words: ['optimization', 'optimisation'], everyday: true },
  ...['run', 'attempt', 'day', 'week', 'sprint', 'entry'].map((id): Series => ({ id, words: [id], everyday: true })),
];

const SERIES_OF_WORD = new Map(SERIES.flatMap((series) => series.words.map((word) => [word, series] as const)));

/** One label. Any other word needs a padded number (`KERN-007`), which tells it from `SHA-256` and `GPT-2`. */
export const LABEL_PATTERN =
  String.raw`(?:(?:${[...SERIES_OF_WORD.keys()].join('|')})[ _-]?#?|s|[er](?=\d{2,3}(?!\d))|[a-z]{2,6}-(?=0\d\d))` +
  String.raw`\d{1,5}[a-z]?(?![a-z\d%]|[.,]\d|-\d\d-\d\d)`;

const ONE = /^(\D{0,20}?)[ _-]?#?(\d{1,5})([a-z]?)$/i;
const JOINER = /\s?(\.\.\.?|–|\+|\/|&)\s?|(?<=\d[a-z]?)(-)(?=[a-z]{0,12}[ -]?\d)/i;

/** More than any range of sessions that a person would write. */
const LONGEST_RANGE = 500;

export interface Label {
  series: string;
  number: number;
  suffix: string;
}

/** One label, or a range of them. */
interface Run {
  from: Label;
  to: Label | null;
}

function parseOne(text: string, series = ''): Label | null {
  const [, word = '', digits, suffix = ''] = ONE.exec(text.trim().toLowerCase()) ?? [];
  if (!digits) return null;
  return { series: SERIES_OF_WORD.get(word)?.id ?? (word || series), number: Number(digits), suffix };
}

/** Empty for a label with no number, such as `warm-up`. */
function parseRuns(text: string): Run[] {
  const pieces = text.split(JOINER).filter((piece) => piece !== undefined);
  const runs: Run[] = [];
  for (let index = 0; index < pieces.length; index += 2) {
    const last = runs.at(-1);
    const label = parseOne(pieces[index] ?? '', last?.from.series);
    if (!label) return [];
    if (!last || /[+/&]/.test(pieces[index - 1] ?? '')) runs.push({ from: label, to: null });
    else if (last.to || label.series !== last.from.series || compareLabels(last.from, label) >= 0) return [];
    else last.to = label;
  }
  return runs;
}

/** Of a label that names several sessions, the first. */
export const parseLabel = (text: string): Label | null => parseRuns(text)[0]?.from ?? null;

export const compareLabels = (a: Label, b: Label): number =>
  compareText(a.series, b.series) || a.number - b.number || compareText(a.suffix, b.suffix);

export const isEveryday = (label: Label): boolean => SERIES_OF_WORD.get(label.series)?.everyday ?? false;

/** The series that a word names, in the singular or the plural: a folder `adrs` holds ADRs. */
export const isSeriesWord = (word: string): boolean => SERIES_OF_WORD.has(word.toLowerCase());

const keyOf = ({ series, number, suffix }: Label): string => `${series}${number}${suffix}`;

/** The same for every spelling of a label: `S9`, `s09` and `Session 9`. */
export function labelKey(text: string): string {
  const runs = parseRuns(text);
  if (runs.length === 0) return slugOf(text);
  return runs.map(({ from, to }) => (to ? `${keyOf(from)}..${keyOf(to)}` : keyOf(from))).join('+');
}

/** The keys of the single labels that a label names: `S44–S46` gives those of S44, S45 and S46. */
export function memberKeys(text: string): string[] {
  const runs = parseRuns(text);
  if (runs.length === 0) return [slugOf(text)];
  return runs.flatMap(({ from, to }) => {
    if (!to) return [keyOf(from)];
    const length = Math.min(Math.max(to.number - from.number - 1, 0), LONGEST_RANGE);
    const between = Array.from({ length }, (_, step) => `${from.series}${from.number + step + 1}`);
    return [keyOf(from), ...between, keyOf(to)];
  });
}

/** A range takes in the lettered sessions of its last number: `S28..S32` includes `S32a`. `S32` alone does not. */
function includes({ from, to }: Run, label: Label): boolean {
  if (!to) return compareLabels(from, label) === 0;
  return compareLabels(from, label) <= 0 && compareLabels(label, { ...to, suffix: to.suffix || 'z' }) <= 0;
}

/** Whether two labels, either of which may name several sessions, have one in common. */
export function labelsOverlap(a: string, b: string): boolean {
  const [left, right] = [parseRuns(a), parseRuns(b)];
  if (left.length === 0 || right.length === 0) return slugOf(a) === slugOf(b);
  return left.some((one) => right.some((other) => includes(one, other.from) || includes(other, one.from)));
}

export const refOfEntry = ({ path, url, label, title, date }: SessionRef): SessionRef => ({
  path,
  url,
  label,
  title,
  date,
});

/** The sessions that a path or a label names, newest first. A log and a write-up of one session count once. */
export function findSessions(notebook: Notebook, labelOrPath: string): SessionRef[] {
  const path = labelOrPath.normalize('NFC').replace(/^\.\//, '');
  const note = notebook.notes.get(path) ?? [...notebook.notes.values()].find((n) => withoutExtension(n.path) === path);
  const key = labelKey(labelOrPath);
  const exact = notebook.sessions.filter(({ label }) => label !== null && labelKey(label) === key);

  // `s42` is a label before it is the file `s42.md`, whose first session may be another.
  if (note && (note.path === path || exact.length === 0)) {
    const { url, label, title, date } = note;
    return [{ path: note.path, url, label: label?.value ?? null, title: title.value, date: date?.value ?? null }];
  }
  const found =
    exact.length > 0 ? exact : notebook.sessions.filter((s) => s.label && labelsOverlap(s.label, labelOrPath));
  return found.map(refOfEntry);
}

/** The label that a heading or an attempt opens with. */
export const OPENING_LABEL = new RegExp(`^${LABEL_PATTERN}`, 'i');
