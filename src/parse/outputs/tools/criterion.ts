import { amount, MINOR, type Figure, type Tool } from '../tool.ts';

const INTERVAL = /(?:^| )(time|thrpt|change): \[([^\]]{5,90})\](?: \(p = [\d.]+ ([<>]))?/;
const NO_NAME =
  /^(?:change:|Found \d+ outliers|\d+ \([\d.]+%\)|Warning:|Performance has|No change in|Change within)|^$/;

export const criterion: Tool = {
  name: 'criterion',
  subjects: 'Benchmark',
  sign: /time:\s+\[/,

  read(lines) {
    const figures: Figure[] = [];
    let [subject, above] = ['', ''];
    let change: Figure | undefined;
    for (const { line, words } of lines) {
      const match = INTERVAL.exec(words.replaceAll('−', '-'));
      const [low = '', middle, high = ''] = match?.[2]?.match(/[-+]?[\d.]+ ?[^\s\d.+-]+/g) ?? [];
      if (change && /^(?:No change in performance|Change within noise)/.test(words)) change.flat = true;
      // A long name has a line to itself.
      if (!match && !NO_NAME.test(words))
        above = words.replace(/^Benchmarking |(?:: (?:Analyzing|Warming up|Collecting).*|:)$/g, '');
      if (!match || !middle) continue;
      const figure = { line, ...amount(middle) };
      if (figure.unit === '%') {
        if (match[1] === 'thrpt' || figures.length === 0) continue;
        change = {
          ...figure,
          subject,
          name: 'Change',
          role: 'derived',
          of: 'Time',
          better: 'lower',
          flat: match[3] === '>',
        };
        figures.push(change);
      } else if (match[1] === 'time') {
        subject = words.slice(0, match.index).replace(/:$/, '') || above;
        change = undefined;
        figures.push({ ...figure, subject, name: 'Time', range: [low, high] });
      } else figures.push({ ...figure, subject, name: 'Throughput', ...MINOR });
    }
    return figures;
  },
};
