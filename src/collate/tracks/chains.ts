/** Tracks that need no config: one note's after is a later note's before. */
import type { PlacedNote } from '../../model/notebook.ts';
import { agreedDirection, inUnit, type UnplacedTrack } from './assemble.ts';
import { linkSteps, type Node } from './link.ts';
import { onlyOne, pointOfCell } from './point.ts';
import { stepsOf, type Step } from './steps.ts';

interface Member {
  node: Node;
  discarded: boolean;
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

/** Follows the main line from a root. Side lines that went further are added to `roots`, as chains of their own. */
function follow(root: Node, height: Map<Node, number>, roots: Node[]): Member[] {
  const members: Member[] = [];
  for (let node: Node | undefined = root; node;) {
    members.push({ node, discarded: false });
    const heir = heirOf(node, height);
    for (const child of node.children) {
      if (child === heir) continue;
      if (child.children.length > 0) roots.push(child);
      else if (child.step.discarded || isPassedOver(child, heir)) members.push({ node: child, discarded: true });
    }
    node = heir;
  }
  return members;
}

/** A later session started from the same value again, and the note does not claim a success. */
const isPassedOver = ({ step }: Node, heir: Node | undefined): boolean =>
  heir !== undefined &&
  heir.step.rank > step.rank &&
  heir.step.session !== step.session &&
  step.session.outcome?.value !== 'improved';

/** A name with no word in it, such as `N = 2048`, takes the heading above it. */
function titleOf({ name, origin: { note, cell }, session }: Step): string {
  if (/\p{L}{2}/u.test(name)) return name;
  const heading = (cell && note.tables[cell.table]?.heading?.text) || session.title.value;
  return name ? `${heading} · ${name}` : heading;
}

/** The name that most of its steps have. A tie goes to the earliest. */
function commonName(members: Member[]): string {
  const counts = new Map<string, number>();
  for (const { node } of members) counts.set(titleOf(node.step), (counts.get(titleOf(node.step)) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

function chainOf(all: Member[]): UnplacedTrack {
  // Each step starts from a value that the one before measured, so a machine named anywhere is the machine of all.
  const machines = all.findLast(({ discarded }) => !discarded)?.node.machines ?? [];
  const named =
    machines.length > 0 ? machines : (all.find(({ node }) => node.machines.length > 0)?.node.machines ?? []);
  const members = all.filter(
    ({ node }) => node.machines.length === 0 || node.machines.some((name) => named.includes(name)),
  );
  const unit = members.find(({ node }) => node.step.after.unit !== null)?.node.step.after.unit ?? null;
  return {
    name: commonName(members),
    source: 'chain',
    unit,
    better: agreedDirection(members.map(({ node }) => node.step.after.better)),
    points: members.map(({ node: { step }, discarded }) =>
      inUnit({ ...pointOfCell(step.origin, step.index), machine: onlyOne(named), discarded }, unit),
    ),
  };
}

/** Longest first. */
export function findChains(notes: PlacedNote[]): UnplacedTrack[] {
  const { roots, nodes } = linkSteps(stepsOf(notes));
  const height = heights(nodes);
  const chains: UnplacedTrack[] = [];
  for (const root of roots) chains.push(chainOf(follow(root, height, roots)));
  return chains.filter(({ points }) => points.length > 1).toSorted((a, b) => b.points.length - a.points.length);
}
