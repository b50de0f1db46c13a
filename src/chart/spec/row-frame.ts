/** Shares the width of a chart of rows between names, marks and printed values. */
import type { Tone } from '../../model/palette.ts';
import type { Entry, Group, Mark, Remark, RowFigure } from '../plan.ts';
import { BOLD, evenLines, widest } from './parts.ts';
import { aroundOrigin, type Domain, domainOf, extentOf, fits, shareOf } from './scale.ts';

export const GAP = 8;
const NARROWEST_PLOT = 130;
/** Of the whole width: the most for names, and for what is printed after a mark. */
const [NAMES_SHARE, PRINT_SHARE] = [0.42, 0.4];
/** The height of a row: with two lines of text, alone, alone under a heading, and among others under one. */
export const STEPS = { deep: 33, plain: 22, headed: 21, grouped: 19 };

export interface Frame {
  figure: RowFigure;
  whole: number;
  domain: Domain;
  /** Whether the groups' names stand left of the marks, in place of the entries'. */
  isFlat: boolean;
  /** Where those names go. */
  names: 'beside' | 'above' | 'legend';
  nameWidth: number;
  /** Whether remarks go under their figures, for want of room after them. */
  isStacked: boolean;
  step: number;
  gutter: number;
  plot: number;
}

const entriesOf = ({ groups }: RowFigure): Entry[] => groups.flatMap(({ entries }) => entries);
export const isVerdict = (tone: Tone): boolean => tone === 'better' || tone === 'worse';

function domainFor(figure: RowFigure): Domain {
  const { axis, shape, origin, band } = figure;
  if (figure.apart) return [0, 1];
  const values = entriesOf(figure).flatMap((entry) =>
    entry.mark ? extentOf(entry.mark).map((value) => value + (entry.start ?? 0)) : [],
  );
  const all = [...values, ...(axis.reach ?? []), ...(band ? [band.low, band.high] : [])];
  return shape === 'bars'
    ? domainOf('linear', [0, ...all])
    : domainOf(axis.scale, [...all, ...aroundOrigin(origin)], 0.06);
}

/** A pair's only remark goes up beside its name, which leaves the width to the marks. */
export function liftedMark({ entries, label: name, detail }: Group): Mark | null {
  const [only, ...others] = entries.flatMap(({ mark }) => (mark?.remark ? mark : []));
  return only?.style === 'solid' && others.length === 0 && entries.length === 2 && name && !detail ? only : null;
}

interface Printed {
  remark: Remark | null;
  /** Where the remark goes: after the figure, under it or, if it is too long for that too, on rows of its own. */
  place: 'after' | 'under' | 'apart';
  /** From the mark to the remark, and to the end of all that is printed. */
  indent: number;
  width: number;
}

export function printedOf(
  { figure, whole, isStacked }: Pick<Frame, 'figure' | 'whole' | 'isStacked'>,
  group: Group,
  mark: Mark,
): Printed {
  const offScale = fits(figure.axis.scale, mark.value) ? null : ({ text: 'off the log scale', tone: 'muted' } as const);
  const remark = mark === liftedMark(group) ? offScale : (mark.remark ?? offScale);
  const [figureEnd, length] = [GAP + widest([mark.text]) + 2, Math.ceil(widest([remark?.text ?? '']) * BOLD) + 1];
  if (!remark || length > whole * PRINT_SHARE) return { remark, place: 'apart', indent: 0, width: figureEnd };
  const indent = mark.text && !isStacked ? figureEnd + 5 : figure.shape === 'bars' ? 7 : 9;
  return {
    remark,
    place: mark.text && isStacked ? 'under' : 'after',
    indent,
    width: Math.max(figureEnd, indent + length),
  };
}

/** The value after which a mark's figure is printed. Beside a line of origin, figures stand in one column, clear of it. */
export function printedAt(
  { figure, domain }: Pick<Frame, 'figure' | 'domain'>,
  { scale }: Group,
  entry: Entry,
): number {
  if (figure.origin !== undefined || figure.band || !entry.mark) return domain[1];
  const ends = extentOf(entry.mark).map((value) => value / (scale?.full ?? 1) + (entry.start ?? 0));
  return Math.max(...ends, figure.shape === 'bars' ? 0 : domain[0]);
}

/** A name for each colour, if each colour has just one. */
export function keysOf(figure: RowFigure): Map<Tone, string> | null {
  const keys = new Map<Tone, string>();
  for (const { label: name, mark } of entriesOf(figure)) {
    const said = mark && isVerdict(mark.tone) ? `${name} (${mark.tone})` : name;
    if (mark?.style !== 'solid' || (keys.get(mark.tone) ?? said) !== said) return null;
    keys.set(mark.tone, said);
  }
  return keys;
}

function frameOf(figure: RowFigure, whole: number, mayStack = true): Frame {
  const { groups, axis } = figure;
  const domain = domainFor(figure);
  const printedIf = (isStacked: boolean): (Printed & { share: number })[] =>
    groups.flatMap((group) =>
      group.entries.flatMap((entry) => {
        if (!entry.mark) return [];
        const share = shareOf(axis.scale, domain, printedAt({ figure, domain }, group, entry));
        return { ...printedOf({ figure, whole, isStacked }, group, entry.mark), share };
      }),
    );
  const inLine = printedIf(false);
  const isStacked =
    mayStack && inLine.some(({ width, place }) => place === 'after' && width > whole * PRINT_SHARE + 10);
  const printed = isStacked ? printedIf(true) : inLine;
  const most = Math.min(whole * NAMES_SHARE, whole - NARROWEST_PLOT - Math.max(...printed.map(({ width }) => width)));
  const isFlat = groups.every(({ detail, entries }) => !detail && entries.length === 1 && !entries[0]?.label);
  const nameWidth = Math.max(most, 60);
  const wrapped = (isFlat ? groups : entriesOf(figure)).map((named) => evenLines(named.label, nameWidth));
  const depth = Math.max(...wrapped.map(({ length }) => length));
  const isKeyed = depth > 1 && !isFlat && groups.length > 1 && keysOf(figure);
  const names = isKeyed ? 'legend' : depth > 2 ? 'above' : 'beside';
  // With no names beside the marks, there is room after them.
  if (isStacked && names !== 'beside') return frameOf(figure, whole, false);
  const gutter = (names === 'beside' && depth > 0 ? widest(wrapped.flat()) : figure.shape === 'dots' ? GAP : 0) + GAP;
  // The widest plot that leaves every mark the room for what is printed after it.
  const limits = printed.map(({ width, share }) => (share > 0 ? (whole - gutter - width) / share : Infinity));
  const unit = widest([axis.unit ?? '']);
  const plot = Math.floor(Math.max(40, Math.min(whole - gutter - 22 - (unit < 60 ? unit : 0), ...limits)));
  const isHeaded = names !== 'beside' || (!isFlat && groups.some(({ label: name, detail }) => name || detail));
  const headed = groups.every(({ entries }) => entries.length === 1) ? STEPS.headed : STEPS.grouped;
  const step = isStacked || (names === 'beside' && depth > 1) ? STEPS.deep : isHeaded ? headed : STEPS.plain;
  return { figure, whole, domain, isFlat, names, nameWidth, isStacked, step, gutter, plot };
}

/** Siblings that have one axis draw it at one length, so that their marks compare by eye. */
export function sharedFrame(figure: RowFigure, whole: number, siblings: RowFigure[]): Frame {
  const frame = frameOf(figure, whole);
  const alike = siblings.filter(
    (other) => other.axis.unit === figure.axis.unit && String(domainFor(other)) === String(frame.domain),
  );
  return { ...frame, plot: Math.min(frame.plot, ...alike.map((other) => frameOf(other, whole).plot)) };
}
