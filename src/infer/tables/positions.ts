/** Sizes and settings that run across the headers: `N=512 | N=1024`, `1 thread | 2 threads`, `4 KB | 64 KB`. */
import { readQuantity } from '../../quantity/read.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { Grid } from './grid.ts';
import { settingValue } from './settings.ts';
import { LETTER_SETTINGS, SETTINGS, type Setting } from './vocabulary/columns.ts';
import { fold, lookUp } from './vocabulary/words.ts';

export interface Position {
  role: 'size' | 'knob';
  name: string;
  value: number;
  text: string;
}

interface Numbered {
  column: number;
  /** The words on either side of the number. */
  word: string;
  /** What follows an assignment: the `p50` of `c=4 p50`. */
  rest: string;
  assigned: boolean;
  value: number;
  text: string;
  bytes: boolean;
}

const settingOf = (word: string): Setting | null => lookUp(SETTINGS, fold(word)) ?? lookUp(LETTER_SETTINGS, fold(word));

function readNumbered(grid: Grid, column: number): Numbered | null {
  const header = grid.headers[column];
  const name =
    header?.derived || (header?.statistic === 'percentile' && /^(?:[pq]|9)/.test(header.core))
      ? ''
      : (header?.name.replace(/ ?\([^()]*\)$/, '') ?? '');
  const [, prefix = '', sign, rest = ''] = /^([\p{L}_ ]{0,24}?) ?([=@])? ?(\d.*)$/u.exec(name) ?? [];
  const squared = rest
    .replace(/^(\d+)(?:[²³]|(?:[×x]\1)+)$/, '$1')
    .replace(/^(\d+)([tTc])$/, '$1 $2')
    .replace(/^(\d+)(?:st|nd|rd|th)\b/, '$1');
  const reading = readQuantity(squared, 0, grid.decimal);
  if (!reading || reading.quantity.range) return null;
  const suffix = squared.slice(reading.end).trim();
  const { unit } = reading.quantity;
  const named = prefix !== '' && sign !== undefined;
  if ((!named && (/[\s\d]/.test(suffix) || (prefix && suffix))) || unit === '%' || unit === 'x') return null;
  return {
    column,
    word: prefix || (/^[tT]$/.test(suffix) ? 'threads' : suffix.replace(/^-/, '')),
    rest: named ? suffix : '',
    assigned: sign !== undefined || suffix !== '',
    value: settingValue(reading.quantity),
    text: squared === rest ? rest.slice(0, reading.end) : rest,
    bytes: dimensionOf(unit) === 'memory',
  };
}

export function findPositions(grid: Grid, results: number[]): Map<number, Position> {
  const numbered = results.flatMap((column) => readNumbered(grid, column) ?? []);
  const words = new Set(numbered.map(({ word }) => fold(word).replace(/s$/, '')).filter(Boolean));
  if (
    numbered.length < 2 ||
    words.size > 1 ||
    new Set(numbered.map(({ rest }) => rest)).size > 1 ||
    new Set(numbered.map(({ value }) => value)).size < numbered.length
  )
    return new Map();

  const word = numbered.findLast((one) => one.word)?.word;
  const corner = results[0] === 0 ? '' : (grid.headers[0]?.name.split(/ ?[\\/] ?/).at(-1) ?? '');
  const setting = settingOf(word ?? corner);
  // `p50 | p99`, `FP16 | FP32` and `run 1 | run 2` are names, and so are years.
  if (word && (setting === 'id' || /^[pq]$/i.test(word) || !(setting || numbered.some(({ assigned }) => assigned))))
    return new Map();
  if (!word && numbered.every(({ value }) => value > 1990 && value < 2040)) return new Map();

  const large = numbered.some(({ bytes }) => bytes) || numbered.every(({ value }) => value >= 64);
  const role = word && setting && setting !== 'id' ? setting : large ? 'size' : 'knob';
  // The corner names the headers only when it cannot be naming the rows.
  const cornerNamesHeaders =
    (grid.block.rows.length === 1 && setting !== 'id') ||
    corner !== grid.headers[0]?.name ||
    (setting !== null && setting !== 'id' && grid.columns[0]?.[0]?.kind === 'text');
  const name = word ?? (cornerNamesHeaders ? corner : '');
  return new Map(numbered.map(({ column, value, text }) => [column, { role, name, value, text }]));
}
