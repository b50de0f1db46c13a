import { amount, MINOR, type Figure, type Tool } from '../tool.ts';

const COLUMN = /OPS(?: \(\w+\/s\))?|\w+/g;

export const pytestBenchmark: Tool = {
  name: 'pytest-benchmark',
  subjects: 'Test',
  sign: /Name \(time in /,

  read(lines) {
    let [unit, header] = [null as string | null, [] as string[]];
    let caption: string | undefined;
    return lines.flatMap(({ line, words }): Figure[] => {
      caption = /^-+ benchmark '(.*)': \d+ tests? -/.exec(words)?.[1] ?? caption;
      const [, written, names] = /^Name \(time in (\S+)\) (.+)/.exec(words) ?? [];
      if (names) [unit, header] = [amount(`1 ${written}`).unit, names.match(COLUMN) ?? []];
      // Each figure is followed by its ratio to the best.
      const tokens = words.replace(/(?<=\d) \((?:>?[\d.]+|inf|nan)\)/g, '').split(' ');
      const cells = tokens.slice(-header.length);
      if (header.length === 0 || tokens.length <= header.length || !cells.every((cell) => /^\d[\d,.;]*$/.test(cell)))
        return [];
      const cell = (name: string): string | undefined => cells[header.indexOf(name)];
      const common = { line, caption, subject: tokens.slice(0, -header.length).join(' '), unit };
      const [low, high] = [cell('Min'), cell('Max')];
      return ['Mean', 'Median', ...(cell('Mean') || cell('Median') ? [] : ['Min'])].filter(cell).map((name, order) => ({
        ...common,
        name: `${name} time`,
        value: cell(name) ?? '',
        error: name === 'Mean' ? cell('StdDev') : undefined,
        ...(order > 0 ? MINOR : low && high && name !== 'Min' && { range: [`${low} ${unit}`, `${high} ${unit}`] }),
      }));
    });
  },
};
