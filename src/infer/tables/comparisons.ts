/** The figures that the author sets against each other, and what the author's words say against each comparison. */
import type { Comparison, Doubt, Factor, Measure } from '../../model/dataset.ts';
import { groupBy } from '../../model/group.ts';
import type { Row } from '../../model/table.ts';
import { convert } from '../../quantity/units.ts';
import { isMain, type Entry } from './entries.ts';
import { isComparison } from './operands.ts';
import type { Phrase } from './phrase.ts';
import { isSigned } from './roles.ts';
import type { Sheet } from './sheet.ts';
import { AGAINST_BASELINE, CHANGE, ERROR_HEADER } from './vocabulary/columns.ts';
import { RIVAL } from './vocabulary/directions.ts';
import { NO_DIFFERENCE, VERDICTS } from './vocabulary/rows.ts';
import { SIDE_WORDS } from './vocabulary/sides.ts';
import { lookUp } from './vocabulary/words.ts';

interface Found {
  base: Entry | null;
  kind: Comparison['kind'];
  rule: string;
  stated?: Entry;
}

export interface ComparisonClues {
  rows: Row[];
  measures: Measure[];
  factors: Factor[];
  /** Those that hold for the whole table. */
  doubts: Doubt[];
}

function changeOf(base: Entry | null, { figure }: Entry): number | null {
  if (!base) return figure.unit === 'x' ? figure.value - 1 : figure.unit === '%' ? figure.value / 100 : null;
  const value = convert(figure.value, figure.unit, base.figure.unit);
  if (value === null || base.figure.value === 0 || figure.bound || base.figure.bound) return null;
  return (value - base.figure.value) / Math.abs(base.figure.value);
}

/** Each row's figure against the baseline row that has its settings, and stands in its section. */
function againstBaselines(entries: Entry[], { rows, factors, measures }: ComparisonClues): [Entry, Entry][] {
  if (!rows.some(({ role }) => role === 'baseline')) return [];
  const values = entries.filter(
    (entry) => isMain(entry) && entry.stage === 0 && measures[entry.figure.measure]?.role === 'value',
  );
  const [base] = values.filter(({ figure }) => rows[figure.row]?.role === 'baseline');
  const isNaming = (factor: Factor, index: number): boolean =>
    factor.runs === 'down' &&
    factor.kind !== 'repeat' &&
    values.every(
      ({ figure }) => figure.levels[index] !== base?.figure.levels[index] || rows[figure.row]?.role === 'baseline',
    );
  const naming = factors.findIndex(isNaming);
  const blocks = groupBy(
    values,
    ({ figure, place }) =>
      `${figure.column} ${figure.measure} ${place} ${figure.levels.filter((_, index) => index !== naming).join()}`,
  );
  return [...blocks.values()].flatMap((block) => {
    const [only, other] = block.filter(({ figure }) => rows[figure.row]?.role === 'baseline');
    // With two baselines, nothing says which a row is to be held against.
    if (!only || other) return [];
    return block.flatMap((entry): [Entry, Entry][] =>
      entry === only || rows[entry.figure.row]?.role === 'total' ? [] : [[only, entry]],
    );
  });
}

/** `speed-up vs NumPy` and `ours / theirs` hold one program against another, and `vs baseline` against its own past. */
const setsAgainstRival = ({ folded, core }: Phrase): boolean => {
  const other = /(?:\bvs\.?|\bover| \/) (.+)/.exec(folded)?.[1];
  return (
    other !== undefined &&
    !SIDE_WORDS.some(([words]) => words.test(other)) &&
    (RIVAL.test(other) || /\S (?:vs\.?|\/) /.test(core.replace(CHANGE, '').trim()))
  );
};

export function findComparisons(sheet: Sheet, entries: Entry[], clues: ComparisonClues): Comparison[] {
  const { rows, measures } = clues;
  const found = new Map<Entry, Found>();
  // The 1.00 in the base's own row compares it with nothing.
  const bases = new Set(
    entries.flatMap(({ operands, figure }) =>
      operands && operands.base.figure.row !== figure.row && operands.rule !== 'row-above' && operands.rule !== 'pair'
        ? `${operands.base.figure.row} ${figure.measure}`
        : [],
    ),
  );
  // Where the baseline has a percentage too, the column holds no changes from it.
  const ofAllRows = new Set(
    entries.flatMap(({ figure }) =>
      rows[figure.row]?.role === 'baseline' && figure.role === 'delta' && figure.value !== 0 ? figure.column : [],
    ),
  );
  for (const entry of entries)
    if (entry.before && measures[entry.figure.measure]?.role !== 'spread')
      found.set(entry, { base: entry.before, kind: entry.declared.rival ? 'rival' : 'change', rule: 'sides' });
  for (const entry of entries.filter(
    (one) => isComparison(one) && !one.figure.side && !bases.has(`${one.figure.row} ${one.figure.measure}`),
  )) {
    const { operands, figure, own } = entry;
    const known = operands && found.get(operands.subject);
    const isAttached =
      operands &&
      (known
        ? known.base === operands.base && !known.stated && operands.fits
        : operands.fits &&
          (operands.rule !== 'two-columns' ||
            operands.orientation !== 0 ||
            figure.role === 'ratio' ||
            (figure.unit === '%' && isSigned(figure))));
    if (isAttached) {
      const isRow = operands.base.figure.row !== operands.subject.figure.row;
      const isRival =
        operands.rule === 'two-columns' && operands.orientation === 0
          ? true
          : isRow
            ? (RIVAL.test(operands.base.cross.core) || !CHANGE.test(own.core)) &&
              rows[operands.base.figure.row]?.role !== 'baseline' &&
              !AGAINST_BASELINE.test(own.folded) &&
              operands.rule !== 'row-above'
            : sheet.headers[operands.base.figure.column]?.side !== 'before' ||
              operands.base.figure.column > operands.subject.figure.column;
      found.set(operands.subject, {
        base: operands.base,
        kind: isRival || entry.declared.rival ? 'rival' : 'change',
        rule: operands.rule,
        ...known,
        stated: entry,
      });
    } else if (known && known.base === operands.base) {
      // The pair speaks for itself, and a figure that does not follow from it must not get a verdict of its own.
      continue;
    } else if (own.statistic === 'spread' || ERROR_HEADER.test(own.core)) {
      // The widest run over the narrowest is a ratio, but of no change.
      continue;
    } else if (
      !measures[figure.measure]?.assumed &&
      (figure.role === 'ratio' || isSigned(figure) || entry.derived?.better)
    ) {
      const isChange =
        (!/\bvs\b|\//.test(own.core) || CHANGE.test(own.core) || AGAINST_BASELINE.test(own.folded)) &&
        !ofAllRows.has(figure.column) &&
        !setsAgainstRival(own) &&
        !setsAgainstRival(entry.cross);
      found.set(entry, { base: null, kind: isChange && !entry.declared.rival ? 'change' : 'rival', rule: 'stated' });
    }
  }
  // Beside a before and an after, the other rows are there for scale.
  if (
    !entries.some(
      ({ before, figure }) =>
        before && (before.figure.row === figure.row || sheet.labels[figure.row]?.side === 'after'),
    )
  )
    for (const [base, subject] of againstBaselines(entries, clues))
      if (!found.has(subject))
        found.set(subject, { base, kind: RIVAL.test(subject.cross.core) ? 'rival' : 'change', rule: 'baseline-row' });

  const indexes = new Map(entries.map((entry, index) => [entry, index]));
  const machineOf = ({ figure }: Entry): string =>
    clues.factors.map(({ kind }, index) => (kind === 'machine' ? figure.levels[index] : '')).join();
  // A larger problem takes longer, and is no worse for it.
  const sizeOf = ({ figure }: Entry): string =>
    clues.factors
      .map(({ kind }, index) => (kind === 'size' || (kind === 'knob' && !hasBaseline) ? figure.levels[index] : ''))
      .join();
  const hasBaseline = rows.some(({ role }) => role === 'baseline');
  return entries.flatMap((entry, subject): Comparison[] => {
    const { base, kind, rule, stated } = found.get(entry) ?? {};
    if (base === undefined || !kind || !rule || (base && machineOf(base) !== machineOf(entry))) return [];
    const statuses = [entry.figure.status, base?.figure.status];
    const { role, verdict } = rows[entry.figure.row] ?? {};
    const remark = (stated ?? entry).cell.remark.replace(/^\W+/, '');
    const isNoise =
      verdict === 'noise' ||
      NO_DIFFERENCE.test(remark) ||
      /^within .{0,24}noise/.test(remark) ||
      lookUp(VERDICTS, remark) === 'noise';
    const doubts: (Doubt | false)[] = [
      isNoise && 'noise',
      verdict === 'discarded' && 'discarded',
      (role === 'control' || remark.startsWith('unchanged')) && 'control',
      statuses.some((status) => status === 'estimated' || status === 'cited') && 'estimate',
      ...clues.doubts,
    ];
    return [
      {
        base: base && (indexes.get(base) ?? null),
        subject,
        kind: statuses.includes('reference')
          ? 'target'
          : base && !entry.before && sizeOf(base) !== sizeOf(entry)
            ? 'rival'
            : kind,
        rule,
        change: changeOf(base, entry),
        ...(stated && { stated: indexes.get(stated) }),
        doubts: [...new Set(doubts.filter((doubt) => doubt !== false))],
        verdict: null,
      },
    ];
  });
}
