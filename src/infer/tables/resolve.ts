import type { Known } from '../../model/dataset.ts';

/** The answer of the first rule that gives one, with that rule's id. */
export function firstOf<Rule extends { id: string }, Value>(
  rules: readonly Rule[],
  ask: (rule: Rule) => Value | null | undefined,
): Known<Value> | null {
  for (const rule of rules) {
    const value = ask(rule);
    if (value !== null && value !== undefined) return { value, rule: rule.id };
  }
  return null;
}
