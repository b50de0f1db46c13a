/** Markdown has one header row, so authors put a title, a second level or the units in the rows around it. */
import type { PlainText, TextRow } from '../model/document.ts';
import { knownUnit } from '../quantity/spellings.ts';
import { startsWithNumber } from './cells.ts';

export interface Header {
  /** How many of the written rows it takes up. */
  rows: number;
  cells: PlainText[];
  caption?: string;
}

const MOST_ROWS = 4;
/** What a column holds shows in its first cells. */
const SAMPLE = 12;

/** What stands in a cell that has no figure, and so is no name. */
const PLACEHOLDER =
  /^(?:[^\p{L}\p{N}%]*|n\/?a|nan|none|null|tb[ad]|todo|pending|oom|dnf|fail\w*|crash\w*|error|time[d ]*out|skip\w*)$/iu;
const SETTING =
  /^(?:#? ?(?:thread|lane|core|worker|proc(?:ess)?|node|gpu|client|byte|element|row|token)e?s?|.*(?:size|length)s?|batch|concurrency|[nmk])(?: count)?(?: ?\(.*\))?:?$/i;
const SIZE = /^(\d+) ?(?:[KMG]i?B?|[kBT])?$/;
const BRACKETED = /^[([（](.{1,20})[)\]）]$/;
const TRAILING_UNIT = /^(.*)([([（][^()[\]（）]{1,20}[)\]）])$/;

const isBold = ({ text, bold }: PlainText): boolean => bold?.[0]?.[0] === 0 && bold[0][1] === text.length;
const isName = (text: string): boolean => !startsWithNumber(text) && !PLACEHOLDER.test(text);
const isUnit = (text: string): boolean =>
  text.split('/').length < 4 && knownUnit(text.split('/').at(-1) ?? '') !== null;
const unbracketed = (text: string): string => BRACKETED.exec(text)?.[1] ?? text;

/** `stated` rows stand above the delimiter row. Any more are taken only while the header leaves something unsaid. */
export function readHeader(rows: TextRow[], stated = 1): Header {
  const header: Header = { rows: 1, cells: rows[0]?.cells ?? [] };
  for (; header.rows < Math.min(MOST_ROWS, rows.length - 1); header.rows++) {
    const next = rows[header.rows]?.cells ?? [];
    const below = rows.slice(header.rows + 1, header.rows + 1 + SAMPLE).map(({ cells }) => cells);
    const figures = [...next.keys()].filter((column) => column > 0 && holdsFigures(below, column));
    const title = titleOf(header.cells);
    const kind = kindOf(next, below, figures, title) ?? (header.rows < stated ? 'names' : null);
    if (!kind || !(header.rows < stated || completes(header.cells, next, figures, kind))) break;
    const names = new Set(figures.map((column) => header.cells[column]?.text).filter(Boolean));
    // One name above all the settings says what the whole table measures.
    const shared = kind === 'settings' && names.size === 1 ? [...names][0] : undefined;
    const caption = kind === 'units' ? null : (title ?? shared);
    if (caption) header.caption = header.caption ? `${header.caption}: ${caption}` : caption;
    const upper = header.cells.map((cell) =>
      shared && cell.text === shared ? { text: TRAILING_UNIT.exec(shared)?.[2] ?? '' } : cell,
    );
    header.cells = title && caption ? named(next, kind) : joined(upper, next, figures, kind);
  }
  return header;
}

/** Further rows of the header may stand between, so names above the first figure do not count. */
function holdsFigures(rows: PlainText[][], column: number): boolean {
  const texts = rows.map((cells) => cells[column]?.text ?? '');
  const figures = texts.filter(startsWithNumber).length;
  const first = Math.min(texts.findIndex(startsWithNumber), MOST_ROWS - 2);
  return texts.slice(first).filter(isName).length * 3 < figures;
}

/** A title stands alone in the first cell, or spans them all. */
function titleOf([first, ...rest]: PlainText[]): string | null {
  const spans = rest.length > 1 && rest.every(({ text }) => text === first?.text);
  return first?.text && rest.length > 0 && (spans || rest.every(({ text }) => !text)) ? first.text : null;
}

type Kind = 'units' | 'names' | 'settings';

/** What a row would add to a header, judged by what it holds above the columns of figures. Null for a row of data. */
function kindOf(row: PlainText[], below: PlainText[][], figures: number[], title: string | null): Kind | null {
  const label = row[0]?.text ?? '';
  const texts = figures.map((column) => row[column]?.text ?? '').filter((text) => text !== '');
  if (row.every(isBold) && !row.some(({ text }) => startsWithNumber(text)) && !below[0]?.every(isBold)) return 'names';
  if (texts.length === 0) return null;
  const areUnits = texts.every((text) => isName(unbracketed(text)) && (BRACKETED.test(text) || isUnit(text)));
  if (areUnits && /^(?:|[-–—]|\(?units?\)?)$/i.test(label)) return 'units';
  // Under a blank header, two columns are more often a list of facts: `CPU | M4`, `Cores | 10`.
  if (texts.every(isName))
    return row.length > 2 || isUnit(unbracketed(TRAILING_UNIT.exec(texts[0] ?? '')?.[2] ?? texts[0] ?? ''))
      ? 'names'
      : null;
  if (texts.length < 2 || !texts.every((text) => SIZE.test(text))) return null;
  const sizes = texts.map(Number);
  const rises = sizes.every((size, at) => at === 0 || !(size <= (sizes[at - 1] ?? 0)));
  const differs = below.every((cells) =>
    figures.some((column) => /\d[.,]\d|\d ?[a-zµ]/.test(cells[column]?.text ?? '')),
  );
  const isPromised = title !== null && /\b(?:by|vs|versus|against)\b/i.test(title);
  const isLabelled = label === '' || SETTING.test(label) || isPromised;
  // Results may be round and rising too, so it takes two of three signs.
  return (isLabelled ? rises || differs : rises && differs && texts.length > 2) ? 'settings' : null;
}

/** Whether the row gives units, or tells apart columns of figures that the header leaves blank or names alike. */
function completes(header: PlainText[], row: PlainText[], figures: number[], kind: Kind): boolean {
  if (kind === 'units' || header.slice(1).every(({ text }) => !text)) return true;
  const names = figures.map((column) => header[column]?.text ?? '');
  const isUnclear = (name: string, at: number): boolean =>
    name === '' || names.indexOf(name) !== at || names.lastIndexOf(name) !== at;
  const unclear = figures.filter((_, at) => isUnclear(names[at] ?? '', at));
  return unclear.length > 0 && unclear.every((column) => row[column]?.text);
}

/** `threads | 1 | 2` names its columns `threads=1` and `threads=2`, where `kernel | 1 | 2` names the rows. */
function named(row: PlainText[], kind: Kind, isSetting = SETTING.test(row[0]?.text ?? '')): PlainText[] {
  const label = row[0]?.text;
  if (kind !== 'settings' || !label || !isSetting) return row;
  return row.map((cell, column) =>
    column === 0 ? { text: '' } : SIZE.test(cell.text) ? { text: `${label}=${cell.text}` } : cell,
  );
}

/** `Latency (ms)` above `before` reads `Latency before (ms)`. A name spans the blank cells of figures to its right. */
function joined(upper: PlainText[], row: PlainText[], figures: number[], kind: Kind): PlainText[] {
  const lower = named(row, kind, upper[0]?.text ? upper[0].text !== row[0]?.text : undefined);
  let spanning = '';
  return upper.map((cell, column) => {
    const under = lower[column] ?? { text: '' };
    const isFigure = figures.includes(column);
    const above = cell.text || (isFigure && kind !== 'units' ? spanning : '');
    spanning = isFigure && under.text ? above : '';
    if (!under.text || under.text === above || (kind === 'units' && !isFigure)) return cell;
    if (kind === 'units') return { text: `${above} (${unbracketed(under.text)})`.trim() };
    const [, name = above, unit = ''] = TRAILING_UNIT.exec(above) ?? [];
    return above ? { text: `${name.trim()} ${under.text} ${unit}`.trim() } : under;
  });
}
