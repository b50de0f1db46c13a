import { expect, test } from 'vitest';
import { figuresOf } from '../../src/pages/figures.ts';
import { loadFiles } from '../support/notebook.ts';

test('a few cycles in a sentence are listed only as part of a change', async () => {
  const text =
    '# Loop\n\nThe median over 15 cycles was 4.2 ms.\n\nThe stall fell from 38 to 27 cycles.\n\nThe kernel took 905,100 cycles.\n';
  const { notebook } = await loadFiles({ 'a.md': text });
  const figures = figuresOf(notebook.notes.get('a.md'))
    .flat()
    .flatMap((group) => group.figures);
  expect(figures.filter(({ unit }) => unit === 'cycles').map(({ value }) => value)).toEqual([27, 905100]);
});
