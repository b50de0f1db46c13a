import { expect, test } from 'vitest';
import { loadFiles } from '../support/notebook.ts';

test('the register is newest first, and each entry links to where it was written', async () => {
  const { notebook } = await loadFiles({
    'z.md':
      '---\ndate: 2026-03-01\n---\n\n## Calls\n\n| Decision | Verdict |\n|---|---|\n| Pad | kept |\n| Fuse | rejected |',
    'a.md': '---\ndate: 2026-03-02\ntitle: Prefetch\n---\n\n## Verdict\n\nReverted.',
  });
  expect(notebook.decisions.map(({ subject, stance, session, url }) => [subject, stance, session.date, url])).toEqual([
    ['Prefetch', 'discarded', '2026-03-02', 'notes/a/#verdict'],
    ['Pad', 'kept', '2026-03-01', 'notes/z/#calls-table-1'],
    ['Fuse', 'discarded', '2026-03-01', 'notes/z/#calls-table-1'],
  ]);
});
