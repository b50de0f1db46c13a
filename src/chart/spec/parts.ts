/**
 * What the specs of all forms share. All that differs between two charts of one form is their titles, named datasets
 * and params. So a template is compiled once, and an author's text is never an expression or a field name.
 */
import type { ChartSpec } from '../../model/chart.ts';
import { PALETTE, type Tone } from '../../model/palette.ts';
import { CHART_FONT, textWidth, wrap } from '../../text/typeset.ts';
import type { Axis, Mark } from '../plan.ts';

export const FONT = { title: 15, heading: 13, small: 12 } as const;
export const LINE_HEIGHT = 14;
/** How much wider bold text is. */
export const BOLD = 1.06;

/** A template, and all that it is fed. `width` and `height` are the plot's, without its axes. */
export interface Layout {
  template: ChartSpec;
  width: number;
  height: number;
  params: Record<string, unknown>;
  datasets: Record<string, object[]>;
  /** Whether more width would spare it wrapped names or crowded points. */
  isCramped: boolean;
}

/** Text that is placed by a value, and then moved by some pixels. */
export interface Label {
  text: string[];
  dx: number;
  dy: number;
  align: 'left' | 'center' | 'right';
  tone: Tone;
  size: number;
  bold?: boolean;
}

export const label = (text: string[], style: Partial<Label> = {}): Label => ({
  text,
  dx: 0,
  dy: 0,
  align: 'left',
  tone: 'ink',
  size: FONT.small,
  ...style,
});

export const widest = (texts: string[], size: number = FONT.small): number =>
  Math.ceil(texts.reduce((most, text) => Math.max(most, textWidth(text, size)), 0));

export const linesOf = (text: string, width: number, size: number = FONT.small): string[] => wrap(text, width, size);

/** Two lines of about one length, where that breaks no word: a last word alone on its line is hard to place. */
export function evenLines(text: string, width: number): string[] {
  const lines = linesOf(text, width);
  if (lines.length !== 2) return lines;
  const halves = [...text.matchAll(/ /g)].map(({ index }) => [text.slice(0, index), text.slice(index + 1)]);
  const [even] = halves.filter((pair) => widest(pair) <= width).toSorted((a, b) => widest(a) - widest(b));
  return even ?? lines;
}

export type Title = string[] | null;

export const titleLines = (text: string, width: number): Title => (text ? linesOf(text, width) : null);

const STATUSES = { solid: 'measured', hollow: 'measured', void: 'void', reference: 'reference' } as const;

/** One row of the dataset `values`. What it means comes first, and then how it is drawn. */
export function tidyRow(name: string, series: string, mark: Mark, { unit }: Axis): object {
  const { value, whisker, style, tone, text, tip, cell } = mark;
  const [low = null, high = null] = whisker ?? [];
  const status = mark.status ?? STATUSES[style];
  const verdict = mark.verdict ?? (tone === 'better' || tone === 'worse' ? tone : null);
  return { case: name, series, value, unit, low, high, status, verdict, style, tone, text, tip, cell };
}

export const expr = (code: string): { expr: string } => ({ expr: code });
export const quantity = (field: string): object => ({ field, type: 'quantitative' });
export const nominal = (field: string): object => ({ field, type: 'nominal' });

export const TONE = {
  ...nominal('tone'),
  scale: { domain: Object.keys(PALETTE), range: Object.values(PALETTE) },
  legend: null,
};
export const DASH = [4, 3];
export const CROSS = 'M-1,-1L1,1M-1,1L1,-1';
export const TIP = { tooltip: nominal('tip'), description: nominal('tip') };

export const layer = (data: string, filter: string | null, mark: object, encoding: object): object => ({
  // The dataset `values` is the whole spec's.
  ...(data !== 'values' && { data: { name: data } }),
  ...(filter && { transform: [{ filter }] }),
  // Only a mark with a tip has anything to say to a screen reader.
  mark: { ...mark, ...(!('description' in encoding) && { aria: false }) },
  encoding,
});

export const LABEL = {
  type: 'text',
  text: expr('datum.text'),
  dx: expr('datum.dx'),
  dy: expr('datum.dy'),
  align: expr('datum.align'),
  fontSize: expr('datum.size'),
  fontWeight: expr("datum.bold ? 600 : 'normal'"),
};

const GUIDE = { aria: false, labelFontSize: FONT.small, labelLimit: 0 };

export const CONFIG = {
  font: CHART_FONT,
  view: { stroke: null },
  mark: { invalid: null },
  text: { fontSize: FONT.small, baseline: 'middle', lineHeight: LINE_HEIGHT },
  point: { opacity: 1, strokeWidth: 1.5 },
  axis: {
    ...GUIDE,
    labelLineHeight: LINE_HEIGHT,
    grid: false,
    gridColor: PALETTE.rule,
    domainColor: PALETTE.before,
    tickColor: PALETTE.before,
    tickSize: 4,
    labelColor: PALETTE.muted,
    labelPadding: 4,
    labelFlush: false,
    labelSeparation: 5,
    titleColor: PALETTE.muted,
    titleFontSize: FONT.small,
    titleFontWeight: 'normal',
    titleLineHeight: LINE_HEIGHT,
  },
  legend: { ...GUIDE, labelColor: PALETTE.ink, symbolSize: 64, symbolOpacity: 1, rowPadding: 4, columnPadding: 14 },
  title: {
    aria: false,
    anchor: 'start',
    offset: 12,
    fontSize: FONT.title,
    fontWeight: 600,
    lineHeight: 20,
    subtitleColor: PALETTE.muted,
    subtitleFontSize: FONT.small,
    subtitleLineHeight: 17,
    subtitlePadding: 6,
  },
};

/** A legend's keys are a param, and so are their names. */
export const LEGEND = {
  title: null,
  values: expr('keys'),
  labelExpr: 'keyNames[indexof(keys, datum.value)]',
  direction: 'horizontal',
  columns: expr('keyColumns'),
  gridAlign: 'each',
  labelBaseline: 'middle',
};

/** Keys stand side by side where they all fit, and else in as many columns as do. */
export function legendParams(keys: string[], names: string[], width: number): Record<string, unknown> {
  const keyNames = names.map((name) => linesOf(name, width - 20));
  const widths = keyNames.map((lines) => widest(lines) + 30);
  const isOneRow = widths.reduce((sum, one) => sum + one, 0) <= width;
  return { keys, keyNames, keyColumns: Math.max(1, isOneRow ? keys.length : Math.floor(width / Math.max(...widths))) };
}
