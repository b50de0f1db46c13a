import type { Block } from '../../model/document.ts';
import type { Fact, FactSource } from '../../model/note.ts';
import { findDays, findDaysInName, findMonths, type WrittenDate } from './date-text.ts';
import type { Field } from './fields.ts';
import { fieldsNamed, isAtTop, isProse, lineAt, sectionsNamed, wordsBefore, type Part } from './part.ts';
import { kindOfName } from './vocabulary.ts';

type Candidate = Fact<WrittenDate>;

/** Words before a date that make it another day than the session's. */
const OTHER_DAY =
  /(?:\b(?:updated?|amended|revised|reviewed|archived|superseded|retracted|corrected|edited|since|until|before(?! and after|\/after)|(?<!before and |before\/)after|due|deadline|released?|version|nightly|vs|against|previous|prior|earlier|see|revue|depuis|avant|après|seit|bis)\b|corrigé|mis à jour|更新)[^.。·\n]{0,30}$/i;

/** In a title, fewer words do: "Decode after fusion, 2026-03-09" is of that day. */
const COMPARED = /\b(?:vs\.?|versus|against|since) (?:the )?$/i;

/** These often introduce an earlier run, so such a date counts only where the note names no other. */
const PERHAPS_OTHER_DAY =
  /\b(?:from|baseline|follow-?up to|follows|builds on|continues)\b[^.。·]{0,30}$|\([\da-f]{7,12} $/i;

/** Words before a date that make it the day of the work. */
const WORK_DAY =
  /(?:\b(?:measured|benchmarked|profiled|recorded|captured|collected|tested|ran|run|taken|written|gemessen)\b|mesurée?s?|测于|测试于)[^.。\n]{0,24}$/i;

/** Only this much of a long block is searched. */
const REACH = 2000;

const tagged = (dates: WrittenDate[], source: FactSource, line: number | null): Candidate[] =>
  dates.map((value) => ({ value, source, line }));

const inFields = (fields: Field[], find = findDaysInName): Candidate[] =>
  fields.flatMap(({ value, source, line }) => tagged(find(value.slice(0, 80)).slice(0, 1), source, line));

/** A date inside a file name, a URL or code belongs to that thing. */
function isInName(text: string, { index, text: written }: WrittenDate): boolean {
  const end = index + written.length;
  return (
    /[a-z\d][/_=-]$/i.test(text.slice(Math.max(0, index - 2), index)) || /^[-_/.][a-z]/i.test(text.slice(end, end + 2))
  );
}

function inProse(blocks: Block[], accept: (before: string) => boolean, find = findDays): Candidate[] {
  return blocks.filter(isProse).flatMap((block) => {
    const text = block.text.slice(0, REACH);
    return find(text)
      .filter((date) => !isInName(text, date) && accept(wordsBefore(text, date.index)))
      .map((value): Candidate => ({ value, source: 'text', line: lineAt(block, value.index) }));
  });
}

const mayBeOwn = (before: string): boolean => !OTHER_DAY.test(before);
const isOwn = (before: string): boolean => mayBeOwn(before) && !PERHAPS_OTHER_DAY.test(before);
const isWork = (before: string): boolean => WORK_DAY.test(before) && mayBeOwn(before);

const inPath = ({ path }: Part, find: typeof findDays): Candidate[] =>
  tagged(find(path.join('/')).toReversed(), 'path', null);

const inTitle = ({ title }: Part, find: typeof findDays): Candidate[] =>
  title ? tagged(find(title.text.slice(0, REACH)), 'title', title.line) : [];

/** Quoted blocks at the top are mostly banners that were added later. */
const unquoted = (blocks: Block[]): Block[] => blocks.filter((block) => block.kind !== 'quote');

/** A note that names several days further down is a running record, with no day of its own. */
const ifOneDay = (days: Candidate[]): Candidate[] =>
  new Set(days.map(({ value }) => value.readings[0])).size === 1 ? days : [];

function inDateColumn(block: Block): Candidate[] {
  if (block.kind !== 'table') return [];
  const column = block.header.findIndex(({ text }) => kindOfName(text) === 'date');
  return (column < 0 ? [] : block.rows).flatMap(({ cells, line }) =>
    tagged(findDays(cells[column]?.text.slice(0, 80) ?? ''), 'text', line),
  );
}

const DAY_RULES: Record<string, (part: Part) => Candidate[]> = {
  'a `date` that the schema refused, such as "9 March 2026"': (part) =>
    inFields(part.fields.filter(({ source, key }) => source === 'frontmatter' && key === 'date')),
  'the file name': (part) => tagged(findDaysInName(part.path.at(-1) ?? ''), 'path', null),
  'the nearest dated folder': (part) => inPath(part, findDaysInName),
  'a date field at the top': (part) => inFields(fieldsNamed(part, 'date').filter((field) => isAtTop(part, field))),
  'the title': (part) =>
    inTitle(part, findDaysInName).filter(
      ({ value }) => !COMPARED.test(wordsBefore(part.title?.text ?? '', value.index)),
    ),
  'the status line': (part) => {
    const lines = new Set(fieldsNamed(part, 'status').map(({ blockLine }) => blockLine));
    return inProse(
      unquoted(part.opening).filter(({ line }) => lines.has(line)),
      isOwn,
    ).map((date) => ({ ...date, source: 'field' }));
  },
  'a date field further down': (part) => inFields(fieldsNamed(part, 'date')),
  'the opening': (part) => inProse(unquoted(part.opening), isOwn),
  'a date, status or environment section': (part) =>
    inProse(sectionsNamed(part, 'date', 'status', 'environment', 'machine').flat(), isOwn),
  '"measured on" and its like': (part) => ifOneDay(inProse(part.blocks, isWork)),
  'a quotation at the top': (part) => inProse(part.opening, (before) => before.length < 40 && isOwn(before)),
  'the day of the last update': (part) => inFields(fieldsNamed(part, 'updated').filter((f) => isAtTop(part, f))),
  'an opening that says when it was updated': (part) =>
    inProse(part.opening, (before) => /^\W*(?:last )?updated(?: on)? $/i.test(before)),
  'the one day that the headings name': (part) => {
    const days = part.blocks.flatMap((block) =>
      block.kind === 'heading'
        ? tagged(
            findDays(block.text).filter(({ index }) => isOwn(wordsBefore(block.text, index))),
            'text',
            block.line,
          )
        : [],
    );
    return ifOneDay(days);
  },
  'the one day that the prose names': (part) =>
    ifOneDay(inProse(part.blocks, () => true)).length > 0 ? inProse(part.blocks, mayBeOwn) : [],
  'the one day in the columns of dates': (part) => ifOneDay(part.blocks.flatMap(inDateColumn)),
};

const months = (part: Part): Candidate[] => [
  ...inPath(part, findMonths),
  ...inFields(fieldsNamed(part, 'date'), findMonths),
  ...inTitle(part, findMonths),
];

/** Languages in which `03/04/2026` is always 3 April. */
const DAY_FIRST = new Set(['fr', 'de']);

export interface DateReading {
  date: Fact<string> | null;
  /** The date that would have been taken, had it been clear. */
  ambiguous: Candidate | null;
}

export function readDate(part: Part, language: string): DateReading {
  const [month] = months(part);
  const prefix = month?.value.readings[0] ?? '';
  let ambiguous: Candidate | null = null;

  for (const rule of Object.values(DAY_RULES)) {
    for (const candidate of rule(part)) {
      // A month in the name rules out a day in prose that lies outside it, and settles an ambiguous one.
      const fitting = candidate.value.readings.filter((reading) => reading.startsWith(prefix));
      if (candidate.source === 'text' && (fitting.length === 0 || ambiguous)) continue;
      const [value, other] = fitting.length > 0 ? fitting : candidate.value.readings;
      if (value && (!other || DAY_FIRST.has(language))) return { date: { ...candidate, value }, ambiguous: null };
      ambiguous ??= candidate;
    }
  }
  return { date: month ? { ...month, value: prefix } : null, ambiguous };
}
