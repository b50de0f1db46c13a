/** Runs of steps in which each before is an earlier after. */
import { linkSteps, type Node } from './link.ts';
import { onlyOne } from './point.ts';
import type { Change, Step } from './steps.ts';

/** Steps of one quantity on one machine, in the order of the work. */
export interface Run {
  steps: Step[];
  machine: string | null;
}

/** How many steps the longest line from each node has. Children come after their parents in `nodes`. */
function heights(nodes: Node[]): Map<Node, number> {
  const height = new Map<Node, number>();
  for (const node of nodes.toReversed()) {
    height.set(node, 1 + node.children.reduce((most, child) => Math.max(most, height.get(child) ?? 0), 0));
  }
  return height;
}

/** The work went on from the child with the longest line. Among equals, from the last one that was not discarded. */
function heirOf({ children }: Node, height: Map<Node, number>): Node | undefined {
  const reach = (node: Node): number => height.get(node) ?? 0;
  return children
    .filter((child) => !child.step.discarded || reach(child) > 1)
    .toSorted((a, b) => reach(a) - reach(b) || a.step.rank - b.step.rank)
    .at(-1);
}

/** A later session started from the same value again, and the note does not claim a success. */
const isPassedOver = ({ step }: Node, heir: Node | undefined): boolean =>
  heir !== undefined &&
  heir.step.rank > step.rank &&
  heir.step.work !== step.work &&
  step.session.outcome?.value !== 'improved';

/** Follows the main line from a root. Side lines that went further are added to `roots`, as chains of their own. */
function follow(root: Node, height: Map<Node, number>, roots: Node[]): Node[] {
  const members: Node[] = [];
  for (let node: Node | undefined = root; node;) {
    members.push(node);
    const heir = heirOf(node, height);
    for (const child of node.children) {
      if (child === heir) continue;
      if (child.children.length > 0) roots.push(child);
      else if ((child.step.discarded ||= isPassedOver(child, heir))) members.push(child);
    }
    node = heir;
  }
  return members;
}

function chainOf(all: Node[]): Run {
  // Each step starts from a value that the one before measured, so a machine named anywhere is the machine of all.
  const machines = all.findLast(({ step }) => !step.discarded)?.machines ?? [];
  const named = machines.length > 0 ? machines : (all.find((node) => node.machines.length > 0)?.machines ?? []);
  const members = all.filter(
    (node) => node.machines.length === 0 || node.machines.some((name) => named.includes(name)),
  );
  return { steps: members.map(({ step }) => step), machine: onlyOne(named) };
}

/** A change that is linked to no other is a run of one. */
export function findChains(changes: Change[]): Run[] {
  const { roots, nodes } = linkSteps(changes);
  const height = heights(nodes);
  const chains: Run[] = [];
  for (const root of roots) chains.push(chainOf(follow(root, height, roots)));
  const linked = new Set(nodes.map(({ step }) => step));
  const alone = changes.filter((step) => !linked.has(step));
  return [...chains, ...alone.map((step) => ({ steps: [step], machine: onlyOne(step.machines) }))];
}
