/** benchstat since 2023, with its boxed header, and the older form with `old time/op` and `new time/op`. */
import { amount, errorOf, rounded, type Figure, type Line, type Tool } from '../tool.ts';
import { goMeasure, withProcessors } from './go-bench.ts';

const VALUE = /(?<= )(\d[\d.]*[^\s\d%±]*) ± ?(\d+%|∞|\?)(?: [¹²³⁴-⁹]+)*(?: ([-+][\d.]+%|~))?/g;
const OLD_NAMES = new Map(Object.entries({ 'time/op': 'ns/op', 'alloc/op': 'B/op', speed: 'MB/s' }));
const SCALES: Record<string, number> = {
  n: 1e-9,
  µ: 1e-6,
  m: 1e-3,
  k: 1e3,
  M: 1e6,
  G: 1e9,
  Ki: 2 ** 10,
  Mi: 2 ** 20,
  Gi: 2 ** 30,
};

/** The newer form prints a prefix alone, and leaves the unit to the header. */
function quantity(text: string, per: string): { value: string; unit: string | null } {
  const [, value = '', suffix = ''] = /^([\d.]+)(.*)$/.exec(text.replace('μ', 'µ')) ?? [];
  if (/[sB]$/.test(suffix)) return amount(text);
  if (per === 'sec/op' && !suffix && Number(value) < 0.01) return { value: rounded(Number(value) * 1e9), unit: 'ns' };
  if (per === 'sec/op') return amount(`${value} ${suffix}s`);
  if (per === 'B/op' || per === 'B/s') return amount(`${value} ${suffix}${per === 'B/s' ? per : 'B'}`);
  return { value: suffix ? rounded(Number(value) * (SCALES[suffix] ?? NaN)) : value, unit: per };
}

/** A line of `-format csv`, as the boxed form would have it. */
function fromCsv(line: Line): Line {
  const [name = '', ...cells] = line.words.split(',');
  const boxed = ['', ...cells.filter((cell) => !/^(?:CI|vs base|P|)$/.test(cell)), ''].join(' │ ').trim();
  const row = cells.map((cell) =>
    /^\d+%$|^∞/.test(cell)
      ? `± ${cell}`
      : /^\d/.test(cell)
        ? Number(cell).toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 10 })
        : cell,
  );
  return cells.length === 0 ? line : { ...line, text: '', words: name ? [name, ...row].join(' ') : boxed };
}

export const benchstat: Tool = {
  name: 'benchstat',
  subjects: 'Benchmark',
  sign: /\/op,CI|│\s+(?:\S+\/op|B\/s)\s|vs base|name\s+(?:old |\\ )?(?:\w+\/op|speed)/,

  read(given) {
    const lines = given.some(({ words }) => /^,[^,]+,CI(?:,|$)/.test(words)) ? given.map(fromCsv) : given;
    let [per, files, edges] = ['', [] as string[], [] as number[]];
    let settings: Figure['settings'];
    const figures = lines.flatMap(({ line, text, words }, index): Figure[] => {
      const boxes = (row = ''): string[] =>
        row
          .split('│')
          .slice(1, -1)
          .map((cell) => cell.trim());
      const [, pkg] = /^pkg: (\S+)$/.exec(words) ?? [];
      const [, paired, old] = /^name (old )?(\S+)(?: new \S+ delta)?$/.exec(words) ?? [];
      if (pkg) settings = { Package: pkg };
      if (old) [per, files, edges] = [OLD_NAMES.get(old) ?? old, paired ? ['old', 'new'] : [''], []];
      const [, measure, several] = /^name \\ (\S+) (.+)/.exec(words) ?? [];
      if (measure && several) [per, files, edges] = [OLD_NAMES.get(measure) ?? measure, several.split(' '), []];
      if (words.startsWith('│') && !lines[index + 1]?.words.startsWith('│')) {
        const named = boxes(lines[index - 1]?.words);
        [per, edges] = [boxes(words)[0] ?? '', [...text.matchAll(/│/g)].map((edge) => edge.index)];
        files = boxes(words).map((_, at) => named[at] ?? `run ${at + 1}`);
      }
      const subject = words.split(' ')[0] ?? '';
      const values = [...words.matchAll(VALUE)].slice(0, files.length);
      if (!per || /^\[?geo/i.test(subject)) return [];
      const name = goMeasure(per.replace('sec/op', 'ns/op').replace(/^B\/s$/, 'MB/s'));
      // Each measure has its own test of significance, and so its own table.
      const caption = name;
      // A benchmark that one file lacks leaves a gap, and only the layout says where.
      const places = [...text.matchAll(/±/g)].map((sign) => edges.findLastIndex((edge) => edge < sign.index));
      return values.flatMap(([, printed = '', spread, delta], order): Figure[] => {
        const at = values.length < files.length ? (places[order] ?? -1) : order;
        if (at < 0) return [];
        const value = quantity(printed, per);
        const side = files.length === 2 ? (at === 0 ? 'before' : 'after') : undefined;
        const common = {
          line,
          subject,
          caption,
          settings: files.length !== 2 ? { ...settings, File: files[at] ?? '' } : settings,
        };
        const figure: Figure = { ...common, name, ...value, error: errorOf(value, spread), side, flat: delta === '~' };
        const better = per.endsWith('/s') ? 'higher' : per.endsWith('/op') ? 'lower' : undefined;
        return delta && delta !== '~'
          ? [figure, { ...common, name: `${name} change`, ...amount(delta), role: 'derived', of: name, better }]
          : [figure];
      });
    });
    return withProcessors(figures);
  },
};
