/** Reports a derived figure that does not follow from the operands which the rest of its column follows from. */
import type { TextRow } from '../../model/document.ts';
import { groupBy } from '../../model/group.ts';
import { pairsOf } from '../../model/pairs.ts';
import type { CellObservation, Table } from '../../model/table.ts';
import { RIGHT, UNCHECKED, type Finding, type Wrong } from './finding.ts';
import { verdictsOn, type Verdict } from './formulas.ts';
import { HISTORY, OF_PAIRS, OTHER_BASELINE, PLAIN_CHANGE } from './phrases.ts';

interface Trial {
  stated: CellObservation;
  operands: [CellObservation, CellObservation];
  /** The figures that were worked out in one way have one `series`. */
  series: string;
  verdicts: Verdict[];
  fit: Verdict | undefined;
}

/** The digits that must agree before a column's operands are believed, and before other operands excuse a figure. */
const EVIDENCE = { column: 0.8, sameRow: 0.7, otherRow: 1.3 };

/** Where so many rows follow the pattern, a fit with some distant row is more likely chance than intent. */
const FIRM_PATTERN = 6;

/** How many figures to either side may be the operands that an author meant. */
const REACH = 200;
const MOST_IN_ROW = 16;

const isDerived = ({ role, void: reason }: CellObservation): boolean =>
  reason === null && (role === 'ratio' || role === 'delta' || role === 'share');

/** A baseline's own `1.00×` is no claim. */
const isNeutral = ({ value, unit }: CellObservation): boolean => value === 0 || value === (unit === '%' ? 100 : 1);

const cellsOf = (a: CellObservation, b: CellObservation): string => `${a.row} ${a.column} ${b.row} ${b.column}`;

function trialsOf(table: Table): Trial[] {
  const { observations } = table;
  const pairs = groupBy(pairsOf(table), ({ before, after }) => cellsOf(before, after));
  return observations.flatMap((stated, index) => {
    const [base, subject] = [
      observations[stated.derivation?.base ?? -1],
      observations[stated.derivation?.subject ?? -1],
    ];
    if (!base || !subject || !isDerived(stated)) return [];
    // `cycles / ms` cells give one change twice, and both must hold.
    const twins = base.column === subject.column ? [] : (pairs.get(cellsOf(base, subject)) ?? []);
    const all = twins.length === 2 ? twins : [{ before: base, after: subject }];
    const previous = observations[index - 1];
    const isSecond = previous?.row === stated.row && previous.column === stated.column && previous.unit === stated.unit;
    const isAcross = base.column === stated.column && subject.column === stated.column && subject.row !== stated.row;
    return all.flatMap(({ before, after }, twin): Trial[] => {
      const verdicts = verdictsOn(stated, before, after);
      const series = `${stated.role} ${isAcross ? `row ${stated.row}` : stated.column} ${twin} ${isSecond}`;
      const fit = verdicts.find(({ fits }) => fits);
      return verdicts.length > 0 ? [{ stated, operands: [before, after], series, verdicts, fit }] : [];
    });
  });
}

/** One finding for each derived figure. */
export function checkTable(table: Table, rows: TextRow[]): Finding[] {
  const derived = table.observations.filter(isDerived);
  const findings = new Map<CellObservation, Finding>();
  for (const line of groupBy(table.doubt === null ? trialsOf(table) : [], ({ series }) => series).values()) {
    const fits = line.flatMap(({ fit }) => fit ?? []);
    const evidence = fits.reduce((sum, fit) => sum + fit.evidence, 0);
    const isBelieved = line.length - fits.length <= Math.max(1, fits.length / 4) && evidence >= EVIDENCE.column;
    for (const trial of line) {
      if (trial.fit) findings.set(trial.stated, findings.get(trial.stated) ?? RIGHT);
      else if (isBelieved || (line.length === 1 && isPlain(trial, table)))
        findings.set(trial.stated, findingOn(trial, fits, table, rows));
    }
  }
  return derived.flatMap((stated) => findings.get(stated) ?? (isNeutral(stated) ? [] : [UNCHECKED]));
}

/** A lone figure has no other rows to learn from. It is judged only where the table leaves no doubt of its operands. */
function isPlain({ stated, operands: [a, b] }: Trial, { columns, observations, comparisons }: Table): boolean {
  const cell = observations.filter(({ row, column }) => row === stated.row && column === stated.column);
  // As in `8.4 → 6.3 ms (−25%)`. A longer cell is a list, whose figures are each about something else.
  const isWhole = cell.length === 3 && cell[0] === a && cell[1] === b && b.unit !== 'x';
  const isPair = comparisons.some(({ subject, rule }) => observations[subject] === b && rule === 'sides');
  const isNamed = isWhole || PLAIN_CHANGE.test(columns[stated.column]?.header ?? '');
  return isPair && isNamed && (stated.unit === '%' || stated.unit === 'x');
}

function findingOn({ stated, operands, verdicts }: Trial, fits: Verdict[], table: Table, rows: TextRow[]): Finding {
  const usual = verdicts.filter(({ formula }) => fits.some((fit) => fit.formula === formula));
  const wrong: Wrong = {
    is: 'wrong',
    line: rows[stated.row]?.line ?? table.line,
    stated,
    operands,
    results: (usual.length > 0 ? usual : verdicts.slice(0, 2)).map(({ result }) => result),
    agreeing: fits.length,
  };
  const cell = rows[stated.row]?.cells[stated.column]?.text ?? '';
  const isExcused =
    OTHER_BASELINE.test(cell) ||
    HISTORY.test(cell) ||
    // A median of ratios is not the ratio of the medians.
    OF_PAIRS.test(table.columns[stated.column]?.header ?? '') ||
    // The change of a total is that of all the steps above it.
    (table.rows[stated.row]?.role === 'total' && operands[0].row !== operands[1].row) ||
    hasOtherOperands(stated, operands, table, fits.length < FIRM_PATTERN);
  return isExcused ? UNCHECKED : wrong;
}

/** Whether the figure follows from two others of its operands' rows or, if `far`, from its subject and any row's. */
function hasOtherOperands(
  stated: CellObservation,
  [base, subject]: Trial['operands'],
  { observations }: Table,
  far: boolean,
): boolean {
  const at = observations.indexOf(stated);
  const near = observations
    .slice(Math.max(0, at - REACH), at + REACH)
    .filter((one) => one !== stated && one.role !== 'delta' && one.role !== 'spread');
  const rowOf = (one: CellObservation): CellObservation[] =>
    near.filter(({ row }) => row === one.row).slice(0, MOST_IN_ROW);
  const own = rowOf(stated);
  const explains = (least: number, a: CellObservation, b: CellObservation): boolean =>
    a !== b && verdictsOn(stated, a, b).some(({ fits, evidence }) => fits && evidence >= least);
  // `cycles / ms` cells give one change twice, and a fit with one does not excuse the other.
  const isTwin = (a: CellObservation, b: CellObservation): boolean =>
    a.column === base.column && b.column === subject.column;
  // In `a / (b + c)`, rows where `c` is 0 teach the formula `a / b`.
  const terms = own.filter((one) =>
    near.every((other) => other === one || other.column !== one.column || other.value === 0),
  );
  const plus = (a: CellObservation, b: CellObservation): CellObservation => ({ ...a, value: a.value + b.value });
  return (
    own.some((a) => own.some((b) => !isTwin(a, b) && !isTwin(b, a) && explains(EVIDENCE.sameRow, a, b))) ||
    (base.row !== subject.row &&
      rowOf(base).some((a) => rowOf(subject).some((b) => a.column === b.column && explains(EVIDENCE.sameRow, a, b)))) ||
    terms.some((term) => explains(0, plus(base, term), subject) || explains(0, base, plus(subject, term))) ||
    own.some((b) =>
      near.some(
        (a) =>
          a.column === b.column &&
          (a.row === b.row - 1 ? explains(EVIDENCE.sameRow, a, b) : far && explains(EVIDENCE.otherRow, a, b)),
      ),
    )
  );
}
