import type { Block, Document, TableBlock } from '../../model/document.ts';
import { matchesOf } from '../../text/matches.ts';
import { kindOfName, type Kind } from './vocabulary.ts';

/** A named value: a frontmatter key, a `Key: value` line or bullet, or an entry of a table of settings. */
export interface Field {
  key: string;
  kind: Kind | null;
  /** With the lines that continue it. */
  value: string;
  source: 'frontmatter' | 'field' | 'table';
  line: number;
  /** The first line of the block that holds it. */
  blockLine: number;
}

/** A key opens a line, or follows a dot or bar that parts fields on one line. */
const KEY = /(?:^[ \t*>#-]{0,6}|\s[·|•]\s)([^\s:：·|•][^:：·|•\n]{0,31}?)\s?(?::(?=\s|$)|：)/gm;

/** No fact is stated further into a block or a value than this. */
const LONGEST_BLOCK = 4000;
const LONGEST_VALUE = 600;

const field = (key: string, value: string, source: Field['source'], line: number, blockLine = line): Field => ({
  key,
  kind: kindOfName(key),
  value: value.trim().slice(0, LONGEST_VALUE),
  source,
  line,
  blockLine,
});

export const frontmatterFields = (document: Document): Field[] =>
  document.otherFrontmatter.map(({ key, value, line }) => field(key, value, 'frontmatter', line));

function tableFields({ header, rows, line }: TableBlock): Field[] {
  const [only, second] = rows;
  // A table of one row may run across: Date, Commit, GPU.
  if (only && !second && header.length > 2) {
    return header.map(({ text }, column) => field(text, only.cells[column]?.text ?? '', 'table', only.line, line));
  }
  if (header.length !== 2 && !/^(?:value|setting|spec\w*|valeur|wert|值|値)$/i.test(header[1]?.text ?? '')) return [];
  // A table of settings often has no header of its own, so that its first setting stands there.
  return [{ line, cells: header }, ...rows].map((row) =>
    field(row.cells[0]?.text.replace(/[:：]$/, '') ?? '', row.cells[1]?.text ?? '', 'table', row.line, line),
  );
}

export function fieldsOf(block: Block): Field[] {
  if (block.kind === 'table') return tableFields(block);
  if (block.kind === 'heading' || !/[:：]/.test(block.text)) return [];
  const text = block.text.slice(0, LONGEST_BLOCK);
  const isCode = block.kind === 'code';
  // Within running text, only a known name is a key: any wrapped line may hold a colon.
  const keys = matchesOf(KEY, text).filter((match) => match.index === 0 || isCode || isKey(match[1] ?? ''));
  return keys.map((match, index) => {
    const value = text.slice(match.index + match[0].length, keys[index + 1]?.index);
    const line = block.line + text.slice(0, match.index + 1).split('\n').length - (isCode ? 0 : 1);
    return field(match[1] ?? '', isCode ? (value.split('\n', 1)[0] ?? '') : value, 'field', line, block.line);
  });
}

const isKey = (name: string): boolean => kindOfName(name) !== null || /^\p{Lu}\S*(?: \S+)?$/u.test(name);
