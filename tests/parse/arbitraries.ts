import fc from 'fast-check';

const FRAGMENTS = [
  '\n¦\n¦\n\n¦ ¦    ¦\t¦|¦| a | 1 |\n¦|---|---|\n¦---\n¦- ¦1. ¦> ¦# ¦ #\n¦```\n¦`¦\\',
  '*¦**¦_¦~¦~~¦$¦$$¦[¦]¦](¦)¦![¦[^1]¦[^1]: ¦[a]: b¦&lt;¦"¦word¦2.5¦é速😀¦key: ¦[!NOTE]¦[[¦]]¦==¦||¦+--+--+\n¦{#a}¦<style>¦</style>¦| | |\n',
  '<¦>¦<b>¦</b>¦<T>¦<br>¦<div>¦</div>¦<table>¦<tr>¦<td>¦</table>¦<h2>¦</h2>¦<a href="¦</a>¦<details>¦</details>',
  '<!--¦-->¦<!-- cyclebook: ¦<script>¦<img src=x onerror=y>¦javascript:x¦<p id="cb-x" onclick="y">¦</p>',
].flatMap((group) => group.split('¦'));

/** Pieces of markup in any order, which reach far more of the parser than random characters do. */
export const anyText = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...FRAGMENTS), weight: 30 },
      { arbitrary: fc.string({ unit: 'binary', maxLength: 3 }), weight: 1 },
    ),
    { maxLength: 40, size: 'max' },
  )
  .map((pieces) => pieces.join(''));

const phrase = fc
  .array(
    fc.constantFrom(
      'tile',
      '2.5 ms',
      '**bold**',
      '*slow*',
      '`a_b`',
      '`x\\|y`',
      '~~void~~',
      '~5',
      '$6',
      '$x^2$',
      '[s1](s1.md)',
      'Tile<half>',
      '速度',
      'https://example.com/a',
      '<sub>2</sub>',
      '&amp;',
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((words) => words.join(' '));

const table = fc.integer({ min: 1, max: 4 }).chain((width) =>
  fc.array(fc.array(phrase, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 4 }).map((cells) => {
    const [header, ...rows] = cells.map((row) => `| ${row.join(' | ')} |`);
    return [header, `|${'--:|'.repeat(width)}`, ...rows].join('\n');
  }),
);

const leaf = fc.oneof(
  table,
  fc.array(phrase, { minLength: 1, maxLength: 3 }).map((lines) => lines.join('\n')),
  phrase.map((text) => `## ${text}`),
  table.map((text) => `\`\`\`md\n${text}\n\`\`\``),
  fc.constantFrom('***', '$$\na_1 * b_2\n$$', '<details>\n<summary>More</summary>\n\ntext\n\n</details>'),
);

const block = fc.oneof(
  leaf,
  leaf.map((text) => text.replace(/^/gm, '> ')),
  leaf.map((text) => `- [x] item\n\n${text.replace(/^/gm, '  ')}`),
);

export const wellFormed = fc.array(block, { maxLength: 6 }).map((blocks) => `${blocks.join('\n\n')}\n`);
