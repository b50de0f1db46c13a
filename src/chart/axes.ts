/** Which of a table's panels share an axis. */
import { groupBy } from '../model/group.ts';
import { near } from '../quantity/arithmetic.ts';
import { dimensionOf } from '../quantity/units.ts';
import type { Planned } from './draw.ts';
import { marksOf } from './invariants.ts';

/** Measures of one unit share an axis, unless that would flatten one of them. */
const SHARED_SCALE = 10;

export function shareAxes(plans: Planned[]): void {
  const all = plans.filter(({ plan: { figure } }) => figure.kind === 'lines' || !figure.apart);
  const valuesOf = ({ plan }: Planned): number[] =>
    marksOf(plan.figure).flatMap(({ value, whisker }) => [value, ...(whisker ?? [])]);
  const topOf = (planned: Planned): number => Math.max(...valuesOf(planned).map(Math.abs));
  // The panels of one measure are all on a log axis, or none is.
  for (const facets of groupBy(
    all,
    ({ panels, plan }) => `${panels[0]?.table.measures.indexOf(panels[0].measure)} ${plan.figure.axis.unit}`,
  ).values()) {
    const mayBeLog = facets.every(
      ({ plan: { figure } }) =>
        (figure.kind === 'lines' || figure.shape === 'dots') && marksOf(figure).every(({ value }) => value > 0),
    );
    const scale = mayBeLog && facets.some(({ plan }) => plan.figure.axis.scale === 'log') ? 'log' : 'linear';
    for (const { plan } of facets) {
      if (plan.figure.axis.scale !== scale) plan.figure.axis = { scale, unit: plan.figure.axis.unit };
      const isLogAcross = plan.figure.kind === 'lines' && plan.figure.across.scale === 'log';
      if (scale === 'log' || isLogAcross)
        plan.caption += ` ${scale === 'linear' ? 'The horizontal axis is' : isLogAcross ? 'Both axes are' : 'The axis of values is'} logarithmic.`;
    }
  }
  const kinds = groupBy(all, ({ plan: { figure } }) =>
    [figure.kind, figure.axis.unit, figure.axis.scale, figure.origin].join(),
  );
  for (const siblings of kinds.values()) {
    for (const own of siblings) {
      const { figure } = own.plan;
      const isSibling = (other: Planned): boolean =>
        other.panels[0]?.measure === own.panels[0]?.measure ||
        (figure.axis.unit !== null && near(topOf(own), topOf(other), SHARED_SCALE));
      const sharing = siblings.filter(isSibling);
      const values = sharing.flatMap(valuesOf).filter((value) => figure.axis.scale === 'linear' || value > 0);
      if (sharing.length > 1)
        figure.axis.reach = [...(figure.axis.reach ?? []), Math.min(...values), Math.max(...values)];
      const isApart = (other: Planned): boolean =>
        !sharing.includes(other) &&
        other.plan.figure.origin === figure.origin &&
        dimensionOf(other.plan.figure.axis.unit) === dimensionOf(figure.axis.unit);
      if (figure.axis.unit !== null && all.some(isApart)) own.plan.caption += ' This panel has a scale of its own.';
    }
  }
}
