/** The summaries by time of `nsys stats`, in columns or as CSV. */
import { decimalOf, withPoint } from '../numbers.ts';
import { amount, MINOR, type Entry, type Figure, type Tool } from '../tool.ts';

const HEADER = /^Time ?\(%\) Total Time/;
const COLUMN = /(?:Total Time|Num Calls|\w+)(?: ?\([^)]*\))?/g;
const STATISTICS: Record<string, string> = { Avg: 'Mean', Average: 'Mean', Med: 'Median', Median: 'Median' };

function figuresOf(entries: (Entry & { caption?: string })[]): Figure[] {
  const decimal = decimalOf(
    entries.flatMap(({ fields }) => Object.values(fields).filter((text) => /^[\d.,]+$/.test(text))),
  );
  return entries.flatMap(({ line, fields, caption }) => {
    const subject = (fields.Name ?? fields.Operation ?? fields.Range ?? '')
      .replace(/^void /, '')
      .replace(/(?<=.)\([^()]*\)$/, '');
    const cells = Object.entries(fields).map(([header, text]) => {
      const [, title = '', unit = 'ns'] = /^(.*?) ?(?:\((.*)\))?$/s.exec(header) ?? [];
      return { line, caption, subject, title, value: withPoint(text, decimal), unit: amount(`1 ${unit}`).unit };
    });
    const [total, share] = ['Total Time', 'Time'].map((name) => cells.find(({ title }) => title === name));
    if (!total || share?.unit !== '%') return [];
    return [
      { ...total, name: 'Total time' },
      { ...share, name: 'Share of time', role: 'derived', better: null } as const,
      ...cells.flatMap((cell) =>
        Object.hasOwn(STATISTICS, cell.title)
          ? { ...cell, name: `${STATISTICS[cell.title]} time of a call`, ...MINOR }
          : [],
      ),
    ];
  });
}

export const nsys: Tool = {
  name: 'nsys',
  subjects: 'Name',
  accelerated: true,
  sign: /Time ?\(%\)[\s|]+Total Time/,

  read(lines) {
    let header: string[] = [];
    let caption: string | undefined;
    const entries = lines.flatMap(({ line, words: printed }) => {
      const words = printed.replace(/^\| | \|(?= |$)/g, '');
      caption = /^\*\* (.+?)(?: \(\w+\))?:$|^(.+ Statistics.*):$/.exec(words)?.slice(1).join('') ?? caption;
      if (HEADER.test(words)) header = words.match(COLUMN) ?? [];
      else if (words === '') header = [];
      const cells = words.split(' ');
      const count = header.findIndex((name) => /^(?:Name|Operation|Range|Style|Category|GridXYZ)$/.test(name));
      const numbers = cells.slice(0, count < 0 ? header.length : count);
      if (numbers.length < 2 || !numbers.every((cell) => /^\d[\d.,]*%?$/.test(cell))) return [];
      // The name is last, after any kind of range or shape of grid.
      const between = header.slice(numbers.length, -1).reduce((sum, name) => sum + (name.endsWith('XYZ') ? 3 : 1), 0);
      const fields = Object.fromEntries(numbers.map((cell, at) => [header[at], cell.replace('%', '')]));
      return { line, caption, fields: { ...fields, Name: cells.slice(numbers.length + between).join(' ') } };
    });
    return figuresOf(entries);
  },

  readEntries: (entries) =>
    Object.keys(entries[0]?.fields ?? {}).some((key) => /^Time ?\(%\)$/.test(key)) ? figuresOf(entries) : [],
};
