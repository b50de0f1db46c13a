import { beforeAll, expect, test } from 'vitest';
import { figureData } from '../../src/pages/figures.ts';
import { trackConfig } from '../../src/theme/finder/rule.ts';
import { select, valueIn } from '../../src/theme/finder/select.ts';
import { loadFiles } from '../support/notebook.ts';
import { NOTES } from './figures.ts';

let data;
beforeAll(async () => (data = figureData((await loadFiles(NOTES)).notebook)));

const ask = (q, machine = 'M1', unit = '') => select(data, null, { q, machine, unit });
const valuesOf = ({ machine, axis }) => machine.found.map((found) => valueIn(found, axis));

test.each([
  ['1024 f32 one-thread matmul', [19.71, 1.297, 17.96, 1.301, 5.41]],
  ['1024 float32 1t -vendor', [19.71, 17.96, 5.41]],
  ['1024 f64 vendor', [2.611, 2.623]],
  ['1024 threaded', [2.237]],
])('%s gives its figures by date, in one unit', (q, values) => {
  expect(valuesOf(ask(q))).toEqual(values);
});

test('cycles lead, and each machine has an axis of its own', () => {
  expect(ask('1024 f32', '').unit.name).toBe('Cycles, cycles');
  expect(ask('1024 f32', '', 'time').machines.map(({ name }) => name)).toEqual(['M1', 'RTX 4090']);
  expect(valuesOf(ask('1024 f32', 'RTX 4090', 'time'))).toEqual([0.412, 0.398]);
  expect(ask('1024 conv')).toBeNull();
});

test('figures that may be of either machine share no axis', async () => {
  const { notebook } = await loadFiles({
    ...NOTES,
    'x.md': '# S16\n\n| Kernel | ms |\n|-|-|\n| fir | 3.12 |\n| iir | 4.05 |',
  });
  expect(select(figureData(notebook), null, { q: 'fir', machine: '', unit: '' }).undrawn).toMatch(/several machines/);
});

test.each(['1024 f32 1t -vendor', '1024 f64 vendor', '512 ours 1t'])(
  'the rules for %s select those figures',
  async (q) => {
    const selection = ask(q);
    const { yaml, left } = trackConfig(q, 'M1', selection.machine.found, data.groups);
    const { notebook, diagnostics } = await loadFiles({ ...NOTES, 'cyclebook.yaml': yaml });
    const { points } = notebook.tracks.find(({ name }) => name === q);
    expect([left, diagnostics]).toEqual([0, []]);
    expect(points.map(({ value }) => value.value)).toEqual(valuesOf(selection));
  },
);

test('a rule that sessions share is left open for future ones, unless it fits another figure', async () => {
  const note = (day, machine, time) =>
    `# S${day} (2026-03-${day})\n\n- Machine: ${machine}\n\n| Kernel | ms |\n|-|-|\n| fir | ${time} |\n| iir | 9.${day} |`;
  const rulesOf = async (files) => {
    const own = figureData((await loadFiles(files)).notebook);
    const { machine } = select(own, null, { q: 'fir', machine: 'M1', unit: '' });
    return trackConfig('fir', null, machine.found, own.groups).yaml.split('match:')[1].trim();
  };
  const files = { 'a.md': note(11, 'M1', 3.12), 'b.md': note(12, 'M1', 2.87) };
  expect(await rulesOf(files)).toBe('- { row: fir, column: ms }');
  expect(await rulesOf({ ...files, 'c.md': note(13, 'RTX 4090', 0.31) })).toBe(
    '- { notes: [a.md, b.md], row: fir, column: ms }',
  );
});
