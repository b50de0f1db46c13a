/** The `time` of bash, zsh, fish, csh and BSD, and GNU time with or without `-v` or `-p`. */
import { commandsOf, ungrouped, type Figure, type Tool } from '../tool.ts';

const SPAN = String.raw`((?:\d+[hm:] ?){0,2}\d+(?:[.,]\d+)?)s?`;
const form = (source: string): RegExp => new RegExp(source.replaceAll('#', SPAN));

const [REAL, USER, SYSTEM, MEMORY] = ['Elapsed time', 'User time', 'System time', 'Peak memory'];
const [CYCLES, FOOTPRINT] = ['Cycles', 'Peak footprint'];

/** Of the figures that are no times. */
const UNITS: Record<string, string> = { [MEMORY]: 'KiB', [CYCLES]: 'cycles', [FOOTPRINT]: 'B' };

const FISH = '(?<word>mins|secs|millis|micros)';
const FISH_UNITS: Record<string, string> = { mins: 'min', millis: 'ms', micros: 'µs' };

/** Each form of line, and the names of its figures. */
const FORMS: [RegExp, ...string[]][] = [
  [form('^real #$'), REAL],
  [form('^user #$'), USER],
  [form('^sys #$'), SYSTEM],
  [form('^real # user # sys #$'), REAL, USER, SYSTEM],
  [form('^# real # user # sys(?:tem)?$'), REAL, USER, SYSTEM],
  [form(String.raw`^#u #s # [\d.]+% `), USER, SYSTEM, REAL],
  [form(`^Executed in # ${FISH}`), REAL],
  [form(`^usr time # ${FISH}`), USER],
  [form(`^sys time # ${FISH}`), SYSTEM],
  [form(String.raw`(?:^| )# user # system \d+% cpu # total$`), USER, SYSTEM, REAL],
  [form(String.raw`^#user #system #elapsed(?:.* (\d+)maxresident)?`), USER, SYSTEM, REAL, MEMORY],
  [form(String.raw`^User time \(seconds\): #$`), USER],
  [form(String.raw`^System time \(seconds\): #$`), SYSTEM],
  [form(String.raw`^Elapsed \(wall clock\) time \(h:mm:ss or m:ss\): #$`), REAL],
  [/^Maximum resident set size \(kbytes\): (\d+)$/, MEMORY],
  // Only macOS prints these two, and its size is in bytes.
  [/^(\d+) cycles elapsed$/, CYCLES],
  [/^(\d+) peak memory footprint$/, FOOTPRINT],
];

function seconds(span: string): string {
  const parts = ungrouped(span).split(/[hm:] ?/);
  const total = parts.reduce((sum, part) => sum * 60 + Number(part), 0);
  return total.toFixed(Math.min(parts.at(-1)?.split('.')[1]?.length ?? 0, 9));
}

export const time: Tool = {
  name: 'time',
  subjects: 'Command',
  sign: /real\s+\d|\ds? real\s|\delapsed|% cpu |wall clock|Executed in \d|\du [\d.]+s \d/,

  read(lines) {
    const commands = commandsOf(lines);
    let timed: string | undefined;
    const figures = lines.flatMap(({ line, words }, index): Figure[] => {
      timed = /^Command being timed: "(.*)"$/.exec(words)?.[1] ?? timed;
      const [pattern, ...names] = FORMS.find(([one]) => one.test(words)) ?? [];
      const match = pattern?.exec(words);
      if (!match) return [];
      const typed = /(?:^|[ /])g?time (?:-\w+ )*(.+)/.exec(commands[index] ?? '')?.[1];
      const subject = words.slice(0, match.index) || (timed ?? typed ?? '');
      return names.flatMap((name, at) => {
        const text = match[at + 1];
        if (!text) return [];
        const unit = UNITS[name] ?? FISH_UNITS[match.groups?.word ?? ''] ?? 's';
        return {
          line,
          subject,
          name,
          value: UNITS[name] ? text : seconds(text),
          unit,
          ...(name !== REAL && { minor: true }),
        };
      });
    });
    // `real 5` alone may be a declaration or a remark.
    const elapsed = figures.filter(({ name }) => name === REAL);
    const isSure = figures.length > elapsed.length || lines.some(({ words }) => /^real \d+m ?[\d.,]+s$/.test(words));
    return isSure && elapsed.length > 0 ? [...elapsed, ...figures.filter(({ name }) => name !== REAL)] : [];
  },
};
