/** Each row's label, role and verdict, and which values do not count. */
import { matchesOf } from '../../text/matches.ts';
import type { CellObservation, Row } from '../../model/table.ts';
import { groupBy } from '../../model/group.ts';
import { type Entry } from './entries.ts';
import { textAt } from './grid.ts';
import type { Phrase } from './phrase.ts';
import type { Sheet } from './sheet.ts';
import { areRivals } from './sides.ts';
import { JUDGEMENT_HEADER, PROSE_HEADER } from './vocabulary/columns.ts';
import {
  ALL_WELL,
  CONTROL,
  CRITERION,
  FAILED_RUN,
  NO_DIFFERENCE,
  RETRACTED,
  TOTAL,
  UNSETTLED,
  VERDICTS,
} from './vocabulary/rows.ts';
import { BASELINE_ROW } from './vocabulary/sides.ts';
import { fold, lookUp } from './vocabulary/words.ts';

const LONGEST_CELL = 200;
const LONGEST_STATUS = 32;

export const shorten = (text: string): string =>
  text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL - 1).toWellFormed()}…` : text;

/** A blank or a ditto mark in a label column repeats the cell above. */
export function filledDown(sheet: Sheet, column: number): string[] {
  let above = '';
  return sheet.block.rows.map((_, row) => {
    const text = shorten(textAt(sheet, row, column)).replaceAll('\n', ' ');
    const repeats =
      /^["″〃]$/.test(text) || (text === '' && column === sheet.labelColumns[0] && sheet.labelColumns.length > 1);
    return repeats ? above : (above = text);
  });
}

/** The section that each row stands in. */
export function sectionNames(sheet: Sheet): string[] {
  let section = '';
  return sheet.block.rows.map((_, row) =>
    sheet.sections.has(row) ? ((section = shorten(textAt(sheet, row, 0))), '') : section,
  );
}

/** The first label column, and as many more as it takes to tell the rows apart. Null stands for the sections. */
export function namingColumns(sheet: Sheet): (number | null)[] {
  const { labelColumns, headers, roles, results } = sheet;
  // A running number says less than the name beside it.
  const numbered =
    labelColumns.length > 1 &&
    (/^(?:#|no\.?|nr\.?|id|rank|序号)$/.test(headers[labelColumns[0] ?? 0]?.core ?? '') ||
      (headers[0]?.folded === '' && sheet.block.rows.every((_, row) => textAt(sheet, row, 0) === String(row))));
  const labels = numbered ? [...labelColumns.slice(1), ...labelColumns.slice(0, 1)] : labelColumns;
  // A long name passes for a remark, until nothing else tells its row from another.
  const long = [...roles.keys()].filter(
    (column) =>
      roles[column] === 'remark' &&
      results.length > 0 &&
      !PROSE_HEADER.test(headers[column]?.core ?? '') &&
      !sheet.declared[column]?.role,
  );
  const chosen: (number | null)[] = [];
  let [keys, distinct] = [sheet.block.rows.map(() => ''), 0];
  for (const column of [...labels, null, ...long]) {
    if (distinct === keys.length) break;
    const more = column === null ? sectionNames(sheet) : filledDown(sheet, column);
    const longer = keys.map((key, row) => `${key}\n${more[row]}`);
    const count = new Set(longer).size;
    if (count > distinct && (column !== null || count > 1)) [keys, distinct] = (chosen.push(column), [longer, count]);
  }
  return chosen;
}

function distinctLabels(sheet: Sheet): string[] {
  const parts = namingColumns(sheet).map((column, nth) => {
    if (column === null) return sectionNames(sheet);
    const name = nth > 0 ? sheet.headers[column]?.name : '';
    return filledDown(sheet, column).map((text) => (name && /^[\d.,]+[kKM]?$/.test(text) ? `${name}=${text}` : text));
  });
  return numberRepeats(
    sheet.block.rows.map((_, row) =>
      parts
        .map((part) => part[row])
        .filter(Boolean)
        .join(' · '),
    ),
  );
}

function numberRepeats(labels: string[]): string[] {
  const taken = new Set(labels);
  const numbered = [...labels];
  for (const [label, rows] of groupBy(labels.keys(), (row) => labels[row])) {
    let nth = 0;
    for (const row of rows.length > 1 ? rows : []) {
      do numbered[row] = `${label} (${(nth += 1)})`.trim();
      while (taken.has(numbered[row]));
    }
  }
  return numbered;
}

function roleOf(sheet: Sheet, row: number, verdicts: string[]): Row['role'] {
  if (sheet.sections.has(row)) return 'section';
  const label = sheet.labels[row];
  if (!label) return 'case';
  const first = fold(textAt(sheet, row, sheet.labelColumns[0] ?? 0));
  if (sheet.layout === 'metric-per-row') return /^(?:total|sum|合计|总计|合計)$/.test(label.core) ? 'total' : 'case';
  if ((TOTAL.test(first) || TOTAL.test(label.core)) && (row > 0 || /^total|total$|^all$|^aggregated$/.test(first)))
    return 'total';
  if (CONTROL.test(label.folded) || verdicts.some((text) => /^(?:control|temoin|kontrolle|对照|対照)\b/.test(text)))
    return 'control';
  // In a long label, "target" or "expected" is as likely part of a description.
  const isCode = sheet.block.rows[row]?.cells[sheet.labelColumns[0] ?? 0]?.code !== undefined;
  if (label.reference && !isCode && label.core.split(' ').length <= 5) return 'reference';
  const isBase = (text: string): boolean => BASELINE_ROW.test(text);
  const isCalledBase = isBase(first) || isBase(label.folded) || verdicts.some((text) => /^base(?:line)?$/.test(text));
  // Charts judge every row against a baseline row, and would call a rival's lead a win.
  return isCalledBase && !sheet.labels.some((other) => areRivals(label, other)) ? 'baseline' : 'case';
}

const verdictTexts = (sheet: Sheet, row: number): string[] =>
  sheet.roles.flatMap((role, column) => (role === 'status' ? fold(textAt(sheet, row, column)) : []));

/** A label's own mark, as in `fused (invalid)`. */
const bracketed = (sheet: Sheet, row: number): string[] =>
  matchesOf(/[([]([^()[\]]{1,40})[)\]]/g, sheet.labels[row]?.folded ?? '').map((match) => match[1] ?? '');

/** The columns that say how each run ended. A verdict judges the idea, and not the run. */
function statusColumns({ headers, roles }: Sheet): number[] {
  if (headers.some(({ reference, folded }) => reference || CRITERION.test(folded))) return [];
  return headers.flatMap(({ core }, column) =>
    roles[column] === 'status' && !JUDGEMENT_HEADER.test(core) ? column : [],
  );
}

function isInvalid(sheet: Sheet, row: number): boolean {
  // In capitals, the word is a verdict wherever in the row it stands.
  if (sheet.block.rows[row]?.cells.some(({ text }, column) => column > 0 && /\bVOID\b/.test(text))) return true;
  return sheet.headers.some(
    ({ core }, column) =>
      /^(?:valid|correct)\??$/.test(core) && /^(?:no|false|✗|❌|non|nein|否)$/.test(fold(textAt(sheet, row, column))),
  );
}

/** Whether every ratio or delta of a row is marked as no difference: `−0.4% (noise)`, `flat`. */
function isCalledNoise(sheet: Sheet, row: number): boolean {
  const remarks = [...sheet.roles.keys()].flatMap((column) => {
    if (sheet.roles[column] !== 'result' && (column === 0 || !sheet.headers[column]?.derived)) return [];
    const cell = sheet.columns[column]?.[row];
    if (!cell || !(sheet.headers[column]?.derived || cell.parts[0]?.quantity.unit === 'x')) return [];
    // A gap to a rival that closes, `−29% → −3% (parity)`, is a change.
    if (cell.parts.some(({ joint }) => joint === 'arrow')) return '';
    return cell.kind === 'number' ? cell.remark : fold(textAt(sheet, row, column));
  });
  return (
    remarks.length > 0 &&
    remarks.every(
      (remark) => NO_DIFFERENCE.test(remark) || remark.startsWith('~ (p=') || lookUp(VERDICTS, remark) === 'noise',
    )
  );
}

/** The last column of statuses, up to each one's first remark. One that only says that all went well says nothing. */
function statusWords(sheet: Sheet): string[] {
  const column = sheet.results.length > 0 ? sheet.roles.lastIndexOf('status') : -1;
  if (column < 0) return [];
  const words = sheet.block.rows.map(
    (_, row) =>
      textAt(sheet, row, column)
        .split(/ [—–] |[;(]|: /)[0]
        ?.trim() ?? '',
  );
  if (words.every((text) => ALL_WELL.test(fold(text)))) return [];
  // A tick means nothing without the question that it answers.
  const isAnswer = sheet.roleRules[column] === 'judging-cells' || words.every((text) => /^(?:yes|no|)$/i.test(text));
  const question = isAnswer ? `${sheet.block.header[column]?.text} ` : '';
  const said = words.map((text) => (/[\p{L}\p{So}]/u.test(text) ? question + text : ''));
  return said.some((text) => text.length > LONGEST_STATUS) ? [] : said;
}

export function readRows(sheet: Sheet, baseline: number | null, machines: (string | null)[]): Row[] {
  const labels = distinctLabels(sheet);
  const statuses = statusColumns(sheet);
  const words = statusWords(sheet);
  return sheet.block.rows.map(({ line, cells }, row) => {
    const failed = statuses.some((column) => FAILED_RUN.test(fold(textAt(sheet, row, column))));
    const verdicts = verdictTexts(sheet, row);
    const said = [...verdicts, ...bracketed(sheet, row)].map((text) => lookUp(VERDICTS, text)).find(Boolean);
    return {
      line,
      label: labels[row] ?? '',
      cells: cells.map(({ text }, column) => (sheet.roles[column] === 'remark' ? '' : shorten(text))),
      role: row === baseline ? 'baseline' : roleOf(sheet, row, verdicts),
      verdict:
        failed || isInvalid(sheet, row)
          ? 'invalid'
          : (said ?? (isCalledNoise(sheet, row) || verdicts.some((text) => UNSETTLED.test(text)) ? 'noise' : null)),
      ...(words[row] && { status: words[row] }),
      machine: machines[row] ?? null,
    };
  });
}

function voidOfRow(sheet: Sheet, { verdict }: Pick<Row, 'verdict'>, row: number): CellObservation['void'] {
  const label = sheet.block.rows[row]?.cells[sheet.labelColumns[0] ?? -1];
  if (label?.struck?.some(([from, to]) => from === 0 && to === label.text.length)) return 'struck';
  if (verdict !== 'invalid') return null;
  return [...verdictTexts(sheet, row), ...bracketed(sheet, row)].some((text) => RETRACTED.test(text))
    ? 'retracted'
    : 'invalid';
}

/** In `ours ms | ours tok/s | status | theirs tok/s`, the status is of our run. Gives the last column that it judges. */
function reachOfStatus({ roles, results, headers }: Sheet): number {
  const status = roles.lastIndexOf('status');
  const [left = [], right = []] = [-1, 1].map((side) =>
    results.flatMap((column) => ((column - status) * side > 0 ? (headers[column] ?? []) : [])),
  );
  const has = (word: string) => (header: Phrase) => header.core.split(' ').includes(word);
  const isOwn =
    left.length > 1 && left[0]?.core.split(' ').some((word) => left.every(has(word)) && !right.some(has(word)));
  const repeats = right.some(({ unit }) => unit && left.some((header) => header.unit?.unit === unit.unit));
  return isOwn && repeats ? status : Infinity;
}

export function markVoid(sheet: Sheet, rows: Pick<Row, 'verdict'>[], entries: Entry[]): void {
  const voids = entries.length > 0 ? rows.map((row, index) => voidOfRow(sheet, row, index)) : [];
  const reach = voids.some((one) => one === 'invalid') ? reachOfStatus(sheet) : Infinity;
  for (const { figure, cell } of entries) {
    const remarked = cell.remark !== '' && lookUp(VERDICTS, cell.remark) === 'invalid';
    figure.void ??= remarked
      ? RETRACTED.test(cell.remark)
        ? 'retracted'
        : 'invalid'
      : (figure.column < reach && voids[figure.row]) || null;
  }
}
