/** Holds the derived figures of a table against their operands, and reports a row that breaks the pattern of the rest. */
import type { TextRow } from '../../model/document.ts';
import type { Observation, Table } from '../../model/table.ts';
import { isDoubtful, type Suspect } from './doubts.ts';
import { RIGHT, UNCHECKED, type Finding } from './finding.ts';
import { verdictsOn } from './formulas.ts';
import { isNeutral, neighboursOf, pairingsAlong, pairingsBeside, seriesOf } from './operands.ts';
import type { Pairing, Series, Way } from './operands.ts';
import { isSupported, trustedPairings, type Trial } from './trials.ts';

interface Sheet {
  table: Table;
  rows: TextRow[];
  way: Way;
}

/** The digits that must agree before other operands excuse a figure. Among many distant rows, some fit by chance. */
const EVIDENCE = { nearby: 0.7, distant: 1.3 };

const FIRM_PATTERN = 6;

/** How far away a row may be that another, unlike the rest, was compared with. */
const REACH = 25;
const OFFSETS = Array.from({ length: REACH * 2 + 1 }, (_, index) => index - REACH).filter(Boolean);

const isDerived = ({ role, void: reason }: Observation): boolean =>
  reason === null && (role === 'ratio' || role === 'delta' || role === 'share');

/** One finding for each derived figure. A baseline's own `1.00×` is no claim. */
export function checkTable(table: Table, rows: TextRow[]): Finding[] {
  const findings = new Map(table.observations.filter(isDerived).map((stated) => [stated, UNCHECKED]));
  for (const way of table.doubt === null && findings.size > 0 ? (['down', 'across'] as const) : []) {
    const all = seriesOf(table, way);
    all.forEach((series, index) => {
      const stated = [...series.values()].filter(isDerived);
      const isOpen = (figure: Observation): boolean => findings.get(figure) === UNCHECKED;
      if (!stated.some(isOpen) || (way === 'across' && stated.length * 2 < series.size)) return;
      for (const [figure, finding] of checkSeries(series, neighboursOf(all, index), { table, rows, way })) {
        if (isOpen(figure)) findings.set(figure, finding);
      }
    });
  }
  return [...findings].filter(([figure, { is }]) => is === 'right' || !isNeutral(figure)).map(([, finding]) => finding);
}

function checkSeries(series: Series, neighbours: Series[], sheet: Sheet): [Observation, Finding][] {
  const stated: Series = new Map([...series].filter(([, figure]) => isDerived(figure)));
  const pairings = [...pairingsBeside(neighbours, sheet.table), ...pairingsAlong(neighbours, series)];
  const trusted = trustedPairings(pairings, stated, sheet.table);

  return Array.from(stated, ([position, figure]) => {
    const cells = (pairing?: Pairing): string => String(pairing?.at(position)?.map(({ row, column }) => [row, column]));
    const isTwin = (pairing: Pairing): boolean => cells(pairing) === cells(trusted[0]?.pairing);
    // `cycles / ms` cells give one change twice, and both must hold.
    const twins = trusted.filter((trial, rank) => rank === 0 || (isSupported(trial) && isTwin(trial.pairing)));
    const broken = twins.find(({ misses }) => misses.has(position));
    const operands = broken?.pairing.at(position);
    if (!broken || !operands) return [figure, twins.some(({ fits }) => fits.has(position)) ? RIGHT : UNCHECKED];

    const suspect = toSuspect(figure, operands, broken, sheet);
    const others = pairings.filter((pairing) => !isTwin(pairing));
    // Where every other row follows the pattern, a fit with some distant row is more likely chance than intent.
    const distant = broken.fits.size >= FIRM_PATTERN && broken.misses.size === 1 ? [] : neighbours;
    const excused =
      isDoubtful(suspect) || isExplained(figure, position, others, distant) || lacksTerm(suspect, position, neighbours);
    return [figure, excused ? UNCHECKED : suspect];
  });
}

function toSuspect(
  stated: Observation,
  operands: Suspect['operands'],
  { fits, pairing }: Trial,
  { table, rows, way }: Sheet,
): Suspect {
  const verdicts = verdictsOn(stated, ...operands);
  const used = new Set(Array.from(fits.values(), ({ formula }) => formula));
  const usual = verdicts.filter(({ formula }) => used.has(formula));
  return {
    is: 'wrong',
    line: rows[stated.row]?.line ?? table.line,
    stated,
    operands,
    results: (usual.length > 0 ? usual : verdicts.slice(0, 2)).map(({ result }) => result),
    agreeing: fits.size,
    cell: rows[stated.row]?.cells[stated.column]?.text ?? '',
    header: table.columns[stated.column]?.header ?? '',
    kind: pairing.kind,
    way,
  };
}

/** Whether the figure follows from some other operands, which this row's author may have meant. */
function isExplained(figure: Observation, position: number, others: Pairing[], neighbours: Series[]): boolean {
  const explains = (least: number, a?: Observation, b?: Observation): boolean =>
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

/** In `a / (b + c)`, rows where `c` is 0 teach the formula `a / b`, and the one row where it is not breaks that. */
function lacksTerm({ stated, operands: [a, b] }: Suspect, position: number, neighbours: Series[]): boolean {
  const terms = neighbours.filter((series) => [...series].every(([at, { value }]) => at === position || value === 0));
  return terms.some((series) => {
    const plus = (operand: Observation): Observation => ({
      ...operand,
      value: operand.value + (series.get(position)?.value ?? 0),
    });
    return [...verdictsOn(stated, plus(a), b), ...verdictsOn(stated, a, plus(b))].some(({ fits }) => fits);
  });
}
