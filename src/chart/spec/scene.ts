/** The datasets of a spec. Values are in the units of the axes; guides, keys and labels are in pixels. */
import type { Tone } from '../../model/palette.ts';
import type { Mark } from '../plan.ts';
import type { Scale } from './scale.ts';

/** One drawing serves every screen: at this width its text is still legible on a phone. */
export const WIDTH = 400;
export const FONT = { label: 13, small: 12 } as const;
export const LINE_HEIGHT = 17;

interface Box {
  x: number;
  x2: number;
  y: number;
  y2: number;
  tone: Tone;
}

type Source = Partial<{ tip: string; cell: string | null; link: string }>;

export interface Stroke extends Box {
  width: number;
  dashed?: boolean;
}

export interface Dot extends Source {
  x: number;
  y: number;
  tone: Tone;
  fill: Tone;
  shape: keyof typeof SHAPES;
  size: number;
}

export interface Label {
  x: number;
  /** Of the middle of the line. */
  y: number;
  text: string;
  tone: Tone;
  size: number;
  align: 'left' | 'center' | 'right';
  bold?: boolean;
}

export interface Datasets {
  bands: Box[];
  guides: Stroke[];
  bars: (Box & Source & { fill: Tone })[];
  strokes: Stroke[];
  dots: Dot[];
  keys: Dot[];
  labels: Label[];
}

export interface Scene {
  height: number;
  x: Scale;
  y: Scale;
  datasets: Datasets;
}

/** Vega's names, or paths of corners in the square from −1 to 1. */
export const SHAPES = {
  circle: 'circle',
  square: 'M-.9,-.9L.9,-.9L.9,.9L-.9,.9Z',
  diamond: 'M0,-1.2L1.2,0L0,1.2L-1.2,0Z',
  triangle: 'M0,-1.1L1.1,.9L-1.1,.9Z',
  wedge: 'M0,1.1L1.1,-.9L-1.1,-.9Z',
  pennant: 'M1.1,0L-.9,1.1L-.9,-1.1Z',
  cross: 'M-1,-1L1,1M-1,1L1,-1',
  tick: 'M-.1,-1.6L.1,-1.6L.1,1.6L-.1,1.6Z',
} as const;

export const emptyDatasets = (): Datasets => ({
  bands: [],
  guides: [],
  bars: [],
  strokes: [],
  dots: [],
  keys: [],
  labels: [],
});

export const round = (pixels: number): number => Math.round(pixels * 10) / 10;

export function label(text: string, x: number, y: number, style: Partial<Label> = {}): Label {
  return { text, x: round(x), y: round(y), tone: 'ink', size: FONT.small, align: 'left', ...style };
}

export function dot(mark: Mark, x: number, y: number, shape: Dot['shape'] = 'circle'): Dot {
  const { tone, style, tip, cell } = mark;
  const fill = style === 'hollow' ? 'paper' : tone;
  return { x, y, tone, fill, shape: style === 'void' ? 'cross' : shape, size: 56, tip, cell };
}

/** Every value that the axis has to hold for a mark. */
export const extentOf = (mark: Mark): number[] => [mark.value, ...(mark.whisker ?? [])];
