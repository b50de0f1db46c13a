import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findAnswers } from '../../src/render/answers/find.ts';
import { indexAnswers } from '../../src/render/answers/index.ts';
import { cyclebook } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { loadFiles } from '../support/notebook.ts';

const note = (number, title, text) => `# S${number}: ${title}\n\n- Date: 2026-03-${number}\n- Machine: M1\n\n${text}\n`;
const decisions = (...rows) =>
  `## Decisions\n\n| Idea | Verdict | Why |\n|-|-|-|\n${rows.map((row) => `| ${row} |\n`).join('')}`;

const NOTES = {
  's11.md': note(
    11,
    'Panels',
    `**The ceiling is 1,732.6 GFLOP/s.**\n\nBlocking was next.\n\n${decisions('The KP nest | rejected | It is 3.1× slower')}`,
  ),
  's12.md': note(12, 'Packing', '**Packing once takes gemm from 41.2 ms to 30.5 ms.**\n\nThe noise floor is 4%.'),
  's13.md': note(
    13,
    'Reruns',
    `S11's 1733 ceiling is retracted.\n\n${decisions(
      'Rename the flag | rejected | The old name is clearer',
      'KP blocking by default | rejected | Threads lose 25.5%',
      'Wider loads | kept | They gain 7.5%',
      'Aim at 1,732.6 GFLOP/s | deferred | No time',
    )}`,
  ),
  'secret.md': `---\ndraft: true\n---\n${note(14, 'KP again', decisions('KP blocking twice | rejected | It loses 9%'))}`,
};
const answersOf = async (files) => indexAnswers((await loadFiles(files)).notebook, (text) => text);
const part = (brief, title) =>
  brief
    .split('## ')
    .find((text) => text.startsWith(title))
    .trim()
    .split('\n')
    .slice(2);

describe('the brief', () => {
  test('gives what stands, the noise, what is retracted and what failed, each with its line', async () => {
    const { brief } = await answersOf(NOTES);
    expect(part(brief, 'Standing').join()).toMatch(/41\.2 → 30\.5 ms \(−26\.0%, better\)\. s12\.md:6/);
    expect(part(brief, 'Standing').join()).not.toContain('1,732.6');
    expect(part(brief, 'Noise')).toEqual(['- 4% (M1): “The noise floor is 4%.” s12.md:8']);
    expect(part(brief, 'Retracted')).toEqual([expect.stringMatching(/Retracted: 1,732\.6 GFLOP\/s.* s13\.md:6$/)]);
    expect(part(brief, 'Rejected')).toEqual([
      '- KP blocking by default. Threads lose 25.5%. s13.md:13',
      '- The KP nest. It is 3.1× slower. s11.md:14',
      '- Rename the flag. The old name is clearer. s13.md:12',
    ]);
  });

  test('does not give a step that a track has passed as standing, though a later note tells it again', async () => {
    const step = (number, change) => note(number, 'Tuning', `**Image resize fell from ${change} ms.**`);
    const { brief } = await answersOf({
      'a.md': step(11, '90.123 to 70.345'),
      'b.md': step(12, '70.345 to 60.567'),
      'c.md': step(13, '90.12 to 70.35'),
    });
    expect(part(brief, 'Standing')).toEqual(['- Image resize · time (M1): 60.567 ms (S12). b.md:6']);
  });

  test('keeps to its bytes in any script, and counts the rest', async () => {
    const rows = Array.from(
      { length: 90 },
      (_, at) => `想法${at}号 ${'缓存'.repeat(40)} | rejected | 慢了 ${at}.5% ${'吞吐'.repeat(90)}`,
    );
    const { brief } = await answersOf({ 'a.md': note(11, 'Many', decisions(...rows)) });
    const lines = part(brief, 'Rejected');
    expect(Buffer.byteLength(brief)).toBeLessThanOrEqual(5700);
    expect(lines.at(-1)).toBe(`- … and ${91 - lines.length} more`);
  });
});

test.each([
  ['KP blocking', ['s11.md:14 attempt', 's13.md:13 attempt']],
  ['kp -nest', ['s13.md:13 attempt']],
  ['packed gemm', ['s12.md:6 result']],
  ['KP packing', []],
  ['732', []],
])('find %s', async (query, expected) => {
  const found = findAnswers(await answersOf(NOTES), query);
  expect(found.map(({ path, line, kind }) => `${path}:${line} ${kind}`)).toEqual(expected);
});

test('find says of a retracted figure that it is, wherever it stands', async () => {
  const found = findAnswers(await answersOf(NOTES), '1732.6');
  expect(found.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['result', 'correction', 'attempt']));
  for (const answer of found) expect(JSON.stringify(answer)).toMatch(/retracted/i);
});

test('the commands follow an edit through the cache, and print nothing that a terminal obeys', async () => {
  const cwd = folderWith(Object.fromEntries(Object.entries(NOTES).map(([path, text]) => [`content/${path}`, text])));
  const run = (...args) => cyclebook([...args, '--cache', join(cwd, 'cache')], { cwd });
  const first = await run('brief');
  expect(first).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('relative to content/') });
  expect((await run('find', 'KP', 'blocking')).stdout).toContain(
    '2026-03-11 · S11 · M1 · discarded · content/s11.md:14',
  );

  writeFileSync(
    join(cwd, 'content/s15.md'),
    note(15, 'More', decisions('KP \u009b2J ##[error]x | rejected | It loses 2%')),
  );
  const [brief, json] = [await run('brief'), await run('find', 'KP', '--format', 'json')];
  expect(brief.stdout).toContain('s15.md:10');
  expect(JSON.parse(json.stdout).at(-1)).toMatchObject({ path: 's15.md', stance: 'discarded', session: 'S15' });
  expect(brief.stdout + json.stdout).not.toMatch(/\u009b|##\[|secret/);
  expect(await run('find', '?')).toMatchObject({ code: 2, stderr: expect.stringContaining('Give a word') });
});

test('find lists a session of one idea once', async () => {
  const text = note(11, 'Prefetch', '**Gemm went from 12.47 to 13.05 ms.**\n\nVerdict: discarded. It only adds loads.');
  expect(findAnswers(await answersOf({ 'a.md': text }), 'prefetch')).toMatchObject([
    { kind: 'attempt', stance: 'discarded', result: expect.stringContaining('12.47 → 13.05 ms') },
  ]);
});
