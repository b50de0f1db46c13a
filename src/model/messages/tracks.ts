import { diagnostic, type Diagnostic, type Place } from '../diagnostic.ts';

const quoted = (texts: string[]): string => texts.map((text) => `"${text}"`).join(', ');
const nearest = (texts: string[]): string => (texts.length > 0 ? ` Nearest: ${quoted(texts)}.` : '');
const LEFT_OUT = 'The point is left out.';

export const unreadableResult = (place: Place, text: string): Diagnostic =>
  diagnostic(
    'frontmatter',
    place,
    `The result "${text}" is not a number with a unit, so it is left out. Write it like "10,371,582 cycles" or "5.4 ms".`,
  );

export const unlikeBefore = (place: Place, before: string, value: string): Diagnostic =>
  diagnostic(
    'frontmatter',
    place,
    `The before "${before}" cannot be compared with the value "${value}", so the value is shown alone. Give both in one unit.`,
  );

export const noSuchNote = (place: Place, path: string, near: string[]): Diagnostic =>
  diagnostic(
    'pointer',
    place,
    `No published note is at "${path}". ${LEFT_OUT} Give a path from the notes folder.${nearest(near)}`,
  );

export const noSuchAnchor = (place: Place, at: string, near: string[]): Diagnostic =>
  diagnostic('pointer', place, `No table is at "${at}". ${LEFT_OUT} Name a table or its heading.${nearest(near)}`);

export const noSuchOrdinal = (place: Place, at: string, ordinal: number, count: number): Diagnostic =>
  diagnostic(
    'pointer',
    place,
    `"${at}" has ${count === 1 ? '1 table' : `${count} tables`}, so there is no table ${ordinal}. ${LEFT_OUT} Count from 1.`,
  );

export const noSuchColumn = (place: Place, at: string, column: string, near: string[]): Diagnostic =>
  diagnostic(
    'pointer',
    place,
    `No column at "${at}" is headed "${column}". ${LEFT_OUT} Give the header's exact text.${nearest(near)}`,
  );

export const noSuchRow = (place: Place, at: string, row: string[], near: string[]): Diagnostic =>
  diagnostic(
    'pointer',
    place,
    `No row at "${at}" is labelled ${quoted(row)}. ${LEFT_OUT} Give the exact text of its label cells.` +
      (near.length > 0 ? ` Nearest: ${near.map((labels) => `row: ${labels}`).join('; ')}.` : ''),
  );

export const severalCells = (place: Place, at: string, count: number, matches: string[]): Diagnostic =>
  diagnostic(
    'pointer',
    place,
    `The pointer matches ${count} cells at "${at}". ${LEFT_OUT} Name one table, or more of the row's labels. ` +
      `Matches: ${matches.join('; ')}${count > matches.length ? '; …' : ''}.`,
  );

export const noNumberInCell = (place: Place, cell: Place, text: string): Diagnostic =>
  diagnostic(
    'pointer',
    place,
    `The cell at ${cell.path}:${cell.line} holds "${text}", which is not a measurement. ${LEFT_OUT} Point at a number.`,
  );

export const untrustedCell = (place: Place, cell: Place, why: string): Diagnostic =>
  diagnostic(
    'track',
    place,
    `The value at ${cell.path}:${cell.line} cannot be trusted (${why}). ${LEFT_OUT} Mend the table, or remove the pointer.`,
  );

export const strayUnit = (place: Place, track: string, value: string, unit: string): Diagnostic =>
  diagnostic(
    'track',
    place,
    `${value} does not convert to ${unit}, the unit of the track "${track}". ${LEFT_OUT} Give it a track of its own.`,
  );

export const missingUnit = (place: Place, track: string, value: string, units: string[]): Diagnostic =>
  diagnostic(
    'track',
    place,
    `${value} has no unit, and the track "${track}" mixes ${units.join(' and ')}. ${LEFT_OUT} ` +
      'State the unit, or give its table a `unit` hint.',
  );

export const emptyTrack = (place: Place, track: string): Diagnostic =>
  diagnostic(
    'track',
    place,
    `The track "${track}" has no points, so it gets no page. Add \`match\` or \`points\`, or name it in a note's \`results\`.`,
  );

const MISSED: Record<string, string> = {
  notes: 'No note has a path that fits `notes`.',
  file: 'No data file that fits `file` holds figures.',
  column: 'No header of a column of figures fits `column`.',
  row: 'No row with a figure in that column fits `row`.',
  under: 'No figure that fits stands under such a heading.',
  machine: "What fits was measured on another machine than the track's.",
};

export const fitsNothing = (place: Place, key: string | null, near: string[]): Diagnostic =>
  diagnostic(
    'track',
    place,
    `The rule fits no figure. ${MISSED[key ?? ''] ?? 'No session has such a figure.'}${nearest(near)} ` +
      'A pattern is literal text, in which `*` stands for any words.',
  );

export const fitsSeveral = (place: Place, [path, ...others]: string[], figures: string[]): Diagnostic =>
  diagnostic(
    'track',
    place,
    `The rule fits ${figures.length} figures of one session in ${path}: ${figures.slice(0, 4).join(', ')}${figures.length > 4 ? ', …' : ''}. ` +
      (others.length > 0 ? `It fits several in ${others.length} more, such as ${others[0]}. ` : '') +
      'They are left out. Narrow the rule with `row`, `column`, `under` or `notes`.',
  );

export const strayLimit = (place: Place, text: string, track: string, unit: string | null): Diagnostic =>
  diagnostic(
    'track',
    place,
    unit === null
      ? `"${text}" is not a number with a unit, so it is left out. Write it like "35 ms".`
      : `${text} does not convert to ${unit}, and no point of the track "${track}" is written in both. It is left out. Give it in ${unit}.`,
  );
