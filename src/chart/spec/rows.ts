import { shorten, shortenAll, textWidth, wrap } from '../../text/typeset.ts';
import type { Entry, Group, Mark, RowFigure } from '../plan.ts';
import { addLegend } from './legend.ts';
import { type Frame, frameOf, GAP, liftedMark } from './row-frame.ts';
import { axisTitle, fits, formatTick, project, ticksOf } from './scale.ts';
import {
  type Datasets,
  dot,
  emptyDatasets,
  extentOf,
  FONT,
  label,
  LINE_HEIGHT,
  round,
  type Scene,
  WIDTH,
} from './scene.ts';

interface Canvas extends Frame {
  figure: RowFigure;
  datasets: Datasets;
  /** The stretches that hold marks. Grid lines stop between them, so that none crosses a name. */
  stretches: [top: number, bottom: number][];
}

const BAR = 10;

export function layOutRows(figure: RowFigure): Scene {
  const canvas: Canvas = { ...frameOf(figure), figure, datasets: emptyDatasets(), stretches: [] };
  let y = addLegend(canvas.datasets, canvas.keys);
  for (const group of figure.groups) y = addGroup(canvas, group, y);
  const height = Math.ceil(addAxis(canvas, y));
  return {
    height,
    x: canvas.x,
    y: { type: 'linear', domain: [0, height], range: [0, height] },
    datasets: canvas.datasets,
  };
}

function addGroup(canvas: Canvas, group: Group, start: number): number {
  const { gutter, gutterWidth, datasets, stretches } = canvas;
  const lifted = liftedMark(group, gutter);
  const top = gutter === 'groups' ? start : addHeading(datasets, group, lifted, start);
  const pitch = gutter === 'groups' || (!group.label && gutter) ? 22 : LINE_HEIGHT;
  const names =
    gutter === 'entries'
      ? shortenAll(
          group.entries.map((entry) => entry.label),
          gutterWidth,
          FONT.small,
        )
      : [];
  for (const [index, entry] of group.entries.entries()) {
    const y = top + pitch * (index + 0.5);
    if (gutter === 'groups')
      datasets.labels.push(label(group.label, gutterWidth + 1, y, { align: 'right', size: FONT.label }));
    const name = names[index];
    if (name) {
      datasets.labels.push(label(name, gutterWidth + 1, y, { align: 'right', tone: group.label ? 'muted' : 'ink' }));
    }
    addEntry(canvas, entry, y, entry.mark === lifted);
  }
  const bottom = top + pitch * group.entries.length;
  const last = stretches.at(-1);
  if (last?.[1] === top) last[1] = bottom;
  else stretches.push([top, bottom]);
  return gutter === 'groups' ? bottom : bottom + 7;
}

function addHeading({ labels }: Datasets, group: Group, lifted: Mark | null, top: number): number {
  const aside = lifted?.remark ?? (group.detail ? { text: group.detail, tone: 'muted' as const } : null);
  const lines = group.label ? wrap(group.label, WIDTH - 2, FONT.label, 2) : [];
  labels.push(...lines.map((line, index) => label(line, 1, top + LINE_HEIGHT * (index + 0.5), { size: FONT.label })));
  let count = lines.length;
  if (aside) {
    const text = shorten(aside.text, WIDTH - 2, FONT.small);
    const taken = textWidth(lines.at(-1) ?? '', FONT.label) + textWidth(text, FONT.small) * 1.05 + 2 * GAP;
    if (count === 0 || taken > WIDTH) count += 1;
    const style = { align: 'right', tone: aside.tone, bold: isVerdict(aside.tone) } as const;
    labels.push(label(text, WIDTH - 1, top + LINE_HEIGHT * (count - 0.5), style));
  }
  return top + count * LINE_HEIGHT;
}

const isVerdict = (tone: string): boolean => tone === 'better' || tone === 'worse';

function addEntry(canvas: Canvas, entry: Entry, y: number, lifted: boolean): void {
  const { x, datasets, figure } = canvas;
  const { mark } = entry;
  if (!mark) {
    const at = (figure.origin === undefined ? x.range[0] : project(x, figure.origin)) + 5;
    datasets.labels.push(label(shorten(entry.gap, WIDTH - at - 1, FONT.small), at, y, { tone: 'muted' }));
    return;
  }
  if (!fits(x.type, mark.value)) {
    const [at] = x.domain;
    datasets.dots.push(dot({ ...mark, style: 'hollow' }, at, y));
    addPrinted(
      datasets,
      { ...mark, remark: mark.remark ?? { text: 'off the log scale', tone: 'muted' } },
      x.range[0] + GAP + 2,
      y,
      lifted,
    );
    return;
  }
  addMark(canvas, mark, entry.start ?? 0, y);
  const ends = extentOf(mark).map((value) => value + (entry.start ?? 0));
  const { shape, origin, band } = figure;
  // Beside a line of origin, figures stand in one column, clear of it and of the noise band.
  const reach =
    origin !== undefined || band ? x.range[1] : project(x, Math.max(...ends, shape === 'bars' ? 0 : -Infinity));
  addPrinted(datasets, mark, reach + GAP + (shape === 'dots' ? 2 : 0), y, lifted);
}

function addMark({ figure, x, datasets }: Canvas, mark: Mark, start: number, y: number): void {
  const { value, whisker, tone, style, tip, cell } = mark;
  const stroke = (from: number, to: number, look: object): void =>
    void datasets.strokes.push({ x: Math.max(from, x.domain[0]), x2: to, y, y2: y, tone, width: 1, ...look });

  if (style === 'reference') {
    stroke(figure.origin ?? x.domain[0], value, { dashed: true, tone: 'before' });
    datasets.dots.push(dot(mark, value, y, 'tick'));
  } else if (figure.shape === 'bars') {
    const fill = style === 'solid' ? tone : 'paper';
    datasets.bars.push({ x: start, x2: start + value, y: y - BAR / 2, y2: y + BAR / 2, tone, fill, tip, cell });
    if (style === 'void') datasets.dots.push({ ...dot(mark, start + value / 2, y), size: 36 });
  } else {
    if (figure.origin === undefined) stroke(x.domain[0], value, { tone: 'rule' });
    else stroke(figure.origin, value, whisker ? { tone: 'before' } : { width: 1.5 });
    datasets.dots.push(dot(mark, value, y));
  }
  if (!whisker) return;
  const look = { tone: figure.shape === 'bars' ? 'ink' : tone, width: 1.25 };
  stroke(start + whisker[0], start + whisker[1], look);
  for (const end of whisker.map((value) => start + value))
    if (fits(x.type, end)) stroke(end, end, { ...look, y: y - 3, y2: y + 3 });
}

function addPrinted({ labels }: Datasets, mark: Mark, x: number, y: number, lifted: boolean): void {
  const text = shorten(mark.text, WIDTH - x, FONT.small);
  if (text) labels.push(label(text, x, y, { tone: mark.style === 'solid' ? 'ink' : 'muted' }));
  const next = text ? x + textWidth(text, FONT.small) + GAP : x;
  if (!mark.remark || lifted || WIDTH - next < 30) return;
  const { tone } = mark.remark;
  // With no figure before it, a remark lines up with the values printed above it.
  const [at, align] = text ? ([next, 'left'] as const) : ([WIDTH - 1, 'right'] as const);
  labels.push(
    label(shorten(mark.remark.text, (WIDTH - next) / 1.04, FONT.small), at, y, { tone, align, bold: isVerdict(tone) }),
  );
}

/** Returns the height of the whole chart. */
function addAxis({ figure, x, datasets, stretches }: Canvas, end: number): number {
  const { axis, origin, band, shape } = figure;
  const bottom = stretches.at(-1)?.[1] ?? end;
  const upright = (value: number, tone: 'muted' | 'before'): void => {
    const at = round(project(x, value));
    datasets.guides.push(...stretches.map(([y, y2]) => ({ x: at, x2: at, y, y2, tone, width: 1 })));
  };
  if (band) {
    const [left, right] = [round(project(x, band.low)), round(project(x, band.high))];
    datasets.bands.push(...stretches.map(([y, y2]) => ({ x: left, x2: right, y, y2, tone: 'rule' as const })));
  }
  if (origin !== undefined) upright(origin, 'muted');
  else if (shape === 'bars') upright(0, 'before');

  if (figure.isScaledByGroup) return bottom + 4;

  const y = bottom + 4;
  datasets.guides.push({ x: x.range[0], x2: x.range[1], y, y2: y, tone: 'before', width: 1 });
  let taken = -Infinity;
  for (const tick of ticksOf(x, axis.unit === '%' && x.domain[1] === 100 ? 4 : (x.range[1] - x.range[0]) / 44)) {
    const text = formatTick(tick, axis.unit, origin === 0);
    const at = round(project(x, tick));
    const half = textWidth(text, FONT.small) / 2;
    const centre = Math.min(Math.max(at, half), WIDTH - half);
    datasets.guides.push({ x: at, x2: at, y, y2: y + 4, tone: 'before', width: 1 });
    if (centre - half < taken + 4) continue;
    datasets.labels.push(label(text, centre, y + 13, { align: 'center', tone: 'muted' }));
    taken = centre + half;
  }
  return addFootnote(
    datasets,
    [axisTitle(axis), band?.label].filter(Boolean).join('; '),
    Math.max(taken, x.range[1]),
    y + 13,
  );
}

/** The unit follows the last tick where it fits, and else takes a line of its own. */
function addFootnote({ labels }: Datasets, text: string, after: number, y: number): number {
  if (!text) return y + 9;
  const beside = after + GAP + textWidth(text, FONT.small) <= WIDTH;
  if (beside) labels.push(label(text, after + GAP, y, { tone: 'muted' }));
  else
    labels.push(
      label(shorten(text, WIDTH - 2, FONT.small), WIDTH - 1, y + LINE_HEIGHT, { tone: 'muted', align: 'right' }),
    );
  return y + 9 + (beside ? 0 : LINE_HEIGHT);
}
