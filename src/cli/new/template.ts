import { stringify } from 'yaml';
import { DECLARED_OUTCOMES } from '../../model/outcome.ts';

export interface Blank {
  title: string;
  date: string;
  session: string | null;
  commit: string | null;
  /** The usual one. It is only suggested: a wrong machine would put the results in a wrong panel. */
  machine: string | null;
  unit: string;
}

/** The prompts are comments, so that none of them is ever published as the author's words. */
export function blankNote({ title, date, session, commit, machine, unit }: Blank): string {
  const field = (key: string, value: string | null): string =>
    value === null ? '' : stringify({ [key]: value }, { lineWidth: 0 });
  return `---
${field('title', title)}date: ${date}
${field('session', session)}${field('commit', commit)}# ${machine ? field('machine', machine) : 'machine:\n'}outcome: pending # ${DECLARED_OUTCOMES.join(' | ')}
---

<!-- One sentence: what was tried, and what came of it. The session index shows it. -->

## Results

<!-- A row for each case. The chart appears once there are numbers. -->

| Case | Before (${unit}) | After (${unit}) |
| --- | ---: | ---: |
| | | |

## Method

<!-- The command, the number of runs, and how much they vary. -->
`;
}
