import { stringify } from 'yaml';
import { DECLARED_OUTCOMES } from '../../model/outcome.ts';

export interface Blank {
  title: string;
  date: string;
  session: string | null;
  commit: string | null;
  machine: string | null;
  unit: string;
  /** What was piped in. It takes the place of the table. */
  output: string | null;
}

/** A fence longer than any run of backticks within, so that the output stays text. */
function fenced(output: string): string {
  const fence = '`'.repeat((output.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), 3));
  return `${fence}${/^[^\n,]+(?:,[^\n,]*)+\n[^\n]*,/.test(output) && !/ {2}|^[\d{]/.test(output) ? 'csv' : 'text'}\n${output}\n${fence}`;
}

const emptyTable = (unit: string): string => `<!-- A row for each case. The chart appears once there are numbers. -->

| Case | Before (${unit}) | After (${unit}) |
| --- | ---: | ---: |
| | | |`;

/** The prompts are comments, so that none of them is ever published as the author's words. */
export function blankNote({ title, date, session, commit, machine, unit, output }: Blank): string {
  const field = (key: string, value: string | null): string =>
    value === null ? '' : stringify({ [key]: value }, { lineWidth: 0 });
  return `---
${field('title', title)}date: ${date}
${field('session', session)}${field('commit', commit)}${field('machine', machine)}outcome: pending # ${DECLARED_OUTCOMES.join(' | ')}
---

<!-- One sentence: what was tried, and what came of it. The session index shows it. -->

## Results

${output === null ? emptyTable(unit) : fenced(output)}

## Method

<!-- The command, the number of runs, and how much they vary. -->
`;
}
