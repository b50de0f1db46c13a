/** Turns a figure of rows into data for its spec, and shares the width between names, marks and printed values. */
import { PALETTE, type Tone } from '../../model/palette.ts';
import { textWidth } from '../../text/typeset.ts';
import type { Entry, Group, Mark, RowFigure } from '../plan.ts';
import {
  BOLD,
  FONT,
  type Label,
  label,
  type Layout,
  legendParams,
  LINE_HEIGHT,
  linesOf,
  tidyRow,
  titleLines,
  widest,
} from './parts.ts';
import { rowTemplate } from './row-template.ts';
import { aroundOrigin, type Domain, domainOf, extentOf, fits, shareOf, unitWords, valueParams } from './scale.ts';

const GAP = 8;
const NARROWEST_PLOT = 130;
/** Of the whole width: the most for names, and for what is printed after a mark. */
const [NAMES_SHARE, PRINT_SHARE] = [0.42, 0.45];

interface Frame {
  figure: RowFigure;
  whole: number;
  domain: Domain;
  /** Whether the groups' names stand left of the marks, in place of the entries'. */
  isFlat: boolean;
  /** Where those names go. */
  names: 'beside' | 'above' | 'legend';
  nameWidth: number;
  /** Whether a name beside its mark takes two lines. */
  isDeep: boolean;
  gutter: number;
  plot: number;
}

const entriesOf = ({ groups }: RowFigure): Entry[] => groups.flatMap(({ entries }) => entries);
const isVerdict = (tone: Tone): boolean => tone === 'better' || tone === 'worse';

function domainFor(figure: RowFigure): Domain {
  const { axis, shape, origin, band } = figure;
  const values = entriesOf(figure).flatMap((entry) =>
    entry.mark ? extentOf(entry.mark).map((value) => value + (entry.start ?? 0)) : [],
  );
  const all = [...values, ...(axis.reach ?? []), ...(band ? [band.low, band.high] : [])];
  return shape === 'bars'
    ? domainOf('linear', [0, ...all])
    : domainOf(axis.scale, [...all, ...aroundOrigin(origin)], 0.06);
}

/** A pair's only remark goes up beside its name, which leaves the width to the marks. */
function liftedMark({ entries, label: name, detail }: Group): Mark | null {
  const [only, ...others] = entries.flatMap(({ mark }) => (mark?.remark ? mark : []));
  return only?.style === 'solid' && others.length === 0 && entries.length === 2 && name && !detail ? only : null;
}

/** What is said after a mark's figure. A remark that is too long for that goes under the mark. */
function remarkOf({ figure, whole }: Pick<Frame, 'figure' | 'whole'>, group: Group, mark: Mark) {
  const offScale = fits(figure.axis.scale, mark.value) ? null : ({ text: 'off the log scale', tone: 'muted' } as const);
  const remark = mark === liftedMark(group) ? offScale : (mark.remark ?? offScale);
  const indent = GAP + (mark.text ? textWidth(mark.text, FONT.small) + GAP : 0);
  const end = indent + textWidth(remark?.text ?? '', FONT.small) * BOLD;
  const isBelow = end > whole * PRINT_SHARE;
  return { remark, indent, isBelow, width: Math.ceil(remark && !isBelow ? end + 1 : indent - 4) };
}

/** The value after which a mark's figure is printed. Beside a line of origin, figures stand in one column, clear of it. */
function printedAt({ figure, domain }: Pick<Frame, 'figure' | 'domain'>, mark: Mark, start = 0): number {
  if (figure.origin !== undefined || figure.band) return domain[1];
  return Math.max(...extentOf(mark).map((value) => value + start), figure.shape === 'bars' ? 0 : domain[0]);
}

/** A name for each colour, if each colour has just one. */
function keysOf(figure: RowFigure): Map<Tone, string> | null {
  const keys = new Map<Tone, string>();
  for (const { label: name, mark } of entriesOf(figure)) {
    const said = mark && isVerdict(mark.tone) ? `${name} (${mark.tone})` : name;
    if (mark?.style !== 'solid' || (keys.get(mark.tone) ?? said) !== said) return null;
    keys.set(mark.tone, said);
  }
  return keys;
}

function frameOf(figure: RowFigure, whole: number): Frame {
  const { groups, axis } = figure;
  const domain = domainFor(figure);
  const printed = groups.flatMap((group) =>
    group.entries.flatMap((entry) =>
      entry.mark
        ? {
            width: remarkOf({ figure, whole }, group, entry.mark).width,
            share: shareOf(axis.scale, domain, printedAt({ figure, domain }, entry.mark, entry.start)),
          }
        : [],
    ),
  );
  const most = Math.min(whole * NAMES_SHARE, whole - NARROWEST_PLOT - Math.max(...printed.map(({ width }) => width)));
  const isFlat = groups.every(({ detail, entries }) => !detail && entries.length === 1 && !entries[0]?.label);
  const nameWidth = Math.max(most, 60);
  const wrapped = (isFlat ? groups : entriesOf(figure)).map((named) => linesOf(named.label, nameWidth));
  const depth = Math.max(...wrapped.map(({ length }) => length));
  const isKeyed = depth > 1 && !isFlat && groups.length > 1 && keysOf(figure);
  const names = isKeyed ? 'legend' : depth > 2 ? 'above' : 'beside';
  const gutter = (names === 'beside' && depth > 0 ? widest(wrapped.flat()) : figure.shape === 'dots' ? GAP : 0) + GAP;
  // The widest plot that leaves every mark the room for what is printed after it.
  const limits = printed.map(({ width, share }) => (share > 0 ? (whole - gutter - width) / share : Infinity));
  const unit = textWidth(axis.unit ?? '', FONT.small);
  const plot = Math.floor(Math.max(40, Math.min(whole - gutter - 22 - (unit < 60 ? unit : 0), ...limits)));
  return { figure, whole, domain, isFlat, names, nameWidth, isDeep: names === 'beside' && depth > 1, gutter, plot };
}

/** The rows of a chart, from the top. */
class Rows {
  readonly names: string[][] = [];
  readonly values: object[] = [];
  readonly labels: (Label & { row: number; at: number })[] = [];
  readonly stretches: { row: number; lastRow: number }[] = [];
  readonly frame: Frame;
  readonly step: number;

  constructor(frame: Frame) {
    const { figure, isFlat, names, isDeep } = frame;
    const isHeaded = names !== 'beside' || (!isFlat && figure.groups.some((group) => group.label || group.detail));
    this.frame = frame;
    this.step = isDeep
      ? 31
      : isHeaded
        ? isFlat || figure.groups.every(({ entries }) => entries.length === 1)
          ? 21
          : 19
        : 22;
    for (const group of figure.groups) this.addGroup(group);
  }

  /** Puts text on rows of its own, at the left or the right edge, close to the marks that it belongs to. */
  private addText(text: string[], style: Partial<Label>, side: 'above' | 'below'): void {
    const count = Math.ceil((text.length * LINE_HEIGHT) / this.step);
    const spare = count * this.step - text.length * LINE_HEIGHT;
    const dy = (LINE_HEIGHT - this.step) / 2 + (side === 'above' ? spare : -1);
    for (const [index, line] of text.entries())
      this.labels.push({ ...this.atEdge([line], { ...style, dy: dy + index * LINE_HEIGHT }), row: this.names.length });
    this.names.push(...Array.from({ length: count }, () => []));
  }

  private atEdge(text: string[], style: Partial<Label>): Label & { at: number } {
    const { domain, gutter, plot, whole } = this.frame;
    const [at, dx] = style.align === 'right' ? [domain[1], whole - gutter - plot] : [domain[0], -gutter];
    return { ...label(text, { ...style, dx }), at };
  }

  private addGroup(group: Group): void {
    const { isFlat, whole } = this.frame;
    const lines = isFlat ? [] : linesOf(group.label, whole, FONT.heading);
    this.addText(lines, { size: FONT.heading }, 'above');
    const aside = liftedMark(group)?.remark ?? (group.detail ? ({ text: group.detail, tone: 'muted' } as const) : null);
    if (aside) {
      const style = { align: 'right', tone: aside.tone, bold: isVerdict(aside.tone) } as const;
      const heading = lines.length > 0 && this.labels.at(-1);
      const taken = widest(lines.slice(-1), FONT.heading) + widest([aside.text]) * BOLD + 2 * GAP;
      if (heading && taken <= whole)
        this.labels.push({ ...this.atEdge([aside.text], { ...style, dy: heading.dy }), row: heading.row });
      else this.addText(linesOf(aside.text, whole / BOLD), style, 'above');
    }
    for (const entry of group.entries) this.addEntry(group, entry);
  }

  private addEntry(group: Group, entry: Entry): void {
    const { figure, whole, domain, isFlat, names, nameWidth, gutter, plot } = this.frame;
    const name = isFlat ? group.label : entry.label;
    if (names === 'above')
      this.addText(linesOf(name, whole), { tone: isFlat || !group.label ? 'ink' : 'muted' }, 'above');
    const row = this.names.push(names === 'beside' ? linesOf(name, nameWidth) : []) - 1;
    const last = this.stretches.at(-1);
    if (last?.lastRow === row - 1) last.lastRow = row;
    else this.stretches.push({ row, lastRow: row });

    const { mark } = entry;
    if (!mark) {
      const at = figure.origin ?? (figure.shape === 'bars' ? 0 : domain[0]);
      const room = whole - gutter - GAP - plot * shareOf(figure.axis.scale, domain, at);
      const [first = '', ...rest] = linesOf(entry.gap, room);
      for (const [index, line] of [first, ...rest].entries())
        this.labels.push({ ...label([line], { tone: 'muted', dx: GAP - 1 }), row: row + index, at });
      this.names.push(...rest.map(() => []));
      return;
    }
    const textAt = printedAt(this.frame, mark, entry.start);
    const isFaint = mark.whisker || mark.style === 'reference';
    this.values.push({
      ...tidyRow(group.label, entry.label, mark, figure.axis),
      ...(!fits(figure.axis.scale, mark.value) && { style: 'hollow' }),
      ...(figure.shape === 'dots' && {
        stem: figure.origin === undefined && mark.style !== 'reference' ? 'rule' : isFaint ? 'before' : mark.tone,
      }),
      row,
      start: entry.start ?? 0,
      textAt,
    });
    const { remark, indent, isBelow } = remarkOf(this.frame, group, mark);
    if (!remark) return;
    const style = { tone: remark.tone, bold: isVerdict(remark.tone) };
    if (isBelow) this.addText(linesOf(remark.text, (whole - gutter) / BOLD), { ...style, align: 'right' }, 'below');
    // With no figure before it, a remark lines up with the values printed above it.
    else if (!mark.text) this.labels.push({ ...this.atEdge([remark.text], { ...style, align: 'right' }), row });
    else this.labels.push({ ...label([remark.text], { ...style, dx: Math.round(indent) }), row, at: textAt });
  }
}

/** Siblings that have one axis draw it at one length, so that their marks compare by eye. */
function sharedFrame(figure: RowFigure, whole: number, siblings: RowFigure[]): Frame {
  const frame = frameOf(figure, whole);
  const alike = siblings.filter(
    (other) => other.axis.unit === figure.axis.unit && String(domainFor(other)) === String(frame.domain),
  );
  return { ...frame, plot: Math.min(frame.plot, ...alike.map((other) => frameOf(other, whole).plot)) };
}

export function layOutRows(figure: RowFigure, whole: number, siblings: RowFigure[]): Layout {
  const { shape, axis, origin, band, groups } = figure;
  const frame = sharedFrame(figure, whole, siblings);
  const { domain, gutter, plot, isFlat } = frame;
  const { names, values, labels, stretches, step } = new Rows(frame);
  const keys = frame.names === 'legend' ? keysOf(figure) : null;
  const title = [unitWords(axis), band?.label].filter(Boolean).join('; ');
  const margin = whole - gutter - plot;
  // The unit follows the last tick where it fits, and else takes a line of its own.
  const isBeside = widest([title]) + 21 <= margin;
  return {
    template: rowTemplate(shape, axis.scale, titleLines(title, whole), keys !== null),
    width: plot,
    height: names.length * step,
    params: {
      ...valueParams(axis, domain, origin, plot / 44),
      ...(figure.isScaledByGroup && { valueTicks: [] }),
      titleShift: isBeside ? [21, 8] : [margin, 24],
      titleAlign: isBeside ? 'left' : 'right',
      base: origin ?? (shape === 'bars' ? 0 : null),
      rowNames: names,
      nameColor: isFlat || groups.every((group) => !group.label) ? PALETTE.ink : PALETTE.muted,
      gutter,
      ...(keys && legendParams([...keys.keys()], [...keys.values()], whole - gutter)),
    },
    datasets: {
      values,
      labels,
      stretches: stretches.map((stretch) => ({ ...stretch, ...(band && { low: band.low, high: band.high }) })),
    },
    isCramped: frame.names !== 'beside' || frame.isDeep || (plot < 150 && gutter > 60),
  };
}
