import { parseNote } from '../../../src/parse/index.ts';

export const fence = (text, language = '') => `\`\`\`${language}\n${text.replace(/^\n/, '')}\n\`\`\`\n\n`;

export const parsed = (text, path = 'a.md') => parseNote({ path, text });

/** Each table as its lines: the header, then the rows. */
export async function tablesIn(text, path = 'a.md') {
  const { document } = await parsed(text, path);
  return (document.extracted ?? []).map(({ header, rows }) =>
    [header, ...rows.map(({ cells }) => cells)].map((cells) =>
      cells
        .map((cell) => cell.text)
        .join(' | ')
        .trim(),
    ),
  );
}
