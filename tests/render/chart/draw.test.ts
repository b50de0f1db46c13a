import fc from 'fast-check';
import { parse, View } from 'vega';
import { compile } from 'vega-lite';
import { beforeAll, expect, test } from 'vitest';
import { planTrack } from '../../../src/chart/index.ts';
import { toSpec } from '../../../src/chart/spec/index.ts';
import { chartImage } from '../../../src/render/chart/image.ts';
import { drawChart } from '../../../src/render/chart/index.ts';
import { hint, plansFor, table, trackOf } from '../../chart/support.ts';

const HOSTILE = '`<script>a</script>` "b" & datum.x';
const NOTE = [
  table('Kernel | Cycles before | Cycles after', `${HOSTILE} | 900 | 700`, 'conv | 500 | 560'),
  table(`Case | p99.9 [ms] | v2.[warm] (ms) | author's "best" (ms)`, 'a | 1.0 | 2.0 | 3.0', 'b | 4.0 | 5.0 | 6.5'),
  table('Case | ms', 'a | 0.4', 'b | 30', 'c | 1200', 'd | 0'),
  table('N | a ms | b ms', '64 | 1 | 2', '128 | 9 | 30', '256 | 80 | ~~400~~'),
  table('Threads | ms', '1 | 9.0', '2 | 5.0', '3 | 4.0'),
  hint('noise: 2%') + table('Variant | Speedup', 'control | 1.00×', 'a | 1.10×', 'b | 0.95×'),
].join('\n');

let plans;
let specs;

beforeAll(async () => {
  plans = [...(await plansFor(NOTE)), planTrack(trackOf([20, 15], [15, 9]))[0].plan];
  specs = plans.map(toSpec);
});

const count = (text, pattern) => text.match(pattern)?.length ?? 0;

test('a reused view gives the bytes of a fresh one, in any order', async () => {
  // A key that no other spec has forces a view of its own.
  const fresh = await Promise.all(specs.map((spec, index) => drawChart({ ...spec, usermeta: { index } })));
  const order = fc.array(fc.nat(specs.length - 1), { minLength: 10, maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(order, async (indexes) => {
      expect(await Promise.all(indexes.map((index) => drawChart(specs[index])))).toEqual(
        indexes.map((index) => fresh[index]),
      );
    }),
    { seed: 7, numRuns: 8 },
  );
});

test('a downloaded spec draws the same marks and text in plain Vega-Lite, with no warning', async () => {
  for (const spec of specs) {
    const warnings = [];
    const logger = {
      level: () => logger,
      warn: (text) => warnings.push(text),
      error: (text) => warnings.push(text),
      info() {},
      debug() {},
    };
    const compiled = compile(JSON.parse(JSON.stringify(spec)), { logger }).spec;
    const theirs = await new View(parse(compiled), { renderer: 'none' }).toSVG();
    const { svg } = await drawChart(spec);
    const places = (text, pattern) =>
      [...text.matchAll(pattern)].map(([, x, y]) => `${Number(x).toFixed(1)} ${Number(y).toFixed(1)}`).toSorted();
    expect(warnings).toEqual([]);
    expect(places(svg, /<text[^>]* x="([\d.]+)" y="([\d.]+)"/g)).toEqual(
      places(theirs, /<text[^>]*translate\(([\d.]+),([\d.]+)\)/g),
    );
    const bars = /layer_2_marks[^>]*>(.*?)<\/g>/.exec(theirs.replaceAll(/<g [^>]*\/>/g, ''))?.[1] ?? '';
    expect(places(svg, /<rect[^>]* x="([\d.]+)" y="([\d.]+)"[^>]*data-tip/g)).toEqual(
      places(bars, /d="M([\d.]+),([\d.]+)/g),
    );
  }
});

test('every value of a table has a mark that names its cell', async () => {
  for (const [index, plan] of plans.slice(0, -1).entries()) {
    const { svg } = await drawChart(specs[index]);
    expect(count(svg, /data-cell="\d+:\d+"/g)).toBe(plan.observations.length);
    expect(svg).not.toMatch(/ id=|NaN|undefined/);
  }
});

test('an author’s text stays text, and stays out of the compiled spec', async () => {
  const { svg } = await drawChart(specs[0]);
  expect(svg).toContain('&lt;script&gt;a&lt;/script&gt; &quot;b&quot; &amp; datum.x');
  expect(svg).not.toContain('<script');
  expect(specs[0].layer).toEqual(specs[1].layer);
});

test('a track’s points carry links', async () => {
  const { svg } = await drawChart(specs.at(-1));
  expect(svg.match(/<a data-href="[^"]*"/g)).toEqual([
    '<a data-href="notes/s1/#table-1-r1c2"',
    '<a data-href="notes/s2/#table-1-r1c2"',
  ]);
});

test('a spec that asks for a file fails, and the next chart is unharmed', async () => {
  const before = await drawChart(specs[0]);
  const layer = specs[0].layer.map((one, index) => (index === 0 ? { ...one, data: { url: 'rows.json' } } : one));
  const { bands: _, ...datasets } = specs[0].datasets;
  await expect(drawChart({ ...specs[0], datasets, layer })).rejects.toThrow('could not be drawn');
  expect(await drawChart(specs[0])).toEqual(before);
});

test('an image has literal colours, a background, its machine and its correction', async () => {
  const chart = { anchor: 'chart-1', table: null, plan: plans.at(-1), drawing: await drawChart(specs.at(-1)) };
  const image = chartImage(chart, {
    source: 'S2 <b>',
    machines: ['M4 Pro'],
    date: '2026-03-02',
    correction: 'Corrected by S3',
  });
  expect(image).not.toMatch(/var\(|data-|<a |<b>/);
  for (const text of ['fill="#ffffff"/>', '>gemm<', 'M4 Pro · 2026-03-02', 'Corrected by S3'])
    expect(image).toContain(text);
});
