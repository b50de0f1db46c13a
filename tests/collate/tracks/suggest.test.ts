import { expect, test } from 'vitest';
import { suggestText } from '../../../src/cli/suggest.ts';
import { loadFiles } from '../../support/notebook.ts';

const session = (day, text, machine = 'H100') => `---\ndate: 2026-03-0${day}\nmachine: ${machine}\n---\n\n${text}\n`;
const timed = (value) => `| Kernel | Time (ms) |\n|---|---|\n| "gemm": #1 | ${value} |\n| copy | 1.0 |`;
const suggest = async (files) => suggestText((await loadFiles(files)).notebook);

test('a suggested series is config that gives the track, and is then not suggested again', async () => {
  const files = {
    'a.md': session(1, timed('91.5')),
    'b.md': session(2, timed('400.25')),
    'c.md': session(3, timed('7.5')),
  };
  const config = await suggest(files);
  expect(config).toContain('# 91.5 ms (2026-03-01), 400.25 ms (2026-03-02), 7.5 ms (2026-03-03)');
  const { notebook, diagnostics } = await loadFiles({ ...files, 'cyclebook.yaml': config });
  expect(diagnostics).toEqual([]);
  expect(notebook.tracks.map(({ points }) => points.map(({ value }) => value.value))).toEqual([[91.5, 400.25, 7.5]]);
  expect(suggestText(notebook)).toBe('# Nothing to suggest.\n');
});

test('a name within another may be an alias, unless the rest makes another model', async () => {
  const machines = ['H100', 'H100 SXM5', 'Apple M4', 'Apple M4 Pro'];
  const files = Object.fromEntries(machines.map((machine, at) => [`${at}.md`, session(at + 1, 'Text.', machine)]));
  const { notebook } = await loadFiles({ ...files, 'cyclebook.yaml': await suggest(files) });
  expect(notebook.machines.map(({ name }) => name).toSorted()).toEqual(['Apple M4', 'Apple M4 Pro', 'H100 SXM5']);
});

test('an unknown verdict word is placed by its figures, or else only listed', async () => {
  const tried = (idea, verdict, change) => `## ${idea}\n\n${change}\n\nVerdict: ${verdict}.\n\n`;
  const config = await suggest({
    'a.md': session(
      1,
      '# Log\n\n' +
        tried('Wider loads', 'In trunk', 'Decode fell from 90 to 60 ms.') +
        tried('One pass', 'In trunk', 'Load fell from 50 to 20 ms.') +
        tried('Pools', 'Mothballed', '') +
        tried('Arenas', 'Mothballed', ''),
    ),
  });
  expect(config).toContain('# Not placed: Mothballed (2)\nverdicts:\n  kept: [In trunk]\n');
});
