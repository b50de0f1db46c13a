import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { planCharts } from '../src/chart/index.ts';
import { TABLE_FORMS } from '../src/model/forms.ts';
import { loadNotebook } from '../src/pipeline/load.ts';

let notebook, diagnostics;
beforeAll(async () => {
  ({ notebook, diagnostics } = await loadNotebook({ dir: fileURLToPath(new URL('../content', import.meta.url)) }));
});

test('the sample notebook is read without a finding', () => {
  // Two of its notes are undated, which a shallow clone is told about.
  expect(diagnostics.filter(({ rule }) => rule !== 'shallow-clone')).toEqual([]);
});

test('it shows every form of chart', () => {
  const forms = [...notebook.notes.values()].flatMap(({ tables }) =>
    planCharts(tables).charts.map(({ plan }) => plan.form),
  );
  expect(new Set(forms)).toEqual(new Set(TABLE_FORMS));
});

test('its scoreboard has a track by rule, with a rival and a peak, and one that was found', () => {
  const [first] = notebook.tracks;
  expect(first.points.map(({ value }) => value.value)).toEqual([151.24, 79.1425, 56.7021, 38.583]);
  expect([first.rivals[0].lead.ratio, first.peak.share]).toEqual([expect.closeTo(1.139), expect.closeTo(0.869)]);
  const found = notebook.tracks.find(({ source }) => source === 'chain');
  expect([found.name, found.points.length, found.points.filter(({ discarded }) => discarded).length]).toEqual([
    'Qwen generate · throughput',
    12,
    2,
  ]);
});

test('it has a cycle track, a utilization index, a retraction and two negative results', () => {
  expect(notebook.tracks.filter(({ unit, points }) => unit === 'cycles' && points.length > 1)).toHaveLength(1);
  expect(notebook.metrics.slice(0, 2).map(({ metric }) => metric)).toEqual(['cycles', 'utilization']);
  expect(notebook.corrections).toMatchObject([{ of: { label: 'S42' }, by: { label: 'S43' }, values: ['1864.2'] }]);
  expect(notebook.outcomes.find(({ outcome }) => outcome === 'negative').sessions).toHaveLength(2);
});
