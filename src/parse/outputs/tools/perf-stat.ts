/** `perf stat`: its report, `-x` and `-j`. Of the ratios after `#`, IPC, miss rates and top-down shares are read. */
import { decimalOf, withPoint } from '../numbers.ts';
import { amount, errorOf, MINOR, type Figure, type Line, type Tool } from '../tool.ts';

const COUNTER =
  /^(?:(\d+\.\d{9}(?= \d)|CPU\d+|[^\s\d]\S*-\d+|[SN]\d[\w-]*(?= \d+ \d)) (?:\d+ (?=\d))??)?(\d[\d.,'’]*(?: \d{3}(?:[.,]\d+)?)*) (?:(msec|ns|Joules|MiB) )?([a-z][\w./:=,@-]*)(?: \(msec\))?(?= [#([<]|$)/i;
const SECONDS = /^([\d.,]+)(?: \+- ([\d.,]+))? seconds (time elapsed|user|sys)/;
const SEPARATED =
  /^(?:(\d+\.\d{9}|CPU\d+)[,;|])?(\d+(?:[.,]\d+)??)([,;|])(msec|ns|Joules|MiB|)\3([a-z][\w./:=-]*)\3(?:([\d.]+%)\3)?\d+\3[\d.,]+?(?:\3([\d.]*)\3(.*))?$/i;
const TOP_DOWN = /^(?:tma_)?(retiring|bad.speculation|front.?end.bound|back.?end.bound)$/i;
const CYCLES = /^(?:\w+\/)?(?:cpu[-_]|ref-)?cycles(?:[:/]\w*)*$/;
const TIMES: Record<string, string> = { 'time elapsed': 'Elapsed time', user: 'User time', sys: 'System time' };

const placeName = (place: string): string =>
  /^\d/.test(place) ? 'Seconds in' : /^(?:CPU|[SN])\d/.test(place) ? 'CPU' : 'Thread';

/** A line of `-x` or `-j`, as the report would have it. */
function asReport(words: string): string {
  const field = (key: string): string => new RegExp(`"${key}" ?: ?"?([^",}]*)`).exec(words)?.[1] ?? '';
  const [, place, count, , unit, event, variance, ratio, about] = words.startsWith('{')
    ? [
        '',
        field('interval') || (field('cpu') && `CPU${field('cpu')}`),
        field('counter-value').replace(/\.0+$/, ''),
        '',
        ...['unit', 'event', 'variance', 'metric-value', 'metric-unit'].map(field),
      ]
    : (SEPARATED.exec(words) ?? []);
  if (count === undefined) return words;
  const parts = [place, count, unit, event, '#', ratio, about, variance && `( +- ${variance.replace('%', '')}% )`];
  return parts.join(' ').replace(/ +/g, ' ').trim();
}

/** Older versions print the top-down shares under a header, in one row. */
function shareColumns(header: Line | undefined, { words }: Line): [string, string][] {
  const names =
    header?.words.match(
      /(?:tma_)?(?:retiring|bad.speculation|(?:front|back).?end.bound|(?:heavy|light).operations|branch.mispredicts?|machine.clears|fetch.(?:latency|bandwidth)|(?:memory|core).bound)/gi,
    ) ?? [];
  const values = words.match(/(?<![\w.,-])\d+[.,]\d(?!\d)/g) ?? [];
  return names.length >= 4 && names.length === values.length ? names.map((name, at) => [name, values[at] ?? '']) : [];
}

export const perfStat: Tool = {
  name: 'perf stat',
  subjects: 'Command',
  sign: /Performance counter stats|counts unit events|seconds time elapsed|\btma_|insns? per cycle|\d[\s,;|]+(?:msec[\s,;|]+)?(?:\w+\/)?(?:task-clock|cycles:\w|cycles[,;/]|cycles\|\d|cycles\s+#|cycles(?=\n[\d.,]+ )|(?:branch|cache|load)-misses)|"counter-value"/,

  read(printed) {
    const lines = printed.map((one) => ({ ...one, words: asReport(one.words) }));
    const decimal = decimalOf(lines.filter(({ words }) => /^[\d#]/.test(words)).map(({ words }) => words));
    const figures: Figure[] = [];
    let [subject, core] = ['', ''];
    for (const [index, current] of lines.entries()) {
      const { line, words } = current;
      subject = /^Performance counter stats for (?:process id )?'(.*)'/.exec(words)?.[1] ?? subject;
      core = /\b(?:cpu_(?:core|atom|lowpower)\b|(?:\w+_pmu|armv\d_\w+)(?=\/))/.exec(words)?.[0] ?? core;
      const named = (name: string): string => (core ? `${name}, ${core}` : name);
      const variance = /\( ?\+- ?([\d.,]+%)/.exec(words)?.[1];

      const [, seconds, spread, kind = ''] = SECONDS.exec(words) ?? [];
      if (seconds) {
        const time = amount(`${seconds} s`);
        figures.push({
          line,
          subject,
          name: TIMES[kind] ?? kind,
          ...time,
          error: errorOf(time, spread ?? variance),
          ...(kind !== 'time elapsed' && MINOR),
        });
        continue;
      }

      const [, place, count, written, event = ''] = COUNTER.exec(words) ?? [];
      const common = {
        line,
        subject,
        ...(place && { settings: { [placeName(place)]: place } }),
      };
      if (count && !/topdown|slots/i.test(event)) {
        const isClock = /^(?:task|cpu)-clock/.test(event);
        const isWhole = !written && !(isClock && words.includes('(msec)'));
        const value = isWhole ? withPoint(count.replace(/[.,](?=\d{3}\b)/g, ' '), decimal) : withPoint(count, decimal);
        const unit = written
          ? amount(`1 ${written.replace('Joules', 'J')}`).unit
          : isClock
            ? value.includes('.')
              ? 'ms'
              : 'ns'
            : CYCLES.test(event)
              ? 'cycles'
              : null;
        const meaning = unit
          ? {}
          : ({
              metric: 'count',
              better: /miss|fault|stall|switch|migrat|instructions/.test(event) ? 'lower' : null,
            } as const);
        figures.push({
          ...common,
          name: event,
          value,
          unit,
          error: errorOf({ value }, variance),
          ...meaning,
          ...((unit !== 'cycles' || event.includes('ref-')) && MINOR),
        });
      }

      const [, ratio, about = ''] = /# ([\d.,]+) ?([^(<]*)/.exec(words) ?? [];
      const value = amount(ratio ?? '').value;
      if (/insns?.per.cycle/.test(about)) {
        figures.push({
          ...common,
          name: named('IPC'),
          value: value.replace(/(?<=\.\d\d)0+$/, ''),
          unit: null,
          metric: 'other',
          better: 'higher',
        });
      } else if (/^% (?:of all|\w+_miss_rate)/.test(about) && /miss/.test(event)) {
        figures.push({ ...common, name: `${event} rate`, value, unit: '%', better: 'lower', ...MINOR });
      }
      const shares = ratio ? [[about.replace(/^% /, '').trim(), value]] : shareColumns(lines[index - 1], current);
      for (const [name = '', share = ''] of shares) {
        const part = TOP_DOWN.exec(name)?.[1]?.replace('_', ' ').toLowerCase();
        const unitOfCores = /^S\d\S*/.exec(words)?.[0];
        if (part)
          figures.push({
            line,
            caption: named('Top-down breakdown'),
            subjects: 'Category',
            subject: part,
            settings: { ...(subject && { Command: subject }), ...(unitOfCores && { CPU: unitOfCores }) },
            name: 'Share of slots',
            value: amount(share).value,
            unit: '%',
            better: null,
          });
      }
    }
    return figures;
  },
};
