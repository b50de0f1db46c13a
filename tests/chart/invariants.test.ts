/** The invariants, held over generated tables by checks that share no code with the product's own. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planTable } from '../../src/chart/table.ts';
import { comparisonAt } from '../../src/model/pairs.ts';
import { dimensionOf } from '../../src/quantity/units.ts';
import { loadFiles } from '../support/notebook.ts';
import { marksOf, table } from './support.ts';

const HEADERS = [
  'before (ms)',
  'after (ms)',
  'ours',
  'theirs',
  'tok/s',
  'Speedup',
  'Δ',
  'stddev',
  'target',
  'RSS (MB)',
  'N=64',
  'N=128',
  'N=256',
  'cycles',
];
const LABELS = [
  'baseline',
  'tiled',
  'packed',
  'control',
  'Total',
  'run 1',
  '64',
  '128',
  '256',
  '+ fused',
  'roofline',
  '',
];
const SHAPES = [
  '#',
  '#',
  '#',
  '#',
  '# ms',
  '# s',
  '#×',
  '+#%',
  '−#%',
  '# ± 0.2',
  '# → 7.5',
  '~~#~~',
  '#†',
  '#, 7.5',
  'OOM',
  '—',
  '0',
];

const number = fc.integer({ min: 1, max: 40_000 }).map((tenths) => (tenths / 10).toFixed(1));
const column = fc.record({
  header: fc.constantFrom(...HEADERS),
  shape: fc.constantFrom(...SHAPES),
  cells: fc.array(fc.tuple(number, fc.option(fc.constantFrom(...SHAPES), { freq: 2 }), fc.nat(3)), {
    minLength: 6,
    maxLength: 6,
  }),
});
const notes = fc
  .tuple(
    fc.constantFrom('Kernel', 'N', 'Metric', 'Step'),
    fc.array(fc.constantFrom(...LABELS), { minLength: 2, maxLength: 6 }),
    fc.array(column, { minLength: 1, maxLength: 4 }),
  )
  .map(([corner, labels, columns]) => {
    const cellOf = ({ shape, cells }, row) =>
      ((cells[row][2] === 0 && cells[row][1]) || shape).replace('#', cells[row][0]);
    const rows = labels.map((label, row) => [label, ...columns.map((one) => cellOf(one, row))].join(' | '));
    return `${table([corner, ...columns.map(({ header }) => header)].join(' | '), ...rows)}\n† On a cold cache.\n`;
  });

const markdown = fc.sample(notes, { seed: 11, numRuns: 600 }).map((note, nth) => `## Trial ${nth}\n\n${note}`);
const { notebook } = await loadFiles({ 'a.md': markdown.join('\n') });
const planned = notebook.notes.get('a.md').tables.map((found) => ({ found, ...planTable(found) }));
const plans = planned.flatMap(({ found, plans: own }) => own.map((plan) => ({ found, plan })));
const failing = (holds) =>
  plans.filter(({ found, plan }) => !holds(plan, found)).map(({ found }) => found.heading.text);
const figuresAt = (plan, found, { cell }) =>
  plan.observations.filter((at) => `${found.observations[at].row}:${found.observations[at].column}` === cell);

test('the tables take many forms, and many take none', () => {
  expect(new Set(plans.map(({ plan }) => plan.form)).size).toBeGreaterThan(4);
  expect(plans.length).toBeGreaterThan(150);
  expect(planned.filter(({ why }) => why).length).toBeGreaterThan(20);
});

test('every row with a figure is drawn or omitted with a reason, and no chart comes with one', () => {
  for (const { found, plans: own, omitted, why } of planned) {
    const drawn = own.flatMap(({ observations }) => observations.map((at) => found.observations[at].row));
    const rows = [...new Set(drawn), ...omitted.filter((one) => one.why).map(({ row }) => row)];
    expect(rows.toSorted()).toEqual([...new Set(found.observations.map(({ row }) => row))].toSorted());
    expect(why === null).toBe(own.length > 0);
  }
});

test('no two groups or lines have one name', () => {
  const areDistinct = (all) => new Set(all.map(({ label }) => label)).size === all.length;
  expect(failing(({ figure }) => areDistinct(figure.groups ?? figure.series))).toEqual([]);
});

test('a solid mark is a measurement, and no spread is a mark', () => {
  const holds = (plan, found) =>
    plan.observations.every((at) => found.observations[at].role !== 'spread') &&
    marksOf(plan).every(
      (mark) =>
        mark.style !== 'solid' ||
        figuresAt(plan, found, mark).some((at) => found.observations[at].status === 'measured'),
    );
  expect(failing(holds)).toEqual([]);
});

test('an axis has one dimension, and bars are linear', () => {
  const dimensionsOf = (indexes, found) => new Set(indexes.map((at) => dimensionOf(found.observations[at].unit)));
  // Where the groups stand apart, each is an axis.
  const isAlike = (plan, found) =>
    plan.figure.apart
      ? plan.figure.groups.every(({ entries, scale }) =>
          entries.every(
            ({ mark }) =>
              !mark ||
              (mark.value <= scale.full &&
                dimensionsOf(figuresAt(plan, found, mark), found).has(dimensionOf(scale.unit))),
          ),
        )
      : plan.figure.origin !== undefined || dimensionsOf(plan.observations, found).size === 1;
  const holds = ({ figure, observations }, found) =>
    isAlike({ figure, observations }, found) &&
    (figure.shape !== 'bars' || figure.axis.scale === 'linear') &&
    marksOf({ figure }).every(({ value }) => Number.isFinite(value) && (figure.axis.scale === 'linear' || value > 0));
  expect(failing(holds)).toEqual([]);
});

test('a colour is a stored verdict, and comes with its word', () => {
  const coloured = (plan) => marksOf(plan).filter(({ tone }) => tone === 'better' || tone === 'worse');
  const holds = (plan, found) =>
    coloured(plan).every(
      (mark) =>
        mark.remark.text.includes(mark.tone) &&
        figuresAt(plan, found, mark).some((at) => comparisonAt(found, at)?.verdict.value === mark.tone),
    );
  expect(plans.flatMap(({ plan }) => coloured(plan)).length).toBeGreaterThan(20);
  expect(failing(holds)).toEqual([]);
});

test('a footnote goes with its mark', () => {
  const holds = (plan, found) =>
    plan.observations.every((at) => found.observations[at].mark !== '†' || plan.caption.includes('On a cold cache'));
  expect(failing(holds)).toEqual([]);
});

test('a title says what the table is of', () => {
  expect(failing(({ title }, found) => title.includes(found.heading.text))).toEqual([]);
});
