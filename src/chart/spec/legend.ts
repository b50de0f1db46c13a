import type { Tone } from '../../model/palette.ts';
import { textWidth, wrap } from '../../text/typeset.ts';
import { type Datasets, type Dot, FONT, label, LINE_HEIGHT, round, WIDTH } from './scene.ts';

export interface Key {
  label: string;
  /** An after series has a swatch for each verdict that it shows. */
  swatches: { tone: Tone; shape: Dot['shape'] }[];
}

const SWATCH = 13;

/** For names too long to stand beside their marks. Returns the height taken at the top. */
export function addLegend(datasets: Datasets, keys: Key[]): number {
  let x = 0;
  let y = LINE_HEIGHT / 2;
  for (const key of keys) {
    const indent = key.swatches.length * SWATCH + 3;
    const lines = wrap(key.label, WIDTH - indent, FONT.small, 2);
    const width = lines.length > 1 ? WIDTH : indent + textWidth(lines[0] ?? '', FONT.small);
    if (x > 0 && x + width > WIDTH) [x, y] = [0, y + LINE_HEIGHT];
    for (const [index, { tone, shape }] of key.swatches.entries()) {
      datasets.keys.push({ x: round(x + 6 + index * SWATCH), y, tone, fill: tone, shape, size: 56 });
    }
    datasets.labels.push(...lines.map((line, index) => label(line, x + indent, y + index * LINE_HEIGHT)));
    y += (lines.length - 1) * LINE_HEIGHT;
    x += width + 14;
  }
  return keys.length > 0 ? y + LINE_HEIGHT : 0;
}
