import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { auditVerdicts } from '../../scripts/verdicts.ts';
import { plansOf } from '../../src/pipeline/plans.ts';
import { loadFiles } from '../support/notebook.ts';

const row = fc.record({
  before: fc.integer({ min: 1000, max: 90_000 }),
  factor: fc.constantFrom(1, 0.999, 0.97, 1.04, 0.93, 1.08, 0.85, 1.3, 0.5, 0.02, 4),
  mark: fc.constantFrom('', '', '', '', ' ± 900', ' (warm)', '~~'),
  status: fc.constantFrom('', '', 'kept', 'noise', 'reverted', 'invalid', 'inconclusive'),
});

const cell = ({ before, factor, mark }) => {
  const after = Math.round(before * factor);
  return mark === '~~' ? `~~${after}~~` : `${after}${mark}`;
};
const percent = ({ factor }) => `${factor < 1 ? '−' : '+'}${Math.abs((factor - 1) * 100).toFixed(1)}%`;
const NAMES = ['gemm', 'conv', 'control', 'scan', 'sort'];

/** Each gives a table's lines from a unit and the rows. */
const LAYOUTS = [
  (unit, rows) => [
    `Kernel | Before (${unit}) | After (${unit})`,
    ...rows.map((one, at) => `${NAMES[at]} | ${one.before} | ${cell(one)}`),
  ],
  (unit, rows) => [
    `Kernel | Before (${unit}) | After (${unit}) | Δ | Verdict`,
    ...rows.map((one, at) => `${NAMES[at]} | ${one.before} | ${cell(one)} | ${percent(one)} | ${one.status}`),
  ],
  (unit, rows) => [
    `Kernel | Result (${unit})`,
    ...rows.map((one, at) => `${NAMES[at]} | ${one.before} → ${cell(one)}`),
  ],
  (unit, rows) => [
    `Variant | Result (${unit}) | Verdict`,
    `baseline | ${rows[0].before} | `,
    ...rows.map((one, at) => `${NAMES[at]} | ${cell({ ...one, before: rows[0].before })} | ${one.status}`),
  ],
  (_, rows) => [
    'Kernel | Speedup | Verdict',
    ...rows.map((one, at) => `${NAMES[at]} | ${one.factor.toFixed(3)}× | ${one.status}`),
  ],
];

const generated = fc.record({
  layout: fc.constantFrom(...LAYOUTS),
  unit: fc.constantFrom('ms', 'ms', 'cycles', 'tok/s', 'MB'),
  rows: fc.array(row, { minLength: 1, maxLength: 5 }),
  outcome: fc.constantFrom('', '', 'improved', 'negative', 'mixed'),
  above: fc.constantFrom(
    '',
    '',
    'The noise floor is 8%.',
    'These runs are not comparable.',
    '<!-- cyclebook: { noise: 3% } -->',
  ),
  declares: fc.boolean(),
  retracts: fc.constantFrom(false, false, false, true),
});

function noteOf({ layout, unit, rows, outcome, above, declares }, number) {
  const [header, ...body] = layout(unit, rows);
  const [{ before, factor }] = rows;
  const front = [
    `session: S${number}`,
    outcome && `outcome: ${outcome}`,
    declares &&
      `results: [{ track: t${number}, before: ${before} ${unit}, value: ${Math.round(before * factor)} ${unit} }]`,
  ];
  const lines = [header, header.replace(/[^|]+/g, '---'), ...body].map((line) => `| ${line} |`);
  return `---\n${front.filter(Boolean).join('\n')}\n---\n# Pass\n\n${above}\n\n${lines.join('\n')}\n`;
}

const samples = fc.sample(generated, { seed: 1, numRuns: 250 });
let notebook;

beforeAll(async () => {
  const corrections = samples.flatMap(({ retracts, rows }, at) =>
    retracts ? [{ in: `S${at + 1}`, values: [String(rows[0].before)] }] : [],
  );
  const notes = Object.fromEntries(samples.map((sample, at) => [`s${at + 1}.md`, noteOf(sample, at + 1)]));
  ({ notebook } = await loadFiles({ ...notes, 'cyclebook.yaml': JSON.stringify({ corrections }) }));
}, 60_000);

const tables = () => [...notebook.notes.values()].flatMap((note) => note.tables);

test('chart, snippet, index, diff, track and export give one verdict', () => {
  const { counts, faults } = auditVerdicts(notebook);
  expect(faults).toEqual([]);
  expect(Object.entries(counts).filter(([, count]) => count < 30)).toEqual([]);
});

test('nothing within the noise, under a warning or with a void figure is better or worse', () => {
  const claims = tables().flatMap((table) =>
    table.comparisons.filter(({ verdict }) => /better|worse/.test(verdict.value)).map((one) => ({ table, ...one })),
  );
  expect(claims.length).toBeGreaterThan(100);
  for (const { table, base, subject, change } of claims) {
    expect(table.caveat).toBeUndefined();
    expect(Math.abs(change)).toBeGreaterThan(table.noise?.value ?? 0);
    expect([table.observations[base]?.status, table.observations[subject].status]).not.toContain('void');
  }
});

test('the audit finds a chart that has a verdict of its own', async () => {
  const loaded = await loadFiles({
    'a.md': '| Kernel | Before (ms) | After (ms) |\n|-|-|-|\n| a | 10 | 5 |\n| b | 9 | 4 |',
  });
  const [note] = loaded.notebook.notes.values();
  plansOf(note);
  note.tables[0].comparisons[0].verdict = { value: 'noise', rule: 'within-noise' };
  expect(auditVerdicts(loaded.notebook).faults).toContain('a.md:1: chart: says better, and the export noise');
});
