/** Joins runs of one tool that a note sets side by side: "Before" and "After", or "With one thread:" and "With two:". */
import type { Figure, Tool } from './tool.ts';

export interface Run {
  tool: Tool;
  figures: Figure[];
  /** The index of its code block, and the anchor of the heading above. */
  block: number;
  heading: string | null;
  /** What introduces it, the nearest first: a line of its block, a short paragraph, its heading. */
  labels: string[];
  /** How many headings lie above it, and whether its own introduces it with nothing between. */
  section: number;
  opensSection: boolean;
}

const BEFORE =
  /\b(?:before|baseline|base|old|original|previous(?:ly)?|unoptimi[sz]ed|unpatched|without|master|main|trunk|avant|vorher|antes)\b|[化改]前|之前|基线|(?:^|\s)до(?![а-я])/i;
const AFTER =
  /\b(?:after(?:wards)?|new|now|optimi[sz]ed|patched|improved|candidate|with|this (?:pr|branch|patch|change|commit)|nachher|después)\b|après|[化改]后|之后|после/i;

/** "After the change to the old loop" has both kinds of word, and the first one counts. */
export function sideOf(label: string): 'before' | 'after' | null {
  const plain = /\b(?:before|after)\b/i.exec(label)?.[0].toLowerCase();
  if (plain) return plain === 'before' ? 'before' : 'after';
  const [before, after] = [BEFORE, AFTER].map((words) =>
    label.replace(/^with (?=.*\b(?:old|original)\b)/i, '').search(words),
  );
  if (before === -1) return after === -1 ? null : 'after';
  return after === -1 || Number(before) < Number(after) ? 'before' : 'after';
}

/** Runs under such labels were not measured together. */
const ANOTHER_DAY = /\d{4}-\d\d|\b(?:session|round|day|week) ?\d|\bS\d+\b/i;

const subjectsOf = ({ figures }: Run): Set<string> =>
  new Set(figures.filter(({ subjects }) => !subjects).map(({ subject }) => subject));

function areAlike(one: Run, other: Run): boolean {
  const [first, second] = [subjectsOf(one), subjectsOf(other)];
  const names = new Set(one.figures.map(({ name }) => name));
  return (
    one.tool === other.tool &&
    other.section - one.section <= 1 &&
    (one.section === other.section || ![one, other].some(({ labels }) => ANOTHER_DAY.test(labels.at(-1) ?? ''))) &&
    ![one, other].some(({ figures }) => figures.some(({ side }) => side)) &&
    other.figures.some(({ name }) => names.has(name)) &&
    ((first.size <= 1 && second.size <= 1 && one.tool.subjects !== 'Benchmark') ||
      [...second].some((subject) => first.has(subject)))
  );
}

/** A lone command or kernel is the same case on both sides, though its name changed. */
function asPair(before: Run, after: Run): Figure[] {
  const names = [before, after].map((run) => [...subjectsOf(run)]);
  const name = names.every(({ length }) => length === 1)
    ? [...new Set(names.flat())].filter(Boolean).join(' → ')
    : null;
  return [before, after].flatMap((run) =>
    run.figures.flatMap((figure): Figure | [] => {
      // A change that the tool states is against some earlier run, which need not be the one above.
      if (figure.of) return [];
      const side = run === before ? 'before' : 'after';
      if (name === null) return { ...figure, side };
      const settings = Object.entries(figure.settings ?? {}).filter(([key]) => key !== run.tool.subjects);
      return {
        ...figure,
        side,
        subject: figure.subjects ? figure.subject : name,
        settings: Object.fromEntries(settings),
      };
    }),
  );
}

function pair(one: Run, other: Run): Figure[] | null {
  const sideIn = (run: Run, rival: Run): string | undefined =>
    run.labels.filter((label) => !rival.labels.includes(label)).flatMap((label) => sideOf(label) ?? [])[0];
  const [first, second] = [sideIn(one, other), sideIn(other, one)];
  if (!first || !second || first === second) return null;
  return first === 'before' ? asPair(one, other) : asPair(other, one);
}

const nameOf = ({ labels }: Run): string => labels[0] ?? '';

/** Runs that each have a short name, in one section or each opening its own. */
const isNextVariant = (one: Run, other: Run): boolean =>
  areAlike(one, other) &&
  (one.section === other.section || (one.opensSection && other.opensSection)) &&
  nameOf(one) !== nameOf(other) &&
  [one, other].every((run) => nameOf(run) !== '' && nameOf(run).length <= 60);

/** Each joined run stands where its last part does. */
export function joinRuns(runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const tool of new Set(runs.map((run) => run.tool))) {
    const own = runs.filter((run) => run.tool === tool);
    const pairAt = (at: number): Figure[] | null => {
      const [one, other] = [own[at], own[at + 1]];
      return one && other && areAlike(one, other) ? pair(one, other) : null;
    };
    const continues = (at: number): boolean => {
      const [one, other] = [own[at - 1], own[at]];
      return !!one && !!other && isNextVariant(one, other);
    };
    for (let start = 0, end = 1; start < own.length; start = end, end += 1) {
      const isBefore = (at: number): boolean => sideOf(own[at]?.labels[0] ?? '') === 'before';
      // A baseline with several attempts after it is no pair.
      const paired = continues(start + 2) && !isBefore(start + 2) ? null : pairAt(start);
      if (paired) end += 1;
      else while (continues(end) && !(isBefore(end) && pairAt(end))) end += 1;
      const parts = own.slice(start, end);
      const variants = parts.flatMap((run) =>
        run.figures.map((figure) => ({ ...figure, settings: { Variant: nameOf(run), ...figure.settings } })),
      );
      const last = parts.at(-1);
      if (last) joined.push({ ...last, figures: paired ?? variants });
    }
  }
  return joined;
}
