import { describe, expect, test } from 'vitest';
import { flagRetracted } from '../../src/text/retracted.ts';
import { loadFiles } from '../support/notebook.ts';

const S11 = `# S11 (2026-03-01)

| Loads | GFLOP/s | Gain |
|-|-|-|
| none | 2,310.5 | 1.25× |
| four | 1,732.6 | 1.25× |
| eight | 1,407.3 | 1.61× |

The ceiling is 1733 GFLOP/s, and the vendor's library reaches 1,512 GFLOP/s.
`;
const load = async (said, others = {}) =>
  (await loadFiles({ 'a.md': S11, 'b.md': `# S12 (2026-03-02)\n\n## Rerun\n\n${said}`, ...others })).notebook;
const marks = (note) => note.retracted.filter(({ isSure }) => isSure).map(({ line, text }) => `${line}: ${text}`);
const voids = ({ tables }) =>
  tables.flatMap(({ observations }) => observations.filter((one) => one.void).map(({ text }) => text));

describe('a sentence retracts', () => {
  test.each([
    "S11's 1733 ceiling is retracted.",
    "S11's ceiling (1,732.6 GFLOP/s) was withdrawn: a rerun reads 2,310.5.",
    "This retracts S11's 1,732.6 GFLOP/s, since 1,407.3 came back.",
    'The 1,732.6 GFLOP/s of S11 is retracted.',
    "S11's 1733 GFLOP/s against 1,512 is retracted.",
    "| Item | State |\n|-|-|\n| S11's 1733 ceiling | Retracted. It reads 2,310.5 |",
  ])('the figure that it names: %s', async (said) => {
    const { notes, corrections } = await load(said);
    expect(corrections).toMatchObject([{ source: 'quoted', values: ['1,732.6 GFLOP/s'] }]);
    expect(marks(notes.get('a.md'))).toEqual(['6: 1,732.6', '9: 1733 GFLOP/s']);
    expect(voids(notes.get('a.md'))).toEqual(['1,732.6']);
  });

  test.each([
    "S11's explanation of 1,732.6 is retracted.",
    "S11's lead over 1,512 GFLOP/s is retracted.",
    "S11's 1,407.3 → 1,732.6 is retracted.",
    "S11's 1,732.6 is not retracted.",
    "S11's 1,732.6 should be retracted.",
    "S11's 1,732.6 is superseded.",
    "Corrects how S11's 1,732.6 is read.",
    "S11's 9,876.5 is retracted.",
    "S11's 1.25× is retracted.",
    "S11's ceiling is retracted, and 1,732.6 stands.",
  ])('no figure: %s', async (said) => {
    const { notes } = await load(said);
    expect([...marks(notes.get('a.md')), ...voids(notes.get('a.md'))]).toEqual([]);
  });
});

describe('another note', () => {
  const other = async (text, title = 'S13 (2026-03-03)') =>
    await load("S11's 1733 ceiling is retracted.", { 'c.md': `# ${title}\n\n${text}` });

  test.each([
    ['We aim at 1,732.6.', ['3: 1,732.6']],
    ['We aim at 1733 GFLOP/s.', ['3: 1733 GFLOP/s']],
    ['S11 gave 1733.', ['3: 1733']],
    ['It has 1733 tiles, and takes 1,732.6 ms.', []],
    ['| Kernel | GFLOP/s |\n|-|-|\n| conv | 1733 |', []],
  ])('that says %j is marked at %j', async (text, expected) => {
    expect(marks((await other(text)).notes.get('c.md'))).toEqual(expected);
  });

  test('has the cell void that quotes it, and no verdict on it', async () => {
    const { notes } = await other(
      '| Kernel | Before (GFLOP/s) | After (GFLOP/s) |\n|-|-|-|\n| gemm | 1,732.6 | 2,105.0 |',
    );
    expect(voids(notes.get('c.md'))).toEqual(['1,732.6']);
    expect(notes.get('c.md').tables[0].comparisons[0].verdict.rule).toBe('void');
  });

  test.each([
    ['12.40 MHz', 'It closes at 12.40 MHz.'],
    ['32769', 'The prompt has 32769 of them.'],
  ])('may have a %s of its own', async (value, text) => {
    const { notebook } = await loadFiles({
      'a.md': `# S11\n\nIt gave ${value}.`,
      'c.md': `# S13\n\n${text}`,
      'cyclebook.yaml': `corrections: [{ in: S11, values: ["${value}"] }]`,
    });
    expect(notebook.notes.get('c.md').retracted).toMatchObject([{ isSure: false }]);
  });

  test('that came before is not marked', async () => {
    expect(marks((await other('It reads 1,732.6 GFLOP/s.', 'S9 (2026-02-01)')).notes.get('c.md'))).toEqual([]);
  });

  test('has it flagged in the summary that the indexes show', async () => {
    const { sessions } = await other('**We aim at 1733 GFLOP/s on all sizes.**');
    expect(sessions[0].summary).toContain('1733 GFLOP/s [retracted] on');
  });

  test('has the figure flagged in an excerpt of those lines alone', async () => {
    const note = (await other('We aim at 1733 GFLOP/s.')).notes.get('c.md');
    expect(flagRetracted('1733 GFLOP/s, not 21733', note, 3, 3)).toBe('1733 GFLOP/s [retracted], not 21733');
    expect(flagRetracted('1733 tiles', note, 4, 9)).toBe('1733 tiles');
  });

  test.each([
    "Retracted by S12: S11's ceiling.",
    '> Retracted in S12: the ceiling of S11.',
    'The 1,732.6 figure was retracted by S12.',
    "S11's 1733 ceiling was retracted.",
  ])('that only reports it neither is corrected nor corrects: %s', async (text) => {
    const { corrections } = await other(text, 'Kernel ideas (2026-03-02)');
    expect(corrections.filter(({ of }) => of.path === 'c.md')).toEqual([]);
    expect((await other(text)).corrections).toMatchObject([{ of: { label: 'S11' }, by: { label: 'S12' } }]);
  });
});

describe('a run of figures', () => {
  const table = (unit, ours, theirs) =>
    `| N | Ours (${unit}) | Vendor (${unit}) |\n|-|-|-|\n${ours.map((value, at) => `| ${512 << at} | ${value} | ${theirs[at]} |\n`).join('')}`;
  const VENDOR = ['0.1712', '1.3051', '10.447'];
  const copies = async (theirs, unit = 'ms') => {
    const { notebook } = await loadFiles({
      'a.md': `# S1 (2026-03-01)\n\n${table(unit, ['2.2013', '17.845', '151.32'], VENDOR)}`,
      'b.md': `# S2 (2026-03-02)\n\n${table(unit, ['0.7713', '5.4416', '41.078'], theirs)}`,
    });
    return [...notebook.notes.values()].flatMap(({ path, copies: found }) => found.map((copy) => ({ path, ...copy })));
  };

  test('that an earlier session has digit for digit is its copy', async () => {
    expect(await copies(VENDOR)).toMatchObject([{ path: 'b.md', observations: [1, 3, 5], from: { label: 'S1' } }]);
  });

  test('is none when it was measured again, or is of a kind that comes out the same', async () => {
    expect(await copies(['0.1712', '1.3049', '10.447'])).toEqual([]);
    expect(await copies(VENDOR, 'MiB')).toEqual([]);
  });
});
