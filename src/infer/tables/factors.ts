/** The ways in which a table's figures differ: by the columns that name its rows, by header, and by side. */
import type { Factor, Level } from '../../model/dataset.ts';
import type { Row } from '../../model/table.ts';
import { unanimous } from './entries.ts';
import { readPhrase, subjectOf } from './phrase.ts';
import { filledDown, namingColumns, sectionNames } from './rows.ts';
import { settingValues } from './settings.ts';
import type { Sheet } from './sheet.ts';
import { OURS, RIVAL } from './vocabulary/directions.ts';
import { REPEAT, SAMPLE_COUNT, STEP_HEADER } from './vocabulary/rows.ts';
import { fold } from './vocabulary/words.ts';

/** A factor, and its level in each row or column. */
export interface PlacedFactor {
  factor: Factor;
  levelAt: (number | null)[];
}

export function placeFactor(
  name: string,
  kind: Factor['kind'],
  runs: Factor['runs'],
  written: (Level | null)[],
): PlacedFactor {
  const indexes = new Map<string, number>();
  const levels: Level[] = [];
  const levelAt = written.map((level) => {
    if (level && !indexes.has(level.name)) indexes.set(level.name, levels.push(level) - 1);
    return level && (indexes.get(level.name) ?? null);
  });
  return { factor: { name, kind, levels, runs }, levelAt };
}

/** Statistics of one thing differ as its runs do, unless each has a change of its own. */
export function isRepeat(name: string, hasPairs: boolean): boolean {
  const phrase = readPhrase(name);
  return (
    REPEAT.test(phrase.core) ||
    (!hasPairs &&
      (SAMPLE_COUNT.test(phrase.core) ||
        /^(?:25|50|75)%$/.test(name) ||
        (phrase.statistic !== null && subjectOf(phrase) === '')))
  );
}

export function kindOfNames(header: string, all: string[], hasPairs: boolean): Factor['kind'] {
  const names = all.filter(Boolean).slice(0, 40);
  if (REPEAT.test(header) || (names.length > 0 && names.every((name) => isRepeat(name, hasPairs)))) return 'repeat';
  if (STEP_HEADER.test(header) || names.filter((name) => name.startsWith('+')).length * 2 >= Math.max(3, names.length))
    return 'version';
  return names.some((name) => OURS.test(fold(name)) || RIVAL.test(fold(name))) ? 'rival' : 'case';
}

/** `3`, `B` and `H12` tell rows apart, but say nothing. */
const isCode = (name: string): boolean => /^#?[A-Za-z]{0,2}[-.]?\d{0,4}[a-z]?$/.test(name);

const settingsBeside = ({ roles, results }: Sheet, named: number): number[] =>
  [...roles.keys()].filter(
    (column) => column !== named && column < (results[0] ?? 0) && ['size', 'knob'].includes(roles[column] ?? ''),
  );

/** Another setting changes from row to row without growing with this one, so a line along it would show no one effect. */
function isConfounded(sheet: Sheet, named: number): boolean {
  const own = settingValues(sheet, named);
  return settingsBeside(sheet, named).some((column) => {
    const values = settingValues(sheet, column);
    const steps = values
      .slice(1)
      .map((value, row) => ((value ?? NaN) - (values[row] ?? NaN)) * ((own[row + 1] ?? NaN) - (own[row] ?? NaN)));
    return steps.some(Boolean) && !steps.every((step) => step > 0);
  });
}

export function rowFactors(sheet: Sheet, rows: Row[], hasPairs: boolean): PlacedFactor[] {
  const naming = namingColumns(sheet);
  const texts = naming.map((column) => (column === null ? sectionNames(sheet) : filledDown(sheet, column)));
  const factors = naming.map((column, nth) => {
    const [names = [], role, header] = [texts[nth], sheet.roles[column ?? -1], sheet.headers[column ?? -1]];
    const isAxis = (role === 'size' || role === 'knob') && !(naming.length === 1 && isConfounded(sheet, column ?? -1));
    const values = isAxis && column !== null ? settingValues(sheet, column) : [];
    const isMachine =
      rows.some(({ machine }) => machine) &&
      new Set(rows.map(({ machine }, row) => `${machine}\n${names[row]}`)).size ===
        new Set(rows.map(({ machine }) => machine)).size;
    const kind = isMachine
      ? 'machine'
      : isAxis
        ? role === 'size'
          ? 'size'
          : 'knob'
        : kindOfNames(header?.core ?? '', names, hasPairs);
    const described = nth === 0 && naming.length === 1 && !isAxis ? descriptions(sheet, column ?? -1, names) : names;
    const levels = described.map((name, row): Level | null => {
      const [value, part] = [values[row], rows[row]?.role];
      if (part === 'section') return null;
      return {
        name: /^[-–—?]$/.test(name) && nth > 0 ? '' : name,
        ...(typeof value === 'number' && { value }),
        ...(row < 40 && isRepeat(name, hasPairs) && { role: 'repeat' }),
        ...(nth === 0 && (part === 'total' || part === 'control') && { role: part }),
      };
    });
    return placeFactor(sheet.block.header[column ?? -1]?.text ?? '', kind, 'down', levels);
  });
  const seen = new Map<string, number>();
  const repeats = rows.map((_, row) => {
    const key = texts.map((names) => names[row]).join('\n');
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return { name: `(${seen.get(key)})` };
  });
  return seen.size < rows.length ? [...factors, placeFactor('', 'repeat', 'down', repeats)] : factors;
}

/** Names that tell the rows apart may still hide what a reader needs: the words beside a code, or a size that changes too. */
function descriptions(sheet: Sheet, named: number, names: string[]): string[] {
  const others = [...sheet.roles.keys()].filter((column) => column !== named && column < (sheet.results[0] ?? 0));
  const varies = (column: number): boolean => unanimous(filledDown(sheet, column)) === null;
  const words = names.every(isCode)
    ? others.find((column) => ['identity', 'remark'].includes(sheet.roles[column] ?? '') && varies(column))
    : undefined;
  const said = words === undefined ? [] : filledDown(sheet, words);
  const withHeader = (column: number, text = ''): string =>
    /^\d/.test(text) ? `${sheet.headers[column]?.name} ${text}` : '';
  const settings = settingsBeside(sheet, named)
    .filter(varies)
    .slice(0, 3)
    .map((column) => filledDown(sheet, column).map((text) => withHeader(column, text)));
  const isSetting = ['size', 'knob'].includes(sheet.roles[named] ?? '');
  return names.map((name, row) =>
    [(isSetting && withHeader(named, name)) || name, said[row], ...settings.map((texts) => texts[row])]
      .filter(Boolean)
      .join(' · '),
  );
}
