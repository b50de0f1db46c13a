import { inferTables } from '../../../src/infer/tables/index.ts';
import { parseNote } from '../../../src/parse/index.ts';

/** A Markdown table from rows written `a | b`. */
export function table(...rows: string[]) {
  const [header, ...body] = rows.map((row) => `| ${row} |`);
  return [header, `|${' --- |'.repeat(rows[0].split('|').length)}`, ...body, ''].join('\n');
}

export async function readNote(text: string, context = {}, sessions = []) {
  const { document } = await parseNote({ path: 'note.md', text });
  return inferTables(
    document,
    { decimal: { mark: null, forced: false }, machines: {}, declared: {}, hints: [], ...context },
    sessions,
  );
}

/** The last table of a note. */
export const readText = async (text: string, context = {}, sessions = []) =>
  (await readNote(text, context, sessions)).tables.at(-1);

export const read = (...rows: string[]) => readText(table(...rows));

/** `12.5 ms ↓`: the value, the unit, an arrow for the better direction, and the role of anything but a value or ratio. */
export const brief = ({ value, unit, better, role }) =>
  [value, unit, { lower: '↓', higher: '↑' }[better], ['value', 'ratio'].includes(role) ? null : role]
    .filter((part) => part !== null && part !== undefined)
    .join(' ');

export const rowOf = ({ observations }, row = 0) => observations.filter((one) => one.row === row).map(brief);

/** `[before, after]` for each link. */
export const pairsOf = ({ observations }) =>
  observations.filter(({ before }) => before !== null).map(({ before, value }) => [observations[before].value, value]);
