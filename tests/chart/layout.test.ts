import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toSpec } from '../../src/chart/spec/index.ts';
import { areaOf, overlap } from '../../src/chart/spec/place.ts';
import { formatTick, ticksOf } from '../../src/chart/spec/scale.ts';
import { drawChart } from '../../src/render/chart/index.ts';
import { loadFiles } from '../support/notebook.ts';
import { chartsOf, hint, table } from './support.ts';

const name = fc.constantFrom(
  'qk',
  'fused_attention_output_projection_fp8_with_bias_and_residual_epilogue_variant_'.repeat(3),
  '融合注意力输出投影内核，带偏置和残差的尾声变体，第二次测量的结果',
  'all streams live, one barrier, scoped to the kernels that we own',
  'WWWWWWWWWWWWWWWWWWWW',
);
const value = fc.constantFrom(
  '0',
  '0.0004',
  '1.5',
  '1.52',
  '-3.2',
  '870',
  '12,345,678,901',
  '—',
  '~~44~~',
  '9.1 ± 2.0',
  '<5',
);

const anyTable = fc
  .record({
    form: fc.constantFrom('', 'bars', 'before-after', 'ratio', 'scaling', 'range', 'breakdown'),
    unit: fc.constantFrom('ms', 'cycles', '%', 'x'),
    headers: fc.array(name, { minLength: 1, maxLength: 4 }),
    rows: fc.array(fc.tuple(name, fc.array(value, { minLength: 4, maxLength: 4 })), {
      minLength: 2,
      maxLength: 40,
      size: 'max',
    }),
  })
  .map(({ form, unit, headers, rows }) => {
    const body = rows.map(([label, cells], row) => [`${label} r${row}`, ...cells.slice(0, headers.length)].join(' | '));
    return hint(`${form && `chart: ${form}, `}unit: "${unit}"`) + table(['Kernel', ...headers].join(' | '), ...body);
  });

test('whatever the names and values, a chart draws, and no label is clipped or overlaps another', async () => {
  const { notebook } = await loadFiles({ 'a.md': fc.sample(anyTable, { seed: 4, numRuns: 60 }).join('\n') });
  const charts = chartsOf(notebook.notes.get('a.md'));
  expect(charts.length).toBeGreaterThan(40);
  for (const { plan } of charts) {
    const spec = toSpec(plan);
    const areas = spec.datasets.labels.map((label) => ({ text: label.text, ...areaOf(label) }));
    const clipped = areas.filter(
      ({ left, right, top, bottom }) => left < -0.1 || right > spec.width + 0.1 || top < 0 || bottom > spec.height,
    );
    const touching = areas.filter((area, index) => areas.slice(0, index).some((other) => overlap(area, other)));
    expect({ clipped, touching }).toEqual({ clipped: [], touching: [] });
    expect((await drawChart(spec)).svg).toContain('data-tip');
  }
});

test.each([
  ['linear', [0, 213_732], 4, ['0', '100k', '200k']],
  ['linear', [0.978, 1.022], 5, ['0.98', '0.99', '1', '1.01', '1.02']],
  ['linear', [-12, 6], 4, ['−10', '−5', '0', '5']],
  ['log', [0.3, 1500], 4, ['1', '10', '100', '1k']],
])('ticks of a %s axis over %j', (type, domain, most, texts) => {
  expect(ticksOf({ type, domain }, most).map((tick) => formatTick(tick, null))).toEqual(texts);
});
