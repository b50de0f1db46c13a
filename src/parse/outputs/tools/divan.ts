import { amount, MINOR, type Figure, type Tool } from '../tool.ts';

const TIME = /^[\d.]+ (?:[pnµμum]?s|[mh])$/;
const spelled = (time: string): string => time.replace(/ m$/, ' min');

export const divan: Tool = {
  name: 'divan',
  subjects: 'Benchmark',
  sign: /fastest\s+│ slowest|[├╰]─ .{1,300}s\s+│ [\d.]+ \S{1,2}\s+│/,

  read(lines) {
    let path: { indent: number; name: string }[] = [];
    /** Counters follow their benchmark's line, and then come the allocator's tallies. */
    let counted: string | null = null;
    return lines.flatMap(({ line, text, words }): Figure[] => {
      const indent = text.search(/[├╰]─ /);
      const cells = words
        .replace(/^[│ ]*(?:[├╰]─ )?/, '')
        .split('│')
        .map((cell) => cell.trim());
      const [first = '', slowest = '', median = '', mean = ''] = cells;
      if (indent < 0) {
        if (!/^[\d.]+ \S+(?:\/s|Hz)$/.test(median)) counted = null;
        return counted === null ? [] : [{ line, subject: counted, name: 'Throughput', ...amount(median), ...MINOR }];
      }
      const [, name = first, fastest = ''] = /^(.*) ([\d.]+ \S+)$/.exec(TIME.test(median) ? first : '') ?? [];
      path = [...path.filter((one) => one.indent < indent).slice(0, 20), { indent, name }];
      counted = fastest ? path.map((one) => one.name).join('/') : null;
      if (counted === null) return [];
      const common = { line, subject: counted };
      return [
        { ...common, name: 'Median time', ...amount(spelled(median)), range: [spelled(fastest), spelled(slowest)] },
        ...(TIME.test(mean) ? [{ ...common, name: 'Mean time', ...amount(spelled(mean)), ...MINOR }] : []),
      ];
    });
  },
};
