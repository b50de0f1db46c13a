import { SERIES_TONES } from '../../model/palette.ts';
import type { Row } from '../../model/table.ts';
import { distinct, type Panel } from '../panels/panel.ts';

/** A tool may print a rate as `0.12916666666666665`. */
const withShortFigures = (label: string): string =>
  label.replace(/(?<![\d.])\d{1,9}\.\d{12,20}(?![\d.])/g, (figure) => String(Number(Number(figure).toPrecision(4))));

/** A bare number says little until it has the name beside it, or its header: `Batch 2`. */
export function rowName({ label: written, cells }: Row, { table }: Panel): string {
  const label = withShortFigures(written);
  const [start = ''] = label.split(' · ', 1);
  if (!/^[\d.,]{1,12}$/.test(start)) return label;
  if (start !== label) {
    const column = table.columns[cells.indexOf(start)];
    return column?.values && /^\p{L}.{0,11}$/u.test(column.header) ? `${column.header}=${label}` : label;
  }
  const named = cells.find(
    (text, column) => table.columns[column]?.role === 'label' && text !== label && /\p{L}/u.test(text),
  );
  const header = table.columns[cells.indexOf(written)]?.header ?? '';
  if (named && !table.rows.every((row) => row.cells.includes(named))) return `${label} · ${named}`;
  return header && header.length <= 16 ? `${header}${header.length <= 2 ? ' = ' : ' '}${label}` : label;
}

/** Names such as `small · fp16` that form a grid: a few variants, each tried on the same cases. Null for any others. */
export function gridOf(names: string[]): { outer: string; inner: string; place: number }[] | null {
  const separator = names.every((name) => name.includes(' · ')) ? ' · ' : ', ';
  const parts = names.map((name) => name.split(separator));
  if (parts.some(({ length }) => length < 2)) return null;
  if (parts.some((some) => /^[^(]*\)/.test(some.at(-1) ?? ''))) return null;
  const outers = parts.map((some) => some.slice(0, -1).join(separator));
  const inners = parts.map((some) => some.at(-1) ?? '');
  const [cases, variants] = [distinct(outers), distinct(inners)];
  const areTogether = outers.every((outer, index) => outers.indexOf(outer) === index || outers[index - 1] === outer);
  const isGrid = cases.length > 1 && variants.length > 1 && names.length > 0.75 * cases.length * variants.length;
  if (!areTogether || !isGrid || variants.length > SERIES_TONES.length) return null;
  return inners.map((inner, index) => ({ outer: outers[index] ?? '', inner, place: variants.indexOf(inner) }));
}

/** `Previous cycles` and `New cycles` need not repeat what the axis says. Names are cut only if all of them can be. */
export function withoutUnit(names: string[], { unit }: Panel): string[] {
  if (!unit || unit === 'x' || names.length < 2) return names;
  const lower = names.map((name) => name.toLowerCase());
  const word = unit.toLowerCase();
  const end = [` (${word})`, ` [${word}]`, `, ${word}`, ` ${word}`].find((text) =>
    lower.every((name) => name.endsWith(text)),
  );
  if (end) return names.map((name) => name.slice(0, -end.length));
  return lower.every((name) => name.startsWith(`${word} `)) ? names.map((name) => name.slice(word.length + 1)) : names;
}

/** A position without the remark that follows it: `100%` of `100% (all banks)`. */
export function tickText(text: string): string {
  const [start = ''] = text.split(/ [(—←]/, 1);
  return start.length > 12 ? start.split(' ').slice(0, 2).join(' ') : start;
}
