import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toSpecs, WIDTHS } from '../../../src/chart/spec/index.ts';
import { drawChart } from '../../../src/render/chart/index.ts';
import { drawnItems, lines, mark, planOf, rows } from './support.ts';

const name = fc.constantFrom(
  'qk',
  'fused_attention_output_projection_fp8_with_bias_and_residual_epilogue_variant_'.repeat(2),
  '融合注意力输出投影内核，带偏置和残差的尾声变体，第二次测量的结果',
  'all streams live, one barrier, scoped to the kernels that we own',
  'two tiles, packed once a call',
  'WWWWWWWWWWWWWWWWWWWW',
);
const anyMark = fc
  .tuple(
    fc.constantFrom(0, 0.0004, 1.5, 1.52, -3.2, 870, 12_345_678_901),
    fc.constantFrom('solid', 'solid', 'solid', 'hollow', 'void', 'reference'),
    fc.option(fc.oneof(fc.constant('−12.5% · better'), name), { freq: 2 }),
    fc.boolean(),
  )
  .map(([value, style, text, hasRange]) =>
    mark(value, { style, remark: text && { text, tone: 'better' }, whisker: hasRange ? [value - 1, value + 2] : null }),
  );
const named = (names, values) => Object.fromEntries(names.map((text, at) => [text && `${text} ${at}`, values[at]]));
const some = (item, maxLength) => fc.array(item, { minLength: 1, maxLength });
const four = (item) => fc.array(item, { minLength: 4, maxLength: 4 });

const anyRows = fc
  .tuple(
    fc.constantFrom(
      ['bars', {}],
      ['dots', {}],
      ['dots', { origin: 0 }],
      ['dots', { axis: { scale: 'log', unit: 'ms' } }],
    ),
    fc.oneof(fc.constant(['']), some(name, 4)),
    some(fc.tuple(name, four(fc.oneof({ arbitrary: anyMark, weight: 6 }, name))), 8),
  )
  .map(([[shape, rest], series, groups]) =>
    rows(
      shape,
      named(
        groups.map(([label]) => label),
        groups.map(([, marks]) => named(series, marks)),
      ),
      rest,
    ),
  );
const anyLines = fc
  .tuple(some(name, 4), four(four(anyMark)), some(name, 2))
  .map(([names, marks, notes]) =>
    lines(named(names, marks), { notes, axis: { scale: 'linear', unit: 'tokens a second' } }),
  );

const touch = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
const squeezed = (text) => text.replaceAll(' ', '');

test('whatever the names and values, a chart keeps its width, every name is whole, and no text overlaps', async () => {
  for (const figure of fc.sample(fc.oneof(anyRows, anyRows, anyLines), { seed: 4, numRuns: 90 })) {
    for (const [size, spec] of Object.entries(toSpecs(planOf(figure))).filter(([, one]) => one)) {
      const texts = (await drawnItems(spec)).filter(({ text }) => text);
      const touching = texts.flatMap((a, at) =>
        texts.slice(0, at).flatMap((b) => (touch(a, b) ? `${a.text} | ${b.text}` : [])),
      );
      const all = squeezed(texts.map(({ text }) => text).join(''));
      const names = (figure.series ?? figure.groups.flatMap((group) => [group, ...group.entries])).map(
        ({ label }) => label,
      );
      expect({ touching, cut: names.filter((one) => !all.includes(squeezed(one))) }).toEqual({ touching: [], cut: [] });
      expect((await drawChart(spec)).drawing.width).toBeLessThanOrEqual(WIDTHS[size] + 4);
    }
  }
}, 60_000);

const ticksOf = async (figure) =>
  (await drawnItems(toSpecs(planOf(figure)).narrow)).flatMap(({ role, text }) =>
    role === 'axis-label' && /\d/.test(text) ? text : [],
  );
const dotsAt = (values, rest) => rows('dots', { a: { '': mark(values[0]) }, b: { '': mark(values[1]) } }, rest);

test.each([
  [[0, 213_732], {}, ['0', '50k', '100k', '150k', '200k']],
  [[0.3, 15_000], { axis: { scale: 'log', unit: null } }, ['1', '10', '100', '1k', '10k']],
  [[-12, 6], { axis: { scale: 'linear', unit: '%' }, origin: 0 }, ['−10%', '−5%', '0%', '+5%']],
])('ticks over %j', async (values, rest, texts) => {
  expect(await ticksOf(dotsAt(values, rest))).toEqual(texts);
});

test('ticks differ, and have at most four digits, however large, small or close the values', async () => {
  for (const power of [-7, -3, -2, -1, 0, 3, 4, 7, 13])
    for (const factor of [1.0001, 1.03, 1.5, 40])
      for (const scale of ['linear', 'log']) {
        const low = 1.044 * 10 ** power;
        const ticks = await ticksOf(dotsAt([low, low * factor], { axis: { scale, unit: null } }));
        expect(ticks.filter((tick) => tick.replace(/e.*|\D/g, '').length > 4)).toEqual([]);
        expect(new Set(ticks).size, `${scale} ${low} ${factor}: ${ticks}`).toBe(Math.max(2, ticks.length));
      }
}, 60_000);

test('only a lone chart that is short of room gets a wide spec', () => {
  const long = rows('bars', { 'all streams live, one barrier, scoped to ours': { '': mark(1) }, b: { '': mark(2) } });
  const short = rows('bars', { a: { '': mark(1) }, b: { '': mark(2) } });
  expect(toSpecs(planOf(long)).wide.width).toBeGreaterThan(toSpecs(planOf(long)).narrow.width);
  expect(toSpecs(planOf(long), { siblings: [short] }).wide).toBeNull();
  expect(toSpecs(planOf(short)).wide).toBeNull();
});

test('siblings with one axis draw a value at one length', async () => {
  const axis = { scale: 'linear', unit: 'ms', reach: [90] };
  const figures = ['a', 'a much longer name'].map((label) => rows('bars', { [label]: { '': mark(40) } }, { axis }));
  const lengths = [];
  for (const figure of figures) {
    const items = await drawnItems(
      toSpecs(planOf(figure), { siblings: figures.filter((one) => one !== figure) }).narrow,
    );
    lengths.push(items.find(({ marktype }) => marktype === 'rect').right);
  }
  expect(lengths[0]).toBe(lengths[1]);
});
