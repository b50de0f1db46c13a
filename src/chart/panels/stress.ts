/** How much of the author's attention each panel has: what is bold, which figures the text repeats, and what it names. */
import type { Observation, Metric, Table } from '../../model/table.ts';
import { distinct, type Panel, type Reading, valueOf } from './panel.ts';

const WEIGHTS = { bold: 2, quoted: 2, named: 1 };

/** Prose says "throughput" of a column that says `tok/s`. */
const SYNONYMS: Partial<Record<Metric, RegExp>> = {
  cycles: /\bcycles\b|zyklen|周期|サイクル/,
  utilization: /utili[sz]ation|occupancy|auslastung|利用率/,
  throughput: /throughput|débit|durchsatz|吞吐|スループット/,
  bandwidth: /bandwidth|bande passante|bandbreite|带宽|帯域/,
  memory: /memory|footprint|mémoire|speicher|[内显]存|メモリ/,
  accuracy: /accuracy|quality|qualité|精度|误差/,
};

/** Any text may hold these, whatever it is about. */
const COMMON = new Set('the and per out new old now all run runs total mean avg min max size before after'.split(' '));

const FIGURE = /\d+(?:[.,]\d+)*/g;

/** A figure of fewer digits turns up in any text by chance. */
const LEAST_DIGITS = 3;

const digitsOf = (figure: string): string => figure.replace(/\D/g, '').replace(/^0+/, '');

const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/[a-zà-ÿ][a-zà-ÿ\d/]{2,}|[\u3040-\u9fff]{2,}/g) ?? [];

interface Attention {
  text: string;
  words: Set<string>;
  bold: Set<Observation>;
  quoted: Set<Observation>;
}

const known = new WeakMap<Table, Attention>();

function attentionOf(table: Table): Attention {
  const remembered = known.get(table);
  if (remembered) return remembered;
  const text = table.commentary?.text.toLowerCase() ?? '';
  const cells = new Set(table.commentary?.bold);
  const figures = new Set(text.match(FIGURE));
  const isQuoted = ({ text: written, value }: Observation): boolean => {
    const [figure = ''] = written.match(FIGURE) ?? [];
    const isRound = Number.isInteger(Math.log2(value)) || /^\d\d?0+$/.test(figure);
    return figures.has(figure) && digitsOf(figure).length >= LEAST_DIGITS && !isRound;
  };
  const attention = {
    text,
    words: new Set(wordsOf(text)),
    bold: new Set(table.observations.filter(({ row, column }) => cells.has(`${row}:${column}`))),
    quoted: new Set(table.observations.filter(isQuoted)),
  };
  known.set(table, attention);
  return attention;
}

/** Whether a percentage or a ratio is the one between two values. */
function statesGap({ unit, value, resolution }: Observation, one: Reading, other: Reading): boolean {
  const factor = valueOf(one) / valueOf(other);
  const forms = [factor, 1 / factor].map((form) => (unit === '%' ? 100 * Math.abs(form - 1) : form));
  return forms.some((form) => Math.abs(form - Math.abs(value)) <= resolution);
}

/** To stress a percentage or a ratio is to stress the values that it compares. */
function holdsAny({ readings, table }: Panel, marked: Set<Observation>): boolean {
  if (readings.some(({ indexes }) => indexes.some((index) => marked.has(table.observations[index] as Observation))))
    return true;
  return [...marked].some((derived) => {
    if (derived.role === 'value') return false;
    const inRow = readings.filter(({ measurement }) => measurement.row === derived.row && measurement.role === 'value');
    return inRow.some((one) =>
      (one.before ? [one.before] : inRow).some((other) => other !== one && statesGap(derived, one, other)),
    );
  });
}

/** Whether any of its figures is bold, or repeated in the text. */
export function isCited(panel: Panel): boolean {
  const { bold, quoted } = attentionOf(panel.table);
  return holdsAny(panel, bold) || holdsAny(panel, quoted);
}

/** The words that all of its values go by. */
function namesOf({ readings, table }: Panel): string[] {
  const names = readings.map(({ row, seriesLabel }) => (table.layout === 'metric-per-row' ? row.label : seriesLabel));
  const [first = [], ...others] = distinct(names).map(wordsOf);
  return first.filter((word) => !COMMON.has(word) && others.every((words) => words.includes(word)));
}

/** For panels of one table. A sign that all of them show tells none apart, and counts for nothing. */
export function stressOf(panels: Panel[]): Map<Panel, number> {
  const [first] = panels;
  if (!first || panels.length === 1) return new Map(panels.map((panel) => [panel, 0]));
  const { text, words, bold, quoted } = attentionOf(first.table);
  const names = new Map(panels.map((panel) => [panel, namesOf(panel)]));
  const isSaid = (word: string): boolean => words.has(word) || (word >= '\u3040' && text.includes(word));
  const isTelling = (word: string): boolean => panels.some((panel) => !names.get(panel)?.includes(word));
  const isNamed = (panel: Panel): boolean =>
    Boolean(SYNONYMS[panel.metric]?.test(text) || names.get(panel)?.some((word) => isSaid(word) && isTelling(word)));
  const signs = [
    { weight: WEIGHTS.bold, shown: panels.filter((panel) => holdsAny(panel, bold)) },
    { weight: WEIGHTS.quoted, shown: panels.filter((panel) => holdsAny(panel, quoted)) },
    { weight: WEIGHTS.named, shown: panels.filter(isNamed) },
  ].filter(({ shown }) => shown.length < panels.length);
  const scoreOf = (panel: Panel): number =>
    signs.reduce((sum, { weight, shown }) => sum + (shown.includes(panel) ? weight : 0), 0);
  return new Map(panels.map((panel) => [panel, scoreOf(panel)]));
}

/** Those whose own figures are bold or quoted, which is more than a mention. */
export function singledOut(panels: Panel[]): Panel[] {
  const stress = stressOf(panels);
  const most = Math.max(...stress.values());
  return panels.filter((panel) => most > WEIGHTS.named && stress.get(panel) === most);
}

/** The most stressed first, and otherwise in the order given. */
export function byStress(panels: Panel[]): Panel[] {
  const stress = stressOf(panels);
  return panels.toSorted((a, b) => (stress.get(b) ?? 0) - (stress.get(a) ?? 0));
}

/** Those that the author passes over while dwelling on another. */
export function passedOver(panels: Panel[]): Panel[] {
  const stress = stressOf(panels);
  const most = Math.max(...stress.values());
  return panels.filter((panel) => 3 * (stress.get(panel) ?? 0) < most);
}
