/**
 * A header such as "Speed-up" does not say what was divided by what. So the operands of a derived column are learnt
 * from the rows that they explain.
 */
import type { Observation, Table } from '../../model/table.ts';
import { verdictsOn, type Verdict } from './formulas.ts';
import type { Pairing, Series } from './operands.ts';
import { PLAIN_CHANGE } from './phrases.ts';

export interface Trial {
  pairing: Pairing;
  fits: Map<number, Verdict>;
  misses: Set<number>;
  evidence: number;
  needed: number;
}

/** The digits that must agree before operands are believed. Each tenfold of rival pairings costs one more. */
const EVIDENCE = { declared: 0.5, beside: 0.8, other: 1.2 };

/** Best first. */
export function trustedPairings(pairings: Pairing[], stated: Series, table: Table): Trial[] {
  const rivals = { declared: 0, beside: 0, other: 0 };
  for (const { kind } of pairings) rivals[kind]++;
  const needed = ({ kind }: Pairing): number => EVIDENCE[kind] + (kind === 'declared' ? 0 : Math.log10(rivals[kind]));
  return pairings
    .map((pairing) => tryPairing(pairing, stated, needed(pairing)))
    .filter((trial) => isSupported(trial) || isNamed(trial, stated, table))
    .toSorted((a, b) => b.fits.size - a.fits.size || b.evidence - a.evidence);
}

function tryPairing(pairing: Pairing, stated: Series, needed: number): Trial {
  const trial: Trial = { pairing, fits: new Map(), misses: new Set(), evidence: 0, needed };
  for (const [position, figure] of stated) {
    const operands = pairing.at(position);
    const all = operands ? verdictsOn(figure, ...operands) : [];
    const verdicts = figure.role === 'share' ? all.filter(({ formula }) => formula.gives === 'share') : all;
    const fit = verdicts.find(({ fits }) => fits);
    if (fit) trial.fits.set(position, fit);
    else if (verdicts.length > 0) trial.misses.add(position);
    trial.evidence += fit?.evidence ?? 0;
    if (trial.misses.size > trial.fits.size + 3) break;
  }
  return trial;
}

export function isSupported({ pairing, fits, misses, evidence, needed }: Trial): boolean {
  if (misses.size > Math.max(1, fits.size / 4)) return false;
  return evidence >= needed && (pairing.kind !== 'other' || fits.size > misses.size);
}

/** A lone figure has no other rows to learn from. It is judged only where the table leaves no doubt of its operands. */
function isNamed({ pairing }: Trial, stated: Series, { columns, observations }: Table): boolean {
  const [only] = stated.size === 1 && pairing.kind === 'declared' ? stated : [];
  const operands = only && pairing.at(only[0]);
  if (!only || !operands) return false;
  const { row, column, role, unit } = only[1];
  const last = operands[1];
  // As in `8.4 → 6.3 ms (−25%)`. A longer cell is a list, whose figures are each about something else.
  const after = observations.indexOf(last) + 1;
  const isHere = (other?: Observation): boolean => other?.row === row && other.column === column;
  const inCell =
    operands.every(isHere) && last.unit !== 'x' && observations[after] === only[1] && !isHere(observations[after + 1]);
  return (
    role !== 'share' && (unit === '%' || unit === 'x') && (inCell || PLAIN_CHANGE.test(columns[column]?.header ?? ''))
  );
}
