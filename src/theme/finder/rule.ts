/** The `match` rules that select some figures and no others. */
import type { FigureGroup } from '../../model/figures.ts';
import { groupBy } from '../../model/group.ts';
import { yamlText } from '../../model/pointer.ts';
import type { Found } from './select.ts';

interface Rule {
  under?: string;
  row?: string;
  column?: string;
  /** The words before and after the number. */
  text?: [string, string];
}

const same = (a = '', b = ''): boolean => a.toLowerCase() === b.toLowerCase();

function fits({ under, row, column, text }: Rule, { group, figure }: Found): boolean {
  const labels = group.rows[figure.row] ?? [];
  if (under && !group.headings.some((heading) => same(heading, under))) return false;
  if (text) return group.source === 'text' && same(labels[1]?.slice(-text[0].length), text[0]);
  return (
    group.source !== 'text' &&
    same(group.columns[figure.column], column) &&
    (!row || labels.some((label) => same(label, row)))
  );
}

/** A star would match more than itself, and what was cut short would match nothing. */
const isLiteral = (text = ''): boolean => !/\*|\{\}|…$/.test(text);

/** The shortest rule that fits this figure and no other of its note. */
function ruleFor(found: Found, inNote: Found[]): Rule | null {
  const { group, figure } = found;
  const [row = '', before, after = ''] = group.rows[figure.row] ?? [];
  const column = group.columns[figure.column] ?? '';
  const isText = group.source === 'text';
  if (figure.unnamed || !(isText ? before && isLiteral(before + after) : column && isLiteral(row) && isLiteral(column)))
    return null;
  const base: Rule = isText ? { text: [before ?? '', after] } : { ...(row && { row }), column };
  const rules = [base, ...group.headings.filter(isLiteral).map((under) => ({ under, ...base }))];
  return rules.find((rule) => inNote.every((other) => isAt(other, found) || !fits(rule, other))) ?? null;
}

const isAt = (a: Found, b: Found): boolean =>
  a.group === b.group && a.figure.row === b.figure.row && a.figure.column === b.figure.column;

const list = (texts: string[]): string =>
  texts.length === 1 ? yamlText(texts[0] ?? '') : `[${texts.map(yamlText).join(', ')}]`;

/** A track for cyclebook.yaml, and how many of the figures no rule can tell from their neighbours. */
export function trackConfig(
  name: string,
  machine: string | null,
  chosen: Found[],
  groups: FigureGroup[],
): { yaml: string; left: number } {
  const everything = groups.flatMap((group) => group.figures.map((figure) => ({ group, figure })));
  const byNote = groupBy(everything, ({ group }) => group.path);
  const ruled = chosen.flatMap((found) => {
    const rule = ruleFor(found, byNote.get(found.group.path) ?? []);
    return rule ? { rule, found } : [];
  });
  const lines = [...groupBy(ruled, ({ rule }) => JSON.stringify(rule)).values()].map((own) => {
    const rule = own[0]?.rule ?? {};
    const paths = own.map(({ found }) => found.group.path);
    // A rule that several sessions share, and that fits nothing else, is left open for future notes.
    const isOpen =
      own.length > 1 &&
      own.every(({ found }) => found.group.source === 'table') &&
      everything.every((other) => !fits(rule, other) || own.some(({ found }) => isAt(found, other)));
    const { text, ...labels } = rule;
    const keys = [
      ...(isOpen ? [] : [`notes: ${list(paths)}`]),
      ...Object.entries(labels).map(([key, value]) => `${key}: ${yamlText(value)}`),
      ...(text ? [`text: ${yamlText(text.join('{}'))}`] : []),
    ];
    return `      - { ${keys.join(', ')} }`;
  });
  const head = [
    'tracks:',
    `  ${yamlText(name)}:`,
    ...(machine ? [`    machine: ${yamlText(machine)}`] : []),
    '    match:',
  ];
  return { yaml: lines.length > 0 ? `${[...head, ...lines].join('\n')}\n` : '', left: chosen.length - ruled.length };
}
