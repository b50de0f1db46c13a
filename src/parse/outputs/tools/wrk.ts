/** wrk and wrk2. Its sizes are scaled by 1024. */
import { amount, errorOf, MINOR, type Figure, type Tool } from '../tool.ts';

const TIME = String.raw`([\d.]+(?:us|ms|s|m))`;
const LATENCY = new RegExp(`^Latency ${TIME} ${TIME} ${TIME}`);
const PERCENTILE = new RegExp(String.raw`^([\d.]+)% ${TIME}$`);
const time = (text: string): ReturnType<typeof amount> => amount(text.replace(/m$/, 'min'));

export const wrk: Tool = {
  name: 'wrk',
  subjects: 'URL',
  sign: /Thread Stats\s+Avg|Latency Distribution|Requests\/sec:\s+[\d.]+\s+Transfer\/sec/,

  read(lines) {
    let [subject, third, isCorrected] = ['', 'Max', true];
    let settings: Figure['settings'];
    const figures = lines.flatMap(({ line, words }): Figure[] => {
      subject = /^Running \S+ test @ (?:https?:\/\/[^/]+(?=\/.))?(\S+)/.exec(words)?.[1] ?? subject;
      const [, threads, connections = ''] = /^(\d+) threads and (\d+) connections/.exec(words) ?? [];
      if (threads) settings = { Threads: threads, Connections: connections };
      // Some forks print a percentile in place of the maximum. wrk2's `-U` prints a second distribution.
      third = /^Thread Stats Avg Stdev (\S+)/.exec(words)?.[1]?.replace(/(.*)%/, 'Thread p$1') ?? third;
      if (words.startsWith('Latency Distribution')) isCorrected = !words.includes('Uncorrected');
      const common = { line, subject, settings };
      const [, mean, deviation, max = ''] = LATENCY.exec(words) ?? [];
      if (mean)
        return [
          { ...common, name: 'Mean latency', ...time(mean), error: errorOf(time(mean), deviation) },
          { ...common, name: `${third} latency`, ...time(max), ...MINOR },
        ];
      const [, rank, latency] = PERCENTILE.exec(words) ?? [];
      if (latency && isCorrected)
        return [{ ...common, name: `p${Number(rank)} latency`, ...time(latency), ...(Number(rank) !== 99 && MINOR) }];
      const [, kind, value = '', prefix] = /^(Requests|Transfer)\/sec: ([\d.]+)(?:([KMGT]?)B)?$/.exec(words) ?? [];
      if (kind === 'Requests') return [{ ...common, name: 'Throughput', value, unit: 'req/s' }];
      return kind ? [{ ...common, name: 'Transfer', value, unit: prefix ? `${prefix}iB/s` : 'B/s', ...MINOR }] : [];
    });
    return figures.sort((a, b) => Number(b.name === 'Throughput') - Number(a.name === 'Throughput'));
  },
};
