/** Turns a figure of rows into data for its spec. */
import { PALETTE } from '../../model/palette.ts';
import type { Entry, Group, RowFigure } from '../plan.ts';
import {
  BOLD,
  evenLines,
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
import {
  type Frame,
  GAP,
  isVerdict,
  keysOf,
  liftedMark,
  printedAt,
  printedOf,
  sharedFrame,
  STEPS,
} from './row-frame.ts';
import { rowTemplate } from './row-template.ts';
import { fits, shareOf, unitWords, valueParams } from './scale.ts';

/** The rows of a chart, from the top. */
class Rows {
  readonly names: string[][] = [];
  readonly values: object[] = [];
  readonly labels: (Label & { row: number; at: number })[] = [];
  readonly stretches: { row: number; lastRow: number }[] = [];
  readonly frame: Frame;

  constructor(frame: Frame) {
    this.frame = frame;
    for (const group of frame.figure.groups) this.addGroup(group);
  }

  /** Puts text on rows of its own, at the left or the right edge, close to the marks that it belongs to. */
  private addText(text: string[], style: Partial<Label>, side: 'above' | 'below'): void {
    const { step } = this.frame;
    const count = Math.ceil((text.length * LINE_HEIGHT) / step);
    const spare = count * step - text.length * LINE_HEIGHT;
    const dy = (LINE_HEIGHT - step) / 2 + (side === 'above' ? spare - 1 : -1);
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
    const { isFlat, whole, names } = this.frame;
    // Among names that stand above their marks too, a heading needs more than its size.
    const bold = names === 'above';
    const lines = isFlat ? [] : linesOf(group.label, whole / BOLD, FONT.heading);
    this.addText(lines, { size: FONT.heading, bold }, 'above');
    const aside = liftedMark(group)?.remark ?? (group.detail ? ({ text: group.detail, tone: 'muted' } as const) : null);
    if (aside) {
      const style = { align: 'right', tone: aside.tone, bold: isVerdict(aside.tone) } as const;
      const heading = lines.length > 0 && this.labels.at(-1);
      const taken = (widest(lines.slice(-1), FONT.heading) + widest([aside.text])) * BOLD + GAP;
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
    const row = this.names.push(names === 'beside' ? evenLines(name, nameWidth) : []) - 1;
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
    const textAt = printedAt(this.frame, group, entry);
    const { remark, indent, place } = printedOf(this.frame, group, mark);
    const drop = place === 'under' ? LINE_HEIGHT / 2 : 0;
    const isFaint = mark.whisker || mark.style === 'reference';
    this.values.push({
      ...tidyRow(group.label, entry.label, mark, { ...figure.axis, ...group.scale }),
      ...(!fits(figure.axis.scale, mark.value) && { style: 'hollow' }),
      ...(figure.shape === 'dots' && {
        stem: figure.origin === undefined && mark.style !== 'reference' ? 'rule' : isFaint ? 'before' : mark.tone,
      }),
      row,
      start: entry.start ?? 0,
      full: group.scale?.full ?? 1,
      textAt,
      ...(drop > 0 && { textRise: drop }),
    });
    if (!remark) return;
    const style = { tone: remark.tone, bold: isVerdict(remark.tone) };
    if (place === 'apart')
      this.addText(linesOf(remark.text, (whole - gutter) / BOLD), { ...style, align: 'right' }, 'below');
    // With no figure before it, a remark lines up with the values printed above it.
    else if (!mark.text) this.labels.push({ ...this.atEdge([remark.text], { ...style, align: 'right' }), row });
    else this.labels.push({ ...label([remark.text], { ...style, dx: indent, dy: drop }), row, at: textAt });
  }
}

export function layOutRows(figure: RowFigure, whole: number, siblings: RowFigure[]): Layout {
  const { shape, axis, origin, band, groups } = figure;
  const frame = sharedFrame(figure, whole, siblings);
  const { domain, gutter, plot, isFlat, step } = frame;
  const { names, values, labels, stretches } = new Rows(frame);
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
      ...(figure.apart && { valueTicks: [] }),
      titleShift: isBeside ? [21, 8] : [margin, 26],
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
    isCramped: frame.names !== 'beside' || step === STEPS.deep || (plot < 150 && gutter > 60),
  };
}
