import { describe, expect, test } from 'vitest';
import { loadFiles } from '../support/notebook.ts';

const load = async (text, more = {}) => (await loadFiles({ 'a.md': text, ...more })).notebook;
const register = async (text, more?) => (await load(text, more)).decisions;
const table = (header, ...rows) =>
  [header, header.replace(/[^|]+/g, '---'), ...rows].map((row) => `|${row}|`).join('\n');

describe('an attempt', () => {
  test.each([
    ['### Trial 7: wider loads (dropped)', [['Trial 7: wider loads', 'discarded']]],
    ['### Prefetch — tested & REVERTED', [['Prefetch', 'discarded']]],
    ['### 4. Panels: built, swept, and not enabled', [['Panels', 'discarded']]],
    ['### Rejected: a second buffer', [['a second buffer', 'discarded']]],
    ['### Huge pages (adopted; default on Linux)', [['Huge pages', 'kept']]],
    ['### Old profiles (kept for reference)', []],
    ['### Why requests are rejected', []],
    ['### Keep gate', []],
    ['### Pinning\n\nIt was tried.\n\n**Rejected.** It costs more than it saves.', [['Pinning', 'discarded']]],
    ['### Pinning\n\n**Rejected inputs** are counted.', []],
    ['### Pinning\n\nVerdict: NO-CODE REJECTED, score 0.', [['Pinning', 'discarded']]],
    ['### Pinning: unchanged, and promoted to the summary', []],
    ['### Landed (this round)', []],
    ['### Deferred — tracked in the backlog', []],
    ['### Pinning\n\nVerdict: REJECTED-RESTORED.', [['Pinning', 'discarded']]],
    ['### Pinning\n\nVerdict: NOT REJECTED.', [['Pinning', null]]],
    ['### Pinning\n\nVerdict: Loss, reverted.', [['Pinning', 'discarded']]],
    ['### Pinning\n\n#### Decision\n\nStatus: **rejected**.', [['Pinning', 'discarded']]],
    ['### Empty keys\n\nDecision: rejected by the parser', [['Empty keys', null]]],
    [table('Size|Speedup|Status', '1 KB|0.8×|slower', '8 KB|0.9×|slower', '1 MB|1.9×|Production'), []],
    [table('Week|Decision', '1|Go on with the port?'), []],
    ['### Pinning\n\n- **Evidence:** none.\n- **Final disposition:** Rejected.', [['Pinning', 'discarded']]],
    ['### Pinning\n\n#### Result\n\nStatus: deferred', [['Pinning', 'deferred']]],
    ['### Pinning (dropped)\n\nVerdict: reverted.', [['Pinning', 'discarded']]],
    ['### Pinning\n\nStatus: green', []],
    ['### Pinning\n\nVerdict: keep | discard', []],
    [
      '## Log\n\n- Change: Pad rows.\n- Decision: Kept.\n- Change: Sort keys.\n- Decision: Reverted.',
      [
        ['Pad rows.', 'kept'],
        ['Sort keys.', 'discarded'],
      ],
    ],
    ['Status: Accepted · 2026-03-01 · Built, measured on two boards, and DECLINED.', [['Tuning', 'discarded']]],
    ['Status: Accepted (the mechanism is deferred, not declined)', [['Tuning', 'deferred']]],
    ['Status: Accepted', []],
    ['## Decision\n\nA misaligned load is rejected.', [['Tuning', null]]],
    [
      "## What didn't work\n\n- **Pooling**: lock traffic.\n- **Arenas**: no gain.",
      [
        ['Pooling', 'discarded'],
        ['Arenas', 'discarded'],
      ],
    ],
    [
      table('Date|Change|Outcome', '2026-03-01|Pad rows|Kept', '2026-03-02|Sort keys|Reverted'),
      [
        ['Pad rows', 'kept'],
        ['Sort keys', 'discarded'],
      ],
    ],
    [
      table('Claim|Verdict', 'Loads stall|confirmed', 'Old peak|retracted', 'Deep panels|ships off'),
      [['Deep panels', 'discarded']],
    ],
    [table('Input|Result', 'empty file|rejected', 'huge file|rejected'), []],
    [table('Idea|Verdict', 'Oversubscribe|rejected, then accepted'), [['Oversubscribe', null]]],
  ])('%j', async (text, expected) => {
    expect((await register(`# Tuning\n\n${text}`)).map(({ subject, stance }) => [subject, stance])).toEqual(expected);
  });

  test('has the change, the reason and the machine of its own section', async () => {
    const text = `# Tuning\n\nGPU: H100\n\n## Pad rows (kept)\n\nBanks no longer clash.\n\nDecode 9.50 → 7.25 ms.\n\n## Sort keys (reverted)\n\nOn the A100 it went 7.25 → 8.75 ms.`;
    expect(await register(text)).toMatchObject([
      { reason: 'Banks no longer clash.', machine: 'H100', result: { before: { value: 9.5 }, value: { value: 7.25 } } },
      { machine: 'A100', result: { value: { value: 8.75 }, change: { verdict: 'worse' } } },
    ]);
  });

  test('has the figures of its verdict', async () => {
    const [{ result }] = await register(table('Idea|Result', 'Unroll|Reverted (8.4 vs 9.6 ms; spills)'));
    expect(result).toMatchObject({ value: { value: 8.4, unit: 'ms' }, versus: { value: 9.6 }, before: null });
  });

  test("takes a side by the team's own words, which come first", async () => {
    const text = table('Idea|Status', 'Pad|In trunk since May', 'Sort|Parked');
    const config = 'verdicts:\n  kept: [In trunk]\n  discarded: [Parked]';
    expect((await register(text)).map(({ stance }) => stance)).toEqual(['deferred']);
    expect((await register(text, { 'cyclebook.yaml': config })).map(({ stance }) => stance)).toEqual([
      'kept',
      'discarded',
    ]);
  });

  test('carries only the corrections that concern it', async () => {
    const text = `# S1\n\n${table('Idea|Verdict|Why', 'Pad rows|kept|reaches 812.5 GB/s', 'Sort keys|rejected|slow', 'Deep panels|rejected|slow')}`;
    const config = 'corrections:\n  - { in: S1, values: ["812.5"] }\n  - { in: S1, why: deep panels were mistimed }';
    const entries = await register(text, { 'cyclebook.yaml': config });
    expect(entries.map(({ corrections }) => corrections.length)).toEqual([1, 0, 1]);
  });
});

describe('the outcome', () => {
  const trial = (name, verdict, change) => `## ${name} (${verdict})\n\nDecode ${change} ms.\n\n`;
  const kept =
    trial('Pad', 'kept', '9.5 → 8.1') + trial('Fuse', 'kept', '8.1 → 7.0') + trial('Pin', 'kept', '7.0 → 6.2');
  const reverted = trial('Sort', 'reverted', '6.2 → 7.4');
  const pairs = (...rows) => table('Kernel|Before (ms)|After (ms)', ...rows);

  test.each([
    ['three kept attempts and a revert', `# Tuning\n\n${kept}${reverted}`, 'mixed'],
    ['the same, under a title that names the revert', `# Sorting reverted\n\n${kept}${reverted}`, 'mixed'],
    ['kept attempts', `# Tuning\n\n${kept}`, 'improved'],
    ['a reverted attempt', `# Tuning\n\n${reverted}`, 'negative'],
    ['choices of design', `# Tuning\n\n${table('Decision|Verdict', 'Use tabs|kept', 'Rename|rejected')}`, 'unknown'],
    ['a gain', `# Tuning\n\n${pairs('gemm|9.5|7.5')}`, 'improved'],
    ['a loss', `# Tuning\n\n${pairs('gemm|7.5|9.5')}`, 'regressed'],
    [
      'many losses, none of them stressed',
      `# Tuning\n\n${pairs(...[1, 2, 3, 4, 5, 6, 7].map((size) => `k${size}|${size}.5|${size + 4}.5`))}`,
      'regressed',
    ],
    [
      'a gain, and a loss that is called noise',
      `# Tuning\n\n${table('Case|Before (ms)|After (ms)|Δ', 'gemm|9.5|7.5|−21%', 'conv|4.1|4.6|within noise')}`,
      'improved',
    ],
    [
      'gaps to a rival that closed',
      `# Tuning\n\n${table('N|Rival ahead', ...[1, 2, 3, 4, 5, 6, 7].map((size) => `k${size}|1${size}.5× → ${size}.17×`))}`,
      'unknown',
    ],
    ['a gain and a loss', `# Tuning\n\n${pairs('gemm|9.5|7.5', 'conv|4.1|5.2')}`, 'mixed'],
    ['a gain within the noise', `# Tuning\n\nThe noise floor is 10%.\n\n${pairs('gemm|9.5|8.9')}`, 'no-change'],
    ['a gain that the author turns down', `# Tuning\n\nStatus: reverted\n\n${pairs('gemm|9.5|7.5')}`, 'negative'],
  ])('of %s', async (_, text, outcome) => {
    expect((await load(text)).sessions[0].outcome).toBe(outcome);
  });

  test("of a bug's post-mortem is not negative", async () => {
    const { notebook } = await loadFiles({
      'errors/a.md': '# Pool starves\n\n## Root cause\n\nA lock.\n\n## Fix\n\nNo lock.',
    });
    expect(notebook.sessions[0].outcome).toBe('unknown');
  });

  test.each([
    ['## Decision\n\nReverted.', [{ rule: 'outcome', line: 2, message: expect.stringContaining('line 8') }]],
    ['## Decision\n\nTo come.', []],
  ])('that is declared pending above %j', async (body, expected) => {
    const { notebook, diagnostics } = await loadFiles({ 'a.md': `---\noutcome: pending\n---\n# Tuning\n\n${body}` });
    expect(diagnostics).toMatchObject(expected);
    expect(notebook.sessions[0].outcome).toBe('pending');
  });
});
