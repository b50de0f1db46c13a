/** Which columns hold results, and which hold the sizes, settings and words that label them. */
import { knownUnit } from '../../quantity/spellings.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { Known } from '../../model/dataset.ts';
import type { Declared } from './declared.ts';
import { textAt, type Grid } from './grid.ts';
import { namesMetric, type Phrase } from './phrase.ts';
import { isNumeric, isPowerOfTwo, isResultUnit, isRound, isWhole, profile, type Profile } from './profile.ts';
import { firstOf } from './resolve.ts';
import { isGluedSweep, writtenSize } from './settings.ts';
import {
  JUDGEMENT_HEADER,
  LETTER_SETTINGS,
  PLACE_OF_WORK,
  PROSE_HEADER,
  SETTINGS_HEADER,
  VALUE_HEADER,
  VERDICT_HEADER,
  type Setting,
} from './vocabulary/columns.ts';
import { senseOfUnit } from './vocabulary/metrics.ts';
import { JUDGING_CELL } from './vocabulary/rows.ts';
import { lookUp } from './vocabulary/words.ts';
import { completesKey, describesMachine, isAboutWork, isCondition, plainResults, workloadRole } from './workload.ts';

/** A size or a knob is a setting that can be an axis. Spreads, bounds and derived figures are told from results later. */
export type Role = 'identity' | 'setting' | 'size' | 'knob' | 'result' | 'status' | 'remark';

interface Neighbours {
  grid: Grid;
  /** No column to its left holds results, and one to its right holds numbers. */
  leading: boolean;
  previous: Role | undefined;
  next: Profile | undefined;
  /** The last column under a header such as "test", before any header names a result. */
  lastLabel: number;
  results: Profile[];
}

function wordsRole({ index, header, meanLength }: Profile): Role {
  if (index > 0 && VERDICT_HEADER.test(header.core)) return 'status';
  return index > 0 && (PROSE_HEADER.test(header.core) || meanLength > 60) ? 'remark' : 'identity';
}

const settingRole = (setting: Setting, column: Profile): Role =>
  setting === 'id' || column.texts > 1 ? 'identity' : setting;

/** Numbers that label rows under a header that no vocabulary knows. */
function unnamedSetting(column: Profile): Role {
  const { numbers, texts } = column;
  // Numbered from 0 or 1, rows are merely counted off, unless the header is a plural: "replicas".
  const steps = numbers.every(({ value }, row) => value === (numbers[0]?.value ?? 0) + row);
  if (
    texts > 1 ||
    column.worded * 2 > numbers.length ||
    (steps && (column.header.core === '' || ((numbers[0]?.value ?? 0) <= 1 && !column.header.core.endsWith('s'))))
  )
    return 'identity';
  if (numbers.every(({ unit }) => dimensionOf(unit) === 'memory')) return 'size';
  return numbers.every(({ unit }) => unit === 'x') ? 'identity' : 'knob';
}

const describesResult = (header: Phrase): boolean =>
  namesMetric(header) ||
  header.derived !== null ||
  header.side !== null ||
  header.statistic !== null ||
  header.reference;

/** Every row has a figure and nothing more, and the first is a time or a rate. */
const isAllFigures = ({ index, numbers }: Profile, grid: Grid): boolean =>
  numbers.length > 1 &&
  numbers.length === grid.block.rows.length &&
  senseOfUnit(numbers[0]?.unit ?? null) !== null &&
  (grid.columns[index] ?? []).every(({ parts, remark }) => parts.length === 1 && remark === '');

interface Rule {
  id: string;
  role(column: Profile, around: Neighbours): Role | false | null;
}

const RULES: Rule[] = [
  {
    // Verdicts, or marks such as asv's + and −, before the column that names the rows.
    id: 'status-words',
    role: ({ index, header, numbers }, { grid }) => {
      const named = grid.columns.some((cells, other) => other !== index && cells.every(({ kind }) => kind === 'text'));
      if (numbers.length > 0 || !named || index > 0) return null;
      const areMarks = grid.block.rows.every((_, row) => /^[-+!~]?$/.test(textAt(grid, row, index)));
      return (areMarks || /^(?:verdict|status)$/.test(header.core)) && 'status';
    },
  },
  {
    // Ticks and crosses, or passes and fails, right of the results.
    id: 'judging-cells',
    role: ({ index, header }, { grid, leading }) =>
      index > 1 &&
      !VERDICT_HEADER.test(header.core) &&
      !leading &&
      grid.block.rows.every(
        (_, row) =>
          JUDGING_CELL.test(textAt(grid, row, index).toLowerCase()) && grid.columns[index]?.[row]?.kind !== 'number',
      ) &&
      'status',
  },
  {
    // Numbers with no unit among others of three parts, as 17.0.6 is.
    id: 'versions',
    role: ({ index, header, numbers }, { grid }) =>
      index > 0 &&
      numbers.length > 0 &&
      !namesMetric(header) &&
      numbers.every(({ unit }) => unit === null) &&
      grid.block.rows.some((_, row) => /^v?\d+\.\d{1,2}\.\d+$/.test(textAt(grid, row, index))) &&
      'setting',
  },
  {
    // One figure all the way down, left of the name of the test: the size of the model that was run.
    id: 'constant',
    role: ({ index, numbers }, { grid, leading, lastLabel }) =>
      leading &&
      index < lastLabel &&
      numbers.length > 1 &&
      numbers.length === grid.block.rows.length &&
      numbers.every(({ text, unit }) => text === numbers[0]?.text && !isResultUnit(unit)) &&
      'setting',
  },
  {
    // Every cell is a square shape, a power, or one letter set to a number.
    id: 'written-size',
    role: ({ index }, { grid, leading }) => {
      const texts = leading ? grid.block.rows.map((_, row) => textAt(grid, row, index)).filter(Boolean) : [];
      if (isGluedSweep(texts)) return 'knob';
      if (texts.length < 2 || !texts.every((text) => writtenSize(text) !== null)) return null;
      const letters = new Set(texts.map((text) => /^[a-z]*/i.exec(text)?.[0].toLowerCase() ?? ''));
      const [letter = ''] = letters;
      return letters.size === 1 && (letter === '' || lookUp(LETTER_SETTINGS, letter) === 'size' ? 'size' : 'knob');
    },
  },
  {
    // The parts of a machine, or the work on a change.
    id: 'describes-machine',
    role: (column, { grid }) =>
      column.numbers.length > 0 && (describesMachine(column, grid) || isAboutWork(column)) && wordsRole(column),
  },
  {
    // Mostly words. A list of unlike results is still read where it gives a unit.
    id: 'words',
    role: (column) => {
      if (isNumeric(column)) return null;
      const listsResults =
        column.index > 0 &&
        (VALUE_HEADER.test(column.header.core) ||
          column.header.side !== null ||
          column.header.derived !== null ||
          column.header.folded === '');
      return listsResults &&
        column.numbers.filter(({ unit }) => isResultUnit(unit)).length * 3 >= column.texts &&
        column.numbers.length > 0
        ? 'result'
        : wordsRole(column);
    },
  },
  {
    // The values of a list of settings.
    id: 'list-of-settings',
    role: ({ header, numbers }, { grid, next, previous }) =>
      (SETTINGS_HEADER.test(grid.headers[0]?.core ?? '') ||
        (header.core === 'default' && !(next && isNumeric(next)) && previous !== 'result')) &&
      VALUE_HEADER.test(header.core) &&
      numbers.filter(({ unit }) => isResultUnit(unit)).length * 2 <= numbers.length &&
      'identity',
  },
  {
    // Remarks that happen to start with a number.
    id: 'remarks',
    role: (column, { grid }) =>
      column.index > 0 &&
      !isAllFigures(column, grid) &&
      (PROSE_HEADER.test(column.header.core) || JUDGEMENT_HEADER.test(column.header.core)) &&
      wordsRole(column),
  },
  {
    // Each cell counts something else: `3 files`, `12 tests`.
    id: 'unlike-counts',
    role: (column) => {
      const nouns = new Set(
        column.numbers
          .map(({ unit }) => unit)
          .filter((unit) => unit !== null && !unit.includes('/') && knownUnit(unit) === null),
      );
      const counted = column.numbers.filter(({ unit }) => nouns.has(unit)).length;
      return (
        counted * 2 > column.numbers.length && (nouns.size > 1 || !describesResult(column.header)) && wordsRole(column)
      );
    },
  },
  {
    // A condition of the run: a threshold, a timeout, the size of the file that was read.
    id: 'condition',
    role: (column, { grid, leading, results }) =>
      column.index > 0 && isCondition(column, results, grid, leading) && 'setting',
  },
  {
    // A size that is no round number, and that no label follows, was measured.
    id: 'measured-size',
    role: ({ header, numbers, index }, { next }) =>
      index > 0 &&
      /^(?:size|taille|gro(?:ss|ß)e|大小|サイズ)$/.test(header.core) &&
      !numbers.every((number) => isRound(number) && number.resolution >= 1) &&
      (header.unit !== null || numbers.some(({ unit }) => unit !== null)) &&
      !next?.header.setting &&
      'result',
  },
  {
    // A profiler counts samples, where a benchmark takes a set number of them.
    id: 'profiler-samples',
    role: ({ header, numbers, index }) =>
      index > 0 &&
      header.core === 'samples' &&
      numbers.filter((one) => one.value > 200 && !isRound(one)).length > 1 &&
      'result',
  },
  {
    // The header names a setting, and the cells are not times or rates.
    id: 'setting-header',
    role: (column, { leading }) => {
      const { header, numbers, index } = column;
      if (index > 0 && !leading && isResultUnit(header.unit?.unit ?? null)) return null;
      if (
        !header.setting ||
        (index > 0 && numbers.some(({ unit }) => isResultUnit(unit)) && !/^(?:rate|load|fraction)$/.test(header.core))
      )
        return null;
      // Nobody sets 309.5M cores, or numbers a kernel 10,777.
      if (index > 0 && !leading && numbers.every(({ text }) => /^\d{2,}\.\d+ ?[kMG]$/.test(text))) return null;
      if (
        index > 0 &&
        !leading &&
        PLACE_OF_WORK.test(header.core) &&
        numbers.some(({ text }) => /\d[, ]\d{3}/.test(text))
      )
        return null;
      // Among results, `GPU` or `kernel` over fractions names what was timed.
      if (
        index > 0 &&
        !numbers.every(isWhole) &&
        numbers.every(({ unit }) => unit === null) &&
        !(leading && header.setting !== 'id') &&
        !/version|rev|section|§|arxiv/.test(header.core)
      )
        return null;
      return (
        (leading || index === 0 || !numbers.some(({ unit }) => isResultUnit(unit))) &&
        settingRole(header.setting, column)
      );
    },
  },
  {
    // A letter such as N over whole numbers, left of the results.
    id: 'setting-letter',
    role: (column, { leading }) => {
      const setting = lookUp(LETTER_SETTINGS, column.header.core || column.header.folded);
      // After the first column, a small `n` that is no round number is how many samples were taken.
      if (
        column.header.name === 'n' &&
        column.index > 0 &&
        !column.numbers.some(isPowerOfTwo) &&
        column.numbers.every(({ value }) => value < 200)
      )
        return column.numbers.every(isWhole) && 'identity';
      const plain = column.numbers.every(
        (number) => isWhole(number) && !isResultUnit(number.unit ?? column.header.unit?.unit ?? null),
      );
      const counts = column.header.sense !== null && column.index > 0 && !column.numbers.every(isRound);
      return (
        setting &&
        (leading || column.header.folded === 'n') &&
        plain &&
        !counts &&
        !column.header.statistic &&
        settingRole(setting, column)
      );
    },
  },
  {
    // One more letter after a letter that is a size: `B | H | S | D`.
    id: 'setting-letter',
    role: ({ header, numbers, index }, { grid, leading, previous }) =>
      leading &&
      (previous === 'size' || previous === 'knob') &&
      /^[a-z]$/.test(header.folded) &&
      grid.headers[index - 1]?.folded.length === 1 &&
      !/[abcxy]/.test(header.folded) &&
      numbers.every((number) => isWhole(number) && number.unit === null) &&
      'size',
  },
  {
    // The first column labels the rows, unless its header says otherwise or is one of a run of numbers.
    id: 'first-column',
    role: (column, { grid, next }) => {
      if (column.index > 0) return null;
      const { header, numbers } = column;
      if (
        /^\d/.test(header.folded) &&
        grid.headers.every(({ folded }) => /^\d/.test(folded)) &&
        grid.block.rows.length === 1
      )
        return 'result';
      const isAmount = header.sense?.metric === 'count' && header.sense.better === null;
      const swept =
        numbers.length > (isAmount || numbers.every(isPowerOfTwo) ? 1 : 2) &&
        numbers.every(isRound) &&
        next !== undefined;
      // Written once for several rows, it heads their group.
      const headsGroups = numbers.length > 1 && numbers.length * 2 <= grid.block.rows.length && column.texts === 0;
      if (headsGroups && describesResult(header)) return 'identity';
      return describesResult(header) && !swept ? 'result' : unnamedSetting(column);
    },
  },
  {
    // Powers of two left of the results were chosen, not measured.
    id: 'powers-of-two',
    role: (column, { leading }) => {
      const { header, numbers } = column;
      const chosen =
        numbers.length > 1 && numbers.every((number) => isPowerOfTwo(number) && !isResultUnit(number.unit));
      const distinct = new Set(numbers.map(({ value }) => value)).size;
      const isLoad = header.sense?.metric === 'count' && header.sense.better === null && distinct > 2;
      return (
        leading &&
        chosen &&
        (isLoad || !describesResult(header)) &&
        (distinct > 2 || numbers.some(({ value }) => value >= 64)) &&
        unnamedSetting(column)
      );
    },
  },
  {
    // Whole numbers among the labels, as a benchmark tool prints its settings.
    id: 'among-labels',
    role: (column, { leading, lastLabel }) =>
      leading &&
      column.index < lastLabel &&
      !describesResult(column.header) &&
      column.numbers.every((number) => isWhole(number) && number.unit === null) &&
      unnamedSetting(column),
  },
  {
    // Recurring numbers that tell apart the rows of a sweep: its second setting.
    id: 'second-setting',
    role: (column, { grid, leading }) =>
      leading &&
      (!describesResult(column.header) ||
        column.numbers.every((number) => isRound(number) && number.resolution >= 1 && number.value > 9)) &&
      completesKey(column, grid) &&
      'setting',
  },
  {
    // An amount of work, or round or constant numbers, beside what it cost.
    id: 'workload',
    role: (column, { results, leading }) => workloadRole(column, results, leading),
  },
];

function declaredRole({ role }: Declared, column: Profile): Role | undefined {
  if (role === 'setting' && isNumeric(column) && column.texts === 0)
    return (column.header.setting ?? lookUp(LETTER_SETTINGS, column.header.core)) === 'size' ? 'size' : 'knob';
  return role === 'spread' || role === 'bound' || role === 'derived' ? 'result' : role;
}

/** What is declared, and else the first rule that speaks. Numbers that no rule claims are results. */
export function columnRoles(grid: Grid, declared: Declared[]): Known<Role>[] {
  const profiles = grid.headers.map((header, index) => profile(grid, header, index));
  const lastNumeric = profiles.findLastIndex(isNumeric);
  const firstResult = profiles.findIndex(
    (column) => isNumeric(column) && !column.header.setting && describesResult(column.header),
  );
  const lastLabel = profiles.findLastIndex(({ index, header }) => index < firstResult && header.setting !== null);
  const results = plainResults(profiles);
  const roles: Known<Role>[] = [];
  let hasResult = false;
  for (const column of profiles) {
    const leading = !hasResult && column.index < lastNumeric;
    const around = {
      grid,
      leading,
      lastLabel,
      results,
      previous: roles.at(-1)?.value,
      next: profiles[column.index + 1],
    };
    const own = declaredRole(declared[column.index] ?? {}, column);
    const found = own ? { value: own, rule: 'declared' } : firstOf(RULES, ({ role }) => role(column, around) || null);
    roles.push(found ?? { value: 'result', rule: 'numbers' });
    hasResult ||= roles.at(-1)?.value === 'result';
  }
  return roles;
}
