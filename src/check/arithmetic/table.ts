/**
 * A header such as "Speed-up" does not say what was divided by what. So the operands of a derived column are learnt
 * from the rows that they explain, and only a row that breaks a well-supported pattern is reported.
 */
import type { TextRow } from '../../model/document.ts';
import type { Measurement, Table } from '../../model/table.ts';
import { RIGHT, UNCHECKED, type Finding } from './finding.ts';
import { verdictsOn, type Verdict } from './formulas.ts';
import { isNeutral, neighboursOf, pairingsAlong, pairingsBeside, seriesOf } from './operands.ts';
import type { Pairing, Series } from './operands.ts';
import { HISTORY, OTHER_BASELINE, PLAIN_CHANGE } from './phrases.ts';

interface Trial {
  pairing: Pairing;
  fits: Map<number, Verdict>;
  misses: Set<number>;
  evidence: number;
}

/** The digits that must agree before operands are believed. The more pairings are tried, the more it takes. */
const EVIDENCE = { declared: 0.5, beside: 1.3, other: 2, nearby: 0.7, distant: 1.3 };

/** How far away a row may be that another, unlike the rest, was compared with. */
const REACH = 25;
const OFFSETS = Array.from({ length: REACH * 2 + 1 }, (_, index) => index - REACH).filter(Boolean);

const isDerived = ({ role, void: reason }: Measurement): boolean =>
  reason === null && (role === 'ratio' || role === 'delta' || role === 'share');

/** One finding for each derived figure. A baseline's own `1.00×` is no claim. */
export function checkTable(table: Table, rows: TextRow[]): Finding[] {
  const findings = new Map(table.measurements.filter(isDerived).map((stated) => [stated, UNCHECKED]));
  for (const way of table.doubt === null && findings.size > 0 ? (['down', 'across'] as const) : []) {
    const all = seriesOf(table, way);
    all.forEach((series, index) => {
      const stated = [...series.values()].filter(isDerived);
      const isOpen = (figure: Measurement): boolean => findings.get(figure) === UNCHECKED;
      if (!stated.some(isOpen) || (way === 'across' && stated.length * 2 < series.size)) return;
      for (const [figure, finding] of checkSeries(series, neighboursOf(all, index), table, rows)) {
        // Few tables derive one row from others, so a single agreeing column is not enough.
        const weak = way === 'across' && finding.is === 'wrong' && finding.agreeing < 2;
        if (isOpen(figure) && !weak) findings.set(figure, finding);
      }
    });
  }
  return [...findings].filter(([figure, { is }]) => is === 'right' || !isNeutral(figure)).map(([, finding]) => finding);
}

function checkSeries(series: Series, neighbours: Series[], table: Table, rows: TextRow[]): [Measurement, Finding][] {
  const stated: Series = new Map([...series].filter(([, figure]) => isDerived(figure)));
  const pairings = [...pairingsBeside(neighbours, table), ...pairingsAlong(neighbours, series)];
  const trusted = pairings
    .map((pairing) => tryPairing(pairing, stated))
    .filter((trial) => isSupported(trial) || isNamed(trial, stated, table))
    .toSorted((a, b) => b.fits.size - a.fits.size || b.evidence - a.evidence);

  return Array.from(stated, ([position, figure]) => {
    const cells = (pairing?: Pairing): string => String(pairing?.at(position)?.map(({ row, column }) => [row, column]));
    // `cycles / ms` cells give one change twice, and both must hold.
    const twins = trusted.filter(
      (trial) => trial === trusted[0] || (isSupported(trial) && cells(trial.pairing) === cells(trusted[0]?.pairing)),
    );
    const broken = twins.find(({ misses }) => misses.has(position));
    const operands = broken?.pairing.at(position);
    if (!broken || !operands) return [figure, twins.some(({ fits }) => fits.has(position)) ? RIGHT : UNCHECKED];

    const others = pairings.filter((pairing) => cells(pairing) !== cells(broken.pairing));
    const text = rows[figure.row]?.cells[figure.column]?.text ?? '';
    const hasOwnBaseline = OTHER_BASELINE.test(text) || HISTORY.test(text);
    if (hasOwnBaseline || isExplained(figure, position, others, neighbours)) return [figure, UNCHECKED];
    return [figure, wrong(figure, operands, broken, rows[figure.row]?.line ?? table.line)];
  });
}

function tryPairing(pairing: Pairing, stated: Series): Trial {
  const trial: Trial = { pairing, fits: new Map(), misses: new Set(), evidence: 0 };
  for (const [position, figure] of stated) {
    const operands = pairing.at(position);
    const verdicts = operands ? verdictsOn(figure, ...operands) : [];
    const fit = verdicts.find(({ fits }) => fits);
    if (fit) trial.fits.set(position, fit);
    else if (verdicts.length > 0) trial.misses.add(position);
    trial.evidence += fit?.evidence ?? 0;
    if (trial.misses.size > trial.fits.size + 3) break;
  }
  return trial;
}

function isSupported({ pairing, fits, misses, evidence }: Trial): boolean {
  if (misses.size > Math.max(1, fits.size / 4)) return false;
  if (misses.size === 0) return evidence >= EVIDENCE.declared;
  return evidence >= EVIDENCE[pairing.kind] && (pairing.kind !== 'other' || fits.size > 1);
}

/** A lone figure has no other rows to learn from. It is judged only where the table leaves no doubt of its operands. */
function isNamed({ pairing }: Trial, stated: Series, { columns }: Table): boolean {
  const [only] = stated.size === 1 && pairing.kind === 'declared' ? stated : [];
  const operands = only && pairing.at(only[0]);
  if (!only || !operands) return false;
  const { row, column, role, unit } = only[1];
  const inCell = operands.every((operand) => operand.row === row && operand.column === column);
  return (
    role !== 'share' && (unit === '%' || unit === 'x') && (inCell || PLAIN_CHANGE.test(columns[column]?.header ?? ''))
  );
}

/** Whether the figure follows from some other operands, which this row's author may have meant. */
function isExplained(figure: Measurement, position: number, others: Pairing[], neighbours: Series[]): boolean {
  const explains = (least: number, a?: Measurement, b?: Measurement): boolean =>
    a !== undefined &&
    b !== undefined &&
    verdictsOn(figure, a, b).some(({ fits, evidence }) => fits && evidence >= least);
  return (
    others.some((pairing) => explains(EVIDENCE.nearby, ...(pairing.at(position) ?? []))) ||
    neighbours.some((series) =>
      OFFSETS.some((offset) => explains(EVIDENCE.distant, series.get(position + offset), series.get(position))),
    )
  );
}

function wrong(stated: Measurement, operands: [Measurement, Measurement], { fits }: Trial, line: number): Finding {
  const verdicts = verdictsOn(stated, ...operands);
  const used = new Set(Array.from(fits.values(), ({ formula }) => formula));
  const usual = verdicts.filter(({ formula }) => used.has(formula));
  const results = (usual.length > 0 ? usual : verdicts.slice(0, 2)).map(({ result }) => result);
  return { is: 'wrong', line, stated, operands, results, agreeing: fits.size };
}
