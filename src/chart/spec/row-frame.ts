/** Shares the width of a row chart between names, marks and printed values. */
import { textWidth } from '../../text/typeset.ts';
import type { Entry, Group, Mark, RowFigure } from '../plan.ts';
import type { Key } from './legend.ts';
import { domainOf, project, type Scale } from './scale.ts';
import { extentOf, FONT, WIDTH } from './scene.ts';

export interface Frame {
  /** What stands left of the marks: each group's name, each entry's, or nothing. */
  gutter: 'groups' | 'entries' | null;
  gutterWidth: number;
  keys: Key[];
  x: Scale;
}

const WIDEST_GUTTER = 156;
const NARROWEST_PLOT = 130;
const RIGHT_MARGIN = 56;
export const GAP = 7;

export const marksOf = (entries: Entry[]): Mark[] => entries.flatMap(({ mark }) => mark ?? []);

const widest = (texts: string[], size: number): number => Math.max(0, ...texts.map((text) => textWidth(text, size)));

/** A group's only remark goes up beside its name, which leaves the width to the marks. */
export function liftedMark(group: Group, gutter: Frame['gutter']): Mark | null {
  const remarked = marksOf(group.entries).filter(({ remark }) => remark);
  const [only] = remarked;
  const isChange =
    remarked.length === 1 && group.entries.length === 2 && only?.style !== 'void' && only?.remark?.text !== 'control';
  return only && isChange && gutter !== 'groups' && group.label && !group.detail ? only : null;
}

export const printedWidth = (mark: Mark, lifted: boolean): number =>
  textWidth(mark.text, FONT.small) +
  (mark.remark && !lifted ? GAP + textWidth(mark.remark.text, FONT.small) * 1.05 : 0);

function keysOf(entries: Entry[], shape: RowFigure['shape']): Key[] {
  const keys = new Map<string, Key>();
  for (const { label, mark } of entries) {
    if (!mark || !label) continue;
    const key = keys.get(label) ?? { label, swatches: [] };
    const symbol = mark.style === 'reference' ? 'tick' : shape === 'bars' ? 'square' : 'circle';
    if (!key.swatches.some(({ tone }) => tone === mark.tone)) key.swatches.push({ tone: mark.tone, shape: symbol });
    keys.set(label, key);
  }
  return [...keys.values()];
}

/** A legend serves only when each colour has one name. */
const isDecodable = (keys: Key[]): boolean => {
  const tones = keys.flatMap(({ swatches }) => swatches.map(({ tone }) => tone));
  return new Set(tones).size === tones.length;
};

function domain({ axis, shape, origin, band, groups }: RowFigure): Scale['domain'] {
  const values = marksOf(groups.flatMap(({ entries }) => entries)).flatMap(extentOf);
  const anchors = [origin, band?.low, band?.high, ...(axis.reach ?? [])].filter((value) => value !== undefined);
  if (shape === 'bars') return domainOf('linear', [0, ...values, ...anchors]);
  // A ratio of 1.001 must not fill the panel.
  const least = origin === undefined ? [] : origin === 0 ? [-1, 1] : [0.99, 1.01];
  return domainOf(axis.scale, [...values, ...anchors, ...least], 0.06);
}

function chooseGutter(figure: RowFigure, printed: number): Omit<Frame, 'x'> {
  const { groups, shape } = figure;
  const entries = groups.flatMap((group) => group.entries);
  const most = Math.min(WIDEST_GUTTER, WIDTH - NARROWEST_PLOT - printed);
  if (entries.every(({ label }) => !label)) {
    const width = widest(
      groups.map(({ label }) => label),
      FONT.label,
    );
    const beside = width <= most && groups.every(({ detail }) => !detail);
    return { gutter: beside ? 'groups' : null, gutterWidth: beside ? width : 0, keys: [] };
  }
  const width = widest(
    entries.map(({ label }) => label),
    FONT.small,
  );
  const keys = keysOf(entries, shape);
  if (width > most && isDecodable(keys)) return { gutter: null, gutterWidth: 0, keys };
  return { gutter: 'entries', gutterWidth: Math.min(width, Math.max(most, 90)), keys: [] };
}

/** The widest plot that leaves every mark the room for what is printed after it. */
function rightEdge(figure: RowFigure, gutter: Frame['gutter'], left: number, unit: Scale): number {
  const edges = figure.groups.flatMap((group) => {
    const lifted = liftedMark(group, gutter);
    return group.entries.map((entry) => {
      if (!entry.mark) return Infinity;
      const end = Math.max(...extentOf(entry.mark)) + (entry.start ?? 0);
      const share = figure.origin === undefined ? project(unit, figure.shape === 'bars' ? Math.max(end, 0) : end) : 1;
      const room = WIDTH - left - GAP - 4 - printedWidth(entry.mark, entry.mark === lifted);
      return share > 0 ? left + room / share : Infinity;
    });
  });
  return Math.max(left + 40, Math.floor(Math.min(WIDTH - RIGHT_MARGIN, ...edges)));
}

export function frameOf(figure: RowFigure): Frame {
  const printed = figure.groups.flatMap((group) => {
    const lifted = liftedMark(group, 'entries');
    return marksOf(group.entries).map((mark) => printedWidth(mark, mark === lifted));
  });
  const gutter = chooseGutter(figure, Math.max(...printed));
  const left = gutter.gutterWidth > 0 ? Math.ceil(gutter.gutterWidth) + GAP + 2 : 5;
  const unit: Scale = { type: figure.axis.scale, domain: domain(figure), range: [0, 1] };
  const right = rightEdge(figure, gutter.gutter, left, unit);
  return { ...gutter, x: { ...unit, range: [left, right] } };
}
