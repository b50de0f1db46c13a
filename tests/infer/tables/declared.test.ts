import { describe, expect, test } from 'vitest';
import { brief, pairsOf, readNote, readText, rowOf, table } from './support.ts';

const bare = table('case | A | B2', 'a | 12.5 | 20.5', 'b | 31.5 | 44.5');
const timed = table('case | ms', 'a | 12.5', 'b | 31.5');
const hinted = (hint: string, text = bare) => `<!-- cyclebook: { ${hint} } -->\n${text}`;
const inConfig = (...entries) => ({
  hints: entries.map((entry, index) => ({ entry, place: { path: 'cyclebook.yaml', line: index + 2 } })),
});
const sessionOn = (line: number, ...names: string[]) => ({ line, machines: names.map((value) => ({ value })) });

describe('hints', () => {
  test('a unit goes over the text, in the spelling of the export', async () => {
    const [first] = (await readText(`Times in ms.\n\n${hinted('unit: GFLOPS')}`)).observations;
    expect([brief(first), first.unitSource]).toEqual(['12.5 GFLOP/s ↑', 'hint']);
  });

  test('a direction goes over the only metric, and among several to those with none', async () => {
    expect(rowOf(await readText(hinted('better: higher', timed)))).toEqual(['12.5 ms ↑']);
    expect(rowOf(await readText(hinted('better: higher', table('case | ms | grade', 'a | 1.5 | 2.5'))))).toEqual([
      '1.5 ms ↓',
      '2.5 ↑',
    ]);
  });

  test('a baseline is the before of every other column or row', async () => {
    expect(pairsOf(await readText(hinted('baseline: B2')))).toEqual([
      [20.5, 12.5],
      [44.5, 31.5],
    ]);
    const byRow = await readText(hinted('baseline: b'));
    expect([pairsOf(byRow), byRow.rows[1].role]).toEqual([
      [
        [31.5, 12.5],
        [44.5, 20.5],
      ],
      'baseline',
    ]);
  });

  test('a peak with no unit is in the unit of the table', async () => {
    expect((await readText(hinted('unit: GB/s, peak: 50'))).peak).toMatchObject({ value: 50, unit: 'GB/s' });
  });

  test("the note's hint goes over the config's, key by key", async () => {
    const found = await readText(
      `## Runs\n\n${hinted('unit: ms')}`,
      inConfig({ at: 'note.md#runs', unit: 's', title: 'Runs' }),
    );
    expect(found.hint).toEqual({ unit: 'ms', title: 'Runs' });
  });

  test.each([
    [{ at: 'note.md' }, ['ms', 'ms', 'ms']],
    [{ at: 'note.md', table: 3 }, [null, null, 'ms']],
    [{ at: 'note.md#one' }, ['ms', 'ms', null]],
    [{ at: 'note.md#one', table: 2 }, [null, 'ms', null]],
    [{ at: 'note.md#one-table-2' }, [null, 'ms', null]],
  ])('the config points at %j', async (pointer, units) => {
    const { tables, diagnostics } = await readNote(
      `## One\n\n${bare}\n${bare}\n## Two\n\n${bare}`,
      inConfig({ ...pointer, unit: 'ms' }),
    );
    expect([tables.map(({ hint }) => hint.unit ?? null), diagnostics]).toEqual([units, []]);
  });

  test.each([
    [{ at: 'note.md#gone' }, /no table at "note.md#gone".*"#one-table-1"/],
    [{ at: 'note.md#one', table: 2 }, /no table 2 at/],
    [{ at: 'note.md', baseline: 'z' }, /baseline "z".*"ms", "a", "b"/],
    [{ at: 'note.md', peak: '2 GB/s' }, /converts to the unit of the peak/],
    [{ at: 'note.md', peak: 'lots' }, /not a positive quantity/],
    [{ at: 'note.md', noise: '3 ms' }, /not a percentage/],
  ])('%j is reported at its line', async (entry, message) => {
    const { diagnostics } = await readNote(`## One\n\n${timed}`, inConfig(entry));
    expect(diagnostics).toMatchObject([
      { rule: 'hint', path: 'cyclebook.yaml', line: 2, message: expect.stringMatching(message) },
    ]);
  });
});

describe('noise', () => {
  test.each([
    ['Timings move ±3% run to run.', 0.03],
    ['The noise floor is 6%.', 0.06],
    ['That is under the 1.5% noise floor.', 0.015],
    ['Run-to-run variation: ~2%.', 0.02],
    ['Acceptance: a repeatable >2% kernel improvement.', 0.02],
    ['Anything under 4% here is noise.', 0.04],
    ['That is inside the ~3.5% placement band.', 0.035],
    ['Bruit de mesure : 2 %.', 0.02],
    ['噪声约3%。', 0.03],
    ['It gained 0.5%, within run-to-run noise.', null],
    ['A 12% gain, far above the noise.', null],
    ['Contention gave a 70% noise floor.', null],
    ['The noise floor is 6% on one box and the noise floor is 1% on the other.', null],
  ])('%s', async (sentence, value) => {
    expect((await readText(`${sentence}\n\n## Runs\n\n${timed}`)).noise).toEqual(value && { value, source: 'text' });
  });

  test('a hint goes over the text, and the text over the machine', async () => {
    const noiseOf = async (text) =>
      (await readText(text, { machines: { box: { aliases: [], noise: '9%' } } }, [sessionOn(1, 'box')])).noise;
    expect(await noiseOf(timed)).toEqual({ value: 0.09, source: 'config' });
    expect(await noiseOf(`Noise floor 6%.\n\n${timed}`)).toEqual({ value: 0.06, source: 'text' });
    expect(await noiseOf(`Noise floor 6%.\n\n${hinted('noise: ±2%', timed)}`)).toEqual({ value: 0.02, source: 'hint' });
  });

  test("one session's noise is not the next one's", async () => {
    const { tables } = await readNote(`# A\n\nNoise floor 6%.\n\n${timed}\n# B\n\n${timed}`, {}, [
      sessionOn(1),
      sessionOn(10),
    ]);
    expect(tables.map(({ noise }) => noise?.value)).toEqual([0.06, undefined]);
  });

  test.each([
    ['The two binaries are identical.', 'noise'],
    ['This is run 2 vs run 1 at the same `9c1d2e4` commit.', 'noise'],
    ['This is run 2 vs run 1 on the same machine.', null],
    ['The flag is off, then on, at the same commit.', null],
    ['All deltas are within noise.', 'noise'],
    ['All deltas are within noise except the last.', null],
  ])('below a table: %s', async (sentence, verdict) =>
    expect((await readText(`${timed}\n${sentence}`)).rows[0].verdict).toBe(verdict),
  );
});

describe('machines', () => {
  const machines = { 'M4 Pro': { aliases: ['laptop'], clock: '4.5 GHz' } };

  test.each([
    [timed, ['M4 Pro'], 'M4 Pro', 4.5e9],
    [timed, ['M4 Pro', 'RTX 4090'], null, null],
    [`## On the RTX 4090\n\n### Small\n\n${timed}`, ['M4 Pro'], 'RTX 4090', null],
    [`## Against the RTX 4090\n\n${timed}`, ['M4 Pro'], 'M4 Pro', 4.5e9],
    [`## On the RTX 4090\n\n${hinted('machine: laptop', timed)}`, [], 'M4 Pro', 4.5e9],
  ])('%j in a session on %j', async (text, names, machine, clock) => {
    expect(await readText(text, { machines }, [sessionOn(1, ...names)])).toMatchObject({ machine, clock });
  });

  test('a table of several machines has them by row or column, and none of its own', async () => {
    const byRow = await readText(table('machine | ms', 'laptop | 1.5', 'rack-2 | 2.5'), { machines }, [
      sessionOn(1, 'M4 Pro'),
    ]);
    expect([byRow.machine, ...byRow.rows.map(({ machine }) => machine)]).toEqual([null, 'M4 Pro', 'rack-2']);
    const byColumn = await readText(table('case | A100 | H100', 'a | 1.5 | 2.5'));
    expect(byColumn.columns.map(({ machine }) => machine)).toEqual([null, 'A100', 'H100']);
  });
});
