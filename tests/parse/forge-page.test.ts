import { expect, test } from 'vitest';
import { lines, parse } from './support.ts';

const REPORT = [
  'Summary',
  'The scan now skips pages that the bloom filter rules out, which halves its reads.',
  'Results',
  'query\tbefore (ms)\tafter (ms)',
  'point\t8.4\t4.1',
  'range\t31.0\t29.5',
];

async function read(...source: string[]) {
  const { document, tree, tables } = await parse(lines(...source), 'pr.txt');
  const blocks = document.blocks.map((block) =>
    block.kind === 'heading' ? `# ${block.text}` : (block.text ?? 'table'),
  );
  return { blocks, tables, folded: tree.children.find(({ type }) => type === 'folded')?.value.split('\n') ?? [] };
}

const READ = ['# Summary', REPORT[1], '# Results', 'table'];

test('a page from GitHub is read as what people wrote on it', async () => {
  const top = ['Skip to content', 'acme', 'store', 'Code', 'Issues 14', 'Actions'];
  const head = [
    'Merged',
    'dev1 merged 2 commits into main from skip-pages on Mar 4, 2026',
    'Conversation 3',
    '@dev1',
    'Member',
  ];
  const rest = [
    'dev1 added 2 commits last week¦Probe the filter first¦4be01c7',
    '@lint-app¦lint-app bot commented 3 days ago¦No style problems were found.',
    '@bench-app¦bench-app bot commented 3 days ago¦The point query takes 4.2 ms here.',
    '@dev2¦dev2 commented yesterday¦Range scans barely moved.¦dev2 approved these changes 4 hours ago',
    'Reviewers¦dev2¦Labels¦storage¦No milestone¦2 participants¦Footer¦© 2026 GitHub, Inc.¦Terms',
  ].flatMap((group) => group.split('¦'));
  const source = [...top, '[scan] Skip cold pages #88', ...head, ...REPORT, ...rest];
  const { blocks, tables, folded } = await read(...source);
  const comments = ['The point query takes 4.2 ms here.', 'Range scans barely moved.'];
  expect(blocks).toEqual(['# [scan] Skip cold pages #88', head[1], ...READ, ...comments]);
  expect(tables[0].rows.map(({ line }) => line)).toEqual([17, 18]);
  expect(folded).toEqual([...top, ...head, ...rest].filter((line) => line !== head[1] && !comments.includes(line)));
});

test('so is one from GitLab, with blank lines', async () => {
  const head = [
    'Merged',
    'Dev One requested to merge skip-pages into main 2 weeks ago',
    'Overview 4',
    'Commits',
    '2',
    'Pipelines 1',
  ];
  const rest = [
    '👍',
    '0',
    'Merge request pipeline #5120 passed',
    'Approval is optional',
    'Activity',
    'Dev Two @dev2 · 1 week ago',
  ];
  const end = [
    'Dev Two @dev2 approved this merge request 1 week ago',
    'Please register or sign in to reply',
    '0 Assignees',
    'None',
  ];
  const page = ['Skip cold pages', ...head, REPORT.join('\n'), ...rest, 'Is the filter <warm>?', ...end];
  const { blocks, folded } = await read(page.join('\n\n'));
  expect(blocks).toEqual(['# Skip cold pages', ...READ, 'Is the filter <warm>?']);
  expect(folded).toEqual([...head, ...rest, ...end]);
});

test("a note that only uses the forge's words loses none", async () => {
  const { blocks, folded } = await read(
    ['# Log', 'Merged', 'Open', 'Labels', 'None', 'Draft', '3 participants'].join('\n\n'),
  );
  expect(folded).toEqual([]);
  expect(blocks).toHaveLength(7);
});

test('a page pasted under a heading leaves the other sections alone', async () => {
  const page = [
    'Skip to content',
    'Skip cold pages #88',
    'Open',
    'dev1',
    'wants to merge 1 commit into',
    'main',
    'Conversation',
  ];
  const { blocks } = await read('# Log', 'Draft', '## Theirs', ...page, REPORT[1], '', '## Ours', 'Merged yesterday');
  expect(blocks).toEqual([
    '# Log',
    'Draft',
    '# Theirs',
    'Skip cold pages #88',
    REPORT[1],
    '# Ours',
    'Merged yesterday',
  ]);
});

test("a commit's message is read, but closed", async () => {
  const commit = ['…ages', '- Reads fall by 48%.', 'Signed-off-by: dev1'];
  const source = [
    'Skip cold pages #88',
    'Open',
    'Conversation',
    ...commit,
    'Sign in to comment',
    '1 participant',
    ...REPORT,
  ];
  const { tree, outline } = await parse(lines(...source), 'pr.txt');
  expect(tree.children[1]).toMatchObject({ type: 'blockquote', data: { label: 'Commit', open: false } });
  expect(outline.slice(1, 4)).toEqual(['4 quote …ages', '5 item Reads fall by 48%.', '9 heading Summary']);
});
