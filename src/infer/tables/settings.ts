/** The numbers of sizes and knobs, which place rows and columns on an axis. */
import type { Quantity } from '../../quantity/quantity.ts';
import { convert, dimensionOf } from '../../quantity/units.ts';
import { textAt, type Grid } from './grid.ts';

/** `1024×1024`, `512³`, `2^20` and `N=4096`: sizes that are no plain number. An oblong shape has no one size. */
export function writtenSize(text: string): number | null {
  const power = /^(2|10)(?:\^|\*\*)(\d\d?)$/.exec(text);
  if (power) return Number(power[1]) ** Number(power[2]);
  const side = /^(\d{1,9})(?:[²³]|(?: ?[×x] ?\1){1,2})$|^[A-Za-z]{1,3} ?= ?(\d{1,12})$/.exec(text);
  return side ? Number(side[1] ?? side[2]) : null;
}

/** The number of `c4` or `bs16`. Other letters may name a query, a chip or a format. */
const gluedSetting = (text: string): number => Number(/^(?:c|conc|b|bs|t|j|tp)(\d{1,6})$/.exec(text)?.[1]);

/** `c1`, `c2`, `c4`, `c8`: one stem, and numbers that do not merely count the rows off. */
export function isGluedSweep(texts: string[]): boolean {
  const values = texts.map(gluedSetting);
  return (
    new Set(values).size > 2 &&
    values.every((value) => Number.isInteger(Math.log2(value)) || value % 2 === 0) &&
    new Set(texts.map((text) => text.replace(/\d+$/, ''))).size === 1
  );
}

/** Each row's number in a size or knob column. */
export function settingValues(grid: Grid, column: number, most = Infinity): (number | null)[] {
  let above: number | null = null;
  return (grid.columns[column] ?? []).slice(0, most).map(({ kind, parts, fraction }, row) => {
    // A blank repeats the cell above.
    if (kind === 'empty' && column === 0) return above;
    const quantity = parts[0]?.quantity;
    const plain =
      quantity && !fraction && !quantity.range && parts.every(({ joint }) => joint === 'first' || joint === 'aside');
    return (above =
      writtenSize(textAt(grid, row, column)) ??
      (plain ? settingValue(quantity) : gluedSetting(textAt(grid, row, column)) || null));
  });
}

/** Sizes are powers of two, so `64 KB` is 65,536 here, and so is `64K`. */
export function settingValue({ value, unit, text }: Quantity): number {
  if (dimensionOf(unit) === 'memory') return convert(value, unit?.replace(/^([KMGT])B$/, '$1iB') ?? null, 'B') ?? value;
  if (dimensionOf(unit) === 'time') return convert(value, unit, 's') ?? value;
  const [, digits, scale] = /^(\d+) ?([kKM])$/.exec(text) ?? [];
  const binary = Number(digits) > 2 && Number.isInteger(Math.log2(Number(digits)));
  return binary ? Number(digits) * (scale === 'M' ? 2 ** 20 : 2 ** 10) : value;
}
