export const DECLARED_OUTCOMES = ['improved', 'regressed', 'mixed', 'no-change', 'negative', 'pending'] as const;

export type Outcome = (typeof DECLARED_OUTCOMES)[number] | 'unknown';

export const OUTCOME_NAMES: Record<Outcome, string> = {
  improved: 'Improved',
  regressed: 'Regressed',
  mixed: 'Mixed',
  'no-change': 'No change',
  negative: 'Negative result',
  pending: 'Pending',
  unknown: 'Not stated',
};
