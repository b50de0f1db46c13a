import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { evidenceOf } from '../../src/collate/judge/evidence.ts';
import { judge } from '../../src/collate/judge/rules.ts';
import { sessionRow } from '../../src/pages/sessions.ts';
import { figureOfCell, figureVerdict } from '../../src/text/figure.ts';
import { VERDICT_RULES } from '../../src/text/verdict.ts';
import { ROOT } from '../support/cli.ts';
import { loadFiles } from '../support/notebook.ts';

const table = (header, ...rows) =>
  [header, header.replace(/[^|]+/g, '---'), ...rows].map((row) => `| ${row} |\n`).join('');
const pairs = (...rows) => table('Kernel | Before (ms) | After (ms)', ...rows);
const hint = (keys) => `<!-- cyclebook: { ${keys} } -->\n\n`;
const front = (yaml) => `---\n${yaml}\n---\n`;
const MIXED = pairs('a | 10.0 | 8.0', 'b | 10.0 | 11.2');

async function load(markdown, files = {}) {
  const { notebook } = await loadFiles({ 'a.md': markdown, ...files });
  return { notebook, note: notebook.notes.get('a.md') };
}

const rulesOf = ({ comparisons }) => comparisons.map(({ verdict }) => verdict.rule);

test.each([
  ['a plain change', MIXED, ['gain', 'loss']],
  ['stated noise', hint('noise: 15%') + MIXED, ['gain', 'within-noise']],
  ['a negative outcome', front('outcome: negative') + MIXED, ['no-gain', 'loss']],
  ['a warning', `These runs are not comparable.\n\n${MIXED}`, ['caveat', 'caveat']],
  ['equal figures', pairs('a | 10.0 | 10.0', 'b | 10.0 | 5.0'), ['equal', 'gain']],
  ['errors that overlap', pairs('a | 10.0 ± 1.5 | 9.0 ± 0.5'), ['overlap']],
  ['a bound', pairs('a | 10.0 | < 5'), ['incomparable']],
  ['a small change in time', pairs('a | 100.0 | 96.0'), ['slight']],
  ['a small gain that the author claims', front('outcome: improved') + pairs('a | 100.0 | 96.0'), ['gain']],
  ['a slight change in cycles', table('Kernel | Cycles before | Cycles after', 'a | 1000 | 995'), ['gain']],
  ['small changes both ways', pairs('a | 100.0 | 93.0', 'b | 100.0 | 108.0'), ['scatter', 'scatter']],
  ['a struck figure', pairs('a | ~~30.0~~ | 9.0', 'b | 10.0 | 9.0'), ['void', 'gain']],
  ['no direction', table('Case | Before | After', 'a | 120 | 150'), ['no-direction']],
  [
    'the verdicts of rows',
    table(
      'Case | Before (ms) | After (ms) | Verdict',
      'a | 10 | 9.3 | kept',
      'b | 10 | 9 | noise',
      'c | 10 | 5 | reverted',
    ),
    ['below-noise', 'called-noise', 'not-kept'],
  ],
  [
    'a noise in the text, beside cycles',
    `Run-to-run noise is ±4%.\n\n${table('Job | Cycles before | Cycles after', 'sort | 30,000 | 29,100', 'scan | 50,000 | 40,000')}`,
    ['near-noise', 'gain'],
  ],
  [
    'a change inside the noise, though its row calls the runs disjoint',
    `The noise floor is 9%.\n\n${table('Case | Before (ms) | After (ms) | Runs', 'a | 100.0 | 93.0 | disjoint')}`,
    ['within-noise'],
  ],
])('%s', async (_, markdown, rules) => {
  expect(rulesOf((await load(markdown)).note.tables[0])).toEqual(rules);
});

test('a collapse between reruns of one commit is not called noise', async () => {
  const { note } = await load(`Run 3 vs run 2 at the same commit.\n\n${pairs('a | 10.0 | 10.3', 'b | 8.0 | 700.0')}`);
  const [rerun] = note.tables;
  expect(rerun.comparisons.map(({ subject }) => figureVerdict(figureOfCell(rerun, subject)))).toEqual([
    '+3.00%, within noise',
    '+8650%, inconclusive',
  ]);
});

describe('a declared result', () => {
  const declared = (rest = '') => front(`session: S1\nresults: [{ track: gemm, before: 10 ms, value: 6 ms${rest} }]`);
  const shown = ({ notebook }) => [
    sessionRow(notebook, notebook.sessions[0]).headline.change?.rule,
    notebook.tracks[0].points[0].change?.rule,
  ];

  test('is judged alone when no table repeats it', async () => {
    expect(shown(await load(`${declared()}# T`))).toEqual(['gain', 'gain']);
  });

  test('has the verdict of the table that repeats it, in the index and on its track', async () => {
    const body = `# T\n\nThese runs are not comparable.\n\n${pairs('gemm | 10 | 6')}`;
    expect(shown(await load(declared() + body))).toEqual(['caveat', 'caveat']);
  });

  test('is held to the noise of its machine', async () => {
    const note = front('machine: M1\nresults: [{ track: gemm, before: 10 ms, value: 9 ms }]');
    const loaded = await load(`${note}# T`, { 'cyclebook.yaml': 'machines: { M1: { noise: 12% } }' });
    expect(shown(loaded)).toEqual(['within-noise', 'within-noise']);
  });

  test('is no win once its before is retracted', async () => {
    const config = 'corrections: [{ in: S1, values: ["10 ms"], why: a cold cache }]';
    expect(shown(await load(`${declared()}# T`, { 'cyclebook.yaml': config }))).toEqual(['void', 'void']);
  });
});

describe('a sentence', () => {
  const SENTENCE = `${front('session: S1\nmachine: M1')}# Tiles\n\nThe kernel went from 10.0 ms to **6.0 ms**.\n\n`;
  const rulesIn = ({ note }) => [...rulesOf(note.prose), note.results[0].change.rule];

  test.each([
    ['alone', '', '', 'gain'],
    [
      'that repeats a table',
      `## Runs\n\nThese runs are not comparable.\n\n${pairs('gemm | 10.0 | 6.0')}`,
      '',
      'caveat',
    ],
    ['on a noisy machine', '', 'machines: { M1: { noise: 45% } }', 'within-noise'],
    ['whose before is retracted', '', 'corrections: [{ in: S1, values: ["10.0 ms"] }]', 'void'],
  ])('%s has one verdict with its headline', async (_, rest, config, rule) => {
    expect(rulesIn(await load(SENTENCE + rest, config ? { 'cyclebook.yaml': config } : {}))).toEqual([rule, rule]);
  });
});

test('the gain of an attempt that was discarded is no win', async () => {
  const attempt = (name, verdict) =>
    `## ${name}\n\n${pairs(`gemm | 10.0 | ${name.length}.0`)}\nVerdict: ${verdict}\n\n`;
  const { note } = await load(`# Ideas\n\n${attempt('Unroll', 'kept')}${attempt('Prefetch', 'reverted')}`);
  expect(note.tables.flatMap(rulesOf)).toEqual(['gain', 'not-kept']);
});

test('a table follows the outcome of its own session', async () => {
  const session = (number, outcome) => `## S${number}: 2026-03-0${number}\n\nStatus: ${outcome}\n\n${MIXED}\n`;
  const { note } = await load(`# Log\n\n${session(1, 'improved')}${session(2, 'rejected')}${session(3, 'improved')}`);
  expect(note.tables.map((one) => rulesOf(one)[0])).toEqual(['gain', 'not-kept', 'gain']);
});

describe('of any dataset', () => {
  const figure = (value, levels, rest = {}) => ({
    value,
    unit: 'ms',
    text: String(value),
    resolution: 1,
    measure: 0,
    levels,
    source: { kind: 'sentence', line: 1 },
    status: 'measured',
    ...rest,
  });

  /** Each change is [base, subject, other fields]. The factors are one of `kind`, and the version. */
  function rulesFor(kind, changes, others = []) {
    const dataset = {
      measures: [{ name: 'time', metric: 'time', role: 'value', better: { value: 'lower' }, restates: null }],
      factors: [{ kind }, { kind: 'version' }],
      observations: [...changes.flatMap(([base, subject]) => [base, subject]), ...others],
      comparisons: changes.map(([, , rest], at) => ({
        base: 2 * at,
        subject: 2 * at + 1,
        kind: 'change',
        doubts: [],
        ...rest,
      })),
      noise: null,
    };
    return evidenceOf(dataset, () => ({ outcome: 'unknown', isDiscarded: false, noise: null })).map(
      (one) => judge(one).rule,
    );
  }
  const change = (level, before, after, rest) => [figure(before, [level, 0]), figure(after, [level, 1]), rest];

  test.each([
    [{ doubts: ['correction'] }, 'correction'],
    [{ doubts: ['control'] }, 'control'],
    [{ doubts: ['estimate'] }, 'estimate'],
    [{ kind: 'rival' }, 'rival'],
    [{ kind: 'target' }, 'target'],
  ])('%j withholds a win', (rest, rule) => {
    expect(rulesFor('case', [change(0, 10, 5, rest)])).toEqual([rule]);
  });

  test('an estimated figure has won nothing', () => {
    expect(rulesFor('case', [[figure(10, [0, 0]), figure(5, [0, 1], { status: 'estimated' })]])).toEqual(['estimate']);
  });

  test('two machines give no verdict', () => {
    expect(rulesFor('machine', [[figure(10, [0, 0]), figure(5, [1, 1])]])).toEqual(['machines']);
  });

  test('repeats must agree, and cases need not', () => {
    const changes = [change(0, 10, 8), change(1, 10, 13)];
    expect(rulesFor('repeat', changes)).toEqual(['repeats', 'repeats']);
    expect(rulesFor('case', changes)).toEqual(['gain', 'loss']);
  });

  test('a step toward its own target is no loss', () => {
    const target = figure(72, [0, 2], { status: 'reference' });
    expect(rulesFor('case', [change(0, 50, 70), change(1, 50, 70)], [target])).toEqual(['toward-target', 'loss']);
  });
});

test('the manual lists every rule', () => {
  const manual = readFileSync(join(ROOT, 'docs/verdicts.md'), 'utf8').split('## Rules')[1];
  expect(new Set(manual.match(/(?<=^\| `)[\w-]+/gm))).toEqual(new Set(Object.keys(VERDICT_RULES)));
});
