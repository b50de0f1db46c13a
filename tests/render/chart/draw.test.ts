import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toSpecs } from '../../../src/chart/spec/index.ts';
import { planTrack } from '../../../src/chart/track.ts';
import { drawChart } from '../../../src/render/chart/index.ts';
import { withView } from '../../../src/render/chart/views.ts';
import { trackOf } from '../../chart/support.ts';
import { drawnItems, itemsOf, lines, mark, plainView, planOf, rows } from './support.ts';

const ODD = `<script>a</script> "b" & datum.x['c']`;
const LONG = 'with the fused epilogue and every stream live at once';
const log = { axis: { scale: 'log', unit: 'ms' } };
const better = { tone: 'better', remark: { text: '−22% · better', tone: 'better' }, cell: '0:2' };
const pair = (before, after) => ({ [`Before, ${LONG}`]: mark(before, { tone: 'before' }), [`After, ${LONG}`]: after });

// Each template is here twice or more, so that its view is reused.
const FIGURES = [
  rows('bars', { [ODD]: { before: mark(900, { tone: 'before' }), after: mark(700, better) } }),
  rows('bars', {
    a: { '': mark(12_000, { whisker: [11_000, 14_000] }) },
    b: { '': mark(30_000, { style: 'reference' }) },
    c: { '': mark(8000, { style: 'void' }) },
    d: { '': 'OOM' },
  }),
  rows('bars', { a: pair(9, mark(7, better)), b: pair(5, mark(5)) }),
  rows('bars', { a: pair(2, mark(3, { tone: 'worse' })), b: pair(5, mark(4, better)) }),
  rows('dots', { a: { '': mark(0.4) }, b: { '': mark(1200) }, c: { '': mark(0) } }, log),
  rows('dots', { a: { '': mark(30) }, b: { '': mark(45, { whisker: [-1, 60] }) } }, log),
  rows(
    'dots',
    { control: { '': mark(1, { style: 'hollow' }) }, a: { '': mark(1.1) } },
    { axis: { scale: 'linear', unit: 'x' }, origin: 1, band: { low: 0.98, high: 1.02, label: 'shaded: noise' } },
  ),
  rows('dots', { a: { '': mark(3) }, b: { '': mark(4) } }),
  lines({ a: [mark(1), mark(9), mark(80)], [ODD]: [mark(2), mark(30), mark(40, { style: 'void' })] }),
  lines({ b: [mark(5), mark(4)], a: [mark(60), mark(7)] }, { references: [{ label: 'peak', value: 90 }] }),
  lines({ '': [mark(5, { whisker: [4, 7] }), mark(400)] }, { ...log, notes: ['OOM at 256.'] }),
  lines({ a: [mark(0.1), mark(4)], b: [mark(1), mark(2)] }, log),
  lines({ [`a ${LONG}`]: [mark(1), mark(2)], [`b ${LONG}`]: [mark(3), mark(4)] }),
  lines({ [`b ${LONG}`]: [mark(9), mark(2)], c: [mark(3), mark(1)], [`a ${LONG}`]: [mark(3), mark(4)] }),
];
const TRACKS = [
  trackOf([9, 8], [null, 7, { note: 'medians' }], [7, 6], [6, 8, { discarded: true }]),
  trackOf([20, 15], [15, 9]),
];
const plans = [...FIGURES.map(planOf), ...TRACKS.map((track) => planTrack({ rivals: [], ...track })[0].plan)];
const specs = plans.map((plan) => toSpecs(plan).narrow);

test('a spec is valid Vega-Lite', () => {
  const schema = JSON.parse(readFileSync('node_modules/vega-lite/build/vega-lite-schema.json', 'utf8'));
  const options = { strict: false, validateFormats: false, inlineRefs: false, code: { optimize: false } };
  const validate = new Ajv(options).compile(schema);
  expect(specs.flatMap((spec, index) => (validate(JSON.parse(JSON.stringify(spec))) ? [] : index))).toEqual([]);
  expect(validate({ ...specs[0], width: 'wide' })).toBe(false);
}, 60_000);

test('a reused view gives the bytes of plain Vega-Lite, which has no warning, whatever was drawn before', async () => {
  const fresh = [];
  for (const spec of specs) {
    const { view, warnings } = await plainView(spec);
    fresh.push(await view.toSVG());
    expect(warnings).toEqual([]);
  }
  const indexes = [...specs.keys()];
  for (const order of fc.sample(fc.shuffledSubarray(indexes, { minLength: specs.length }), { seed: 7, numRuns: 6 }))
    for (const index of order) expect(await withView(specs[index], (view) => view.toSVG())).toBe(fresh[index]);
}, 60_000);

test('another locale and time zone give the same bytes', async () => {
  const script = `
    const { toSpecs } = await import('./src/chart/spec/index.ts');
    const { drawChart } = await import('./src/render/chart/index.ts');
    const drawn = await drawChart(toSpecs(JSON.parse(process.argv[1])).narrow);
    console.log(JSON.stringify({ drawn, sample: (1.5).toLocaleString() }));`;
  const { stdout } = spawnSync(
    process.execPath,
    ['--import=tsx', '--input-type=module', '-e', script, JSON.stringify(plans[1])],
    {
      env: { ...process.env, LC_ALL: 'de_DE.UTF-8', TZ: 'Asia/Tokyo' },
      encoding: 'utf8',
    },
  );
  const { drawn, sample } = JSON.parse(stdout);
  expect(drawn).toEqual(await drawChart(specs[1]));
  // Windows takes its locale from elsewhere.
  expect(sample === '1,5' || process.platform === 'win32').toBe(true);
}, 60_000);

test.each([0, 6, 9, 15])('spec %i follows a change of width', async (index) => {
  const spec = specs[index];
  const [narrow, wide] = await Promise.all(
    [spec.width, spec.width + 400].map(async (width) => itemsOf((await plainView({ ...spec, width })).view)),
  );
  const furthest = (items, isWanted) => Math.max(...items.filter(isWanted).map(({ right }) => right));
  const [isMark, isPrinted] = [
    ({ marktype, datum }) => marktype !== 'text' && datum.tip,
    ({ role, text }) => role === 'mark' && text,
  ];
  for (const isWanted of [isMark, isPrinted, ({ role }) => role === 'axis-domain'])
    expect(furthest(wide, isWanted) - furthest(narrow, isWanted)).toBeGreaterThan(300);
});

test('the data says what each value is', () => {
  expect(specs[0].datasets.values).toMatchObject([
    { case: ODD, series: 'before', value: 900, unit: 'ms', status: 'measured', verdict: null },
    { case: ODD, series: 'after', value: 700, unit: 'ms', status: 'measured', verdict: 'better' },
  ]);
  expect(specs[1].datasets.values).toMatchObject([
    { low: 11_000, high: 14_000 },
    { status: 'reference' },
    { status: 'void' },
  ]);
  expect(specs[9].datasets.values[0]).toMatchObject({ case: '64', series: 'b', value: 5 });
});

test('a reference is dashed, a void value crossed, a control hollow, and a gap keeps its word', async () => {
  const items = await drawnItems(specs[1]);
  const bars = items.filter(({ marktype, datum }) => marktype === 'rect' && datum.tip);
  expect(bars.map(({ fill, strokeDash }) => [fill === '#ffffff', strokeDash.length > 0])).toEqual([
    [false, false],
    [true, true],
    [true, false],
  ]);
  expect(items.filter(({ marktype }) => marktype === 'symbol').map(({ datum }) => datum.case)).toEqual(['c']);
  expect(items.map(({ text }) => text)).toEqual(expect.arrayContaining(['d', 'OOM']));
  const dots = (await drawnItems(specs[6])).filter(({ marktype }) => marktype === 'symbol');
  expect(dots.map(({ fill }) => fill === '#ffffff')).toEqual([true, false]);
});

test.each([
  [2, ['#a9aeb6', '#0b6b62', '#2b55b8']],
  [12, ['#2b55b8', '#b8730a']],
])('the legend of spec %i has the colours of its marks', async (index, fills) => {
  const keys = (await drawnItems(specs[index])).filter(({ role }) => role === 'legend-symbol');
  expect(keys.map(({ fill }) => fill)).toEqual(fills);
});

test('every value of a table has a mark with its tip and its cell, in the theme’s colours', async () => {
  for (const spec of specs.slice(0, FIGURES.length)) {
    const { svg } = (await drawChart(spec)).drawing;
    const marks = [...svg.matchAll(/data-tip="([^"]*)" data-cell="([^"]*)"/g)].map(([, tip, cell]) => `${tip} ${cell}`);
    expect(marks.toSorted()).toEqual(spec.datasets.values.map(({ tip, cell }) => `${tip} ${cell}`).toSorted());
    expect(svg).toContain('role="img" aria-label="A chart."');
    expect(svg).not.toMatch(/ id=|NaN|undefined|="#|Time of gemm/);
  }
});

test('an author’s text stays text, and stays out of the compiled spec', async () => {
  const { drawing, image } = await drawChart(toSpecs({ ...plans[0], title: ODD, description: ODD }).narrow);
  for (const svg of [drawing.svg, image]) {
    expect(svg).toContain(`&lt;script&gt;a&lt;/script&gt; "b" &amp; datum.x['c']`);
    expect(svg).not.toContain('<script');
  }
  expect(specs[0].layer).toEqual(specs[1].layer);
});

test('a track’s points carry named links', async () => {
  const { svg } = (await drawChart(specs.at(-1))).drawing;
  expect(svg.match(/<a [^>]*>/g)).toEqual([
    '<a data-href="notes/s1/#table-1-r1c2" aria-label="S1, Tiling: 20 → 15 ms">',
    '<a data-href="notes/s2/#table-1-r1c2" aria-label="S2, Tiling: 15 → 9 ms">',
  ]);
});

test('a spec that asks for a file fails, and the next chart is unharmed', async () => {
  const before = await drawChart(specs[0]);
  const layer = [...specs[0].layer, { ...specs[0].layer.at(-1), data: { url: 'rows.json' } }];
  await expect(drawChart({ ...specs[0], layer })).rejects.toThrow('could not be drawn');
  expect(await drawChart(specs[0])).toEqual(before);
});

test('an image and its spec have the title, the caption, the machine and the correction', async () => {
  const credits = { source: 'S2 <b>', machines: ['M4 Pro'], date: '2026-03-02', correction: 'Corrected by S3' };
  const spec = toSpecs(plans.at(-1), { credits }).narrow;
  const { image } = await drawChart(spec);
  expect(image).not.toMatch(/var\(|data-|<a |<b>/);
  for (const text of ['#ffffff', 'gemm', 'lower is better', 'M4 Pro · 2026-03-02', 'Corrected by S3']) {
    expect(image).toContain(text);
    expect(JSON.stringify([spec.title, spec.background])).toContain(text);
  }
});
