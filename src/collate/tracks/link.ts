/** Joins steps into trees: each step's parent is the step whose after it starts from. */
import { addTo, groupBy } from '../../model/group.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import { agree, continues, isLater, mayShareMachine, sameName } from './evidence.ts';
import type { Change } from './steps.ts';

export interface Node {
  step: Change;
  children: Node[];
  /** What is known by this point of the chain, which a note that names neither must not hide. */
  machines: string[];
  date: string | null;
}

/** A value that ends more steps than this is a constant, and no evidence of anything. It also keeps the work linear. */
const COMMONPLACE = 32;

/** A later note may drop a decimal or two, and round a 5 either way. */
function spellingsOf({ value, resolution }: Quantity): Set<number> {
  const places = [10, 100].map((factor) => resolution * factor).filter((place) => place < 2);
  const rounded = places.flatMap((place) => [-1e-6, 1e-6].map((nudge) => Math.round(value / place + nudge) * place));
  return new Set([value, ...rounded.map((one) => Number(one.toPrecision(12)))]);
}

/** A step of the same name is preferred, then the last one before this, then the first one after. */
function parentOf(step: Change, ending: Change[]): Change | undefined {
  const possible = (ending.length > COMMONPLACE ? [] : ending).filter(
    (earlier) => agree(earlier.after, step.before) && continues(earlier, step),
  );
  const named = possible.filter((earlier) => sameName(earlier, step));
  const best = named.length > 0 ? named : possible;
  return best.findLast(({ rank }) => rank < step.rank) ?? best[0];
}

const rootOf = (step: Change): Node => ({ step, children: [], machines: step.machines, date: step.date });

function childOf(parent: Node, step: Change): Node | null {
  if (!mayShareMachine(parent.machines, step.machines) || isLater(parent.date, step.date)) return null;
  const shared = parent.machines.filter((machine) => step.machines.includes(machine));
  const machines = shared.length > 0 ? shared : [...parent.machines, ...step.machines];
  return { step, children: [], machines, date: step.date ?? parent.date };
}

/** Gives every node, each before its children, and the roots among them. */
export function linkSteps(steps: Change[]): { roots: Node[]; nodes: Node[] } {
  const ending = new Map<number, Change[]>();
  for (const step of steps) for (const value of spellingsOf(step.after)) addTo(ending, value, step);
  const parents = new Map(steps.map((step) => [step, parentOf(step, ending.get(step.before.value) ?? [])]));
  const followers = groupBy(steps, (step) => parents.get(step));

  const roots: Node[] = [];
  const nodes: Node[] = [];
  const placed = new Set<Change>();
  // A change and its revert are each other's parent. The second pass opens such a loop at its oldest step.
  for (const start of [...(followers.get(undefined) ?? []), ...steps]) {
    if (placed.has(start) || !followers.has(start)) continue;
    placed.add(start);
    const queue = [rootOf(start)];
    roots.push(...queue);
    for (const node of queue) {
      nodes.push(node);
      for (const step of followers.get(node.step) ?? []) {
        if (placed.has(step)) continue;
        placed.add(step);
        const child = childOf(node, step);
        const next = child ?? rootOf(step);
        (child ? node.children : roots).push(next);
        queue.push(next);
      }
    }
  }
  return { roots, nodes };
}
