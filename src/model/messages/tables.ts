import { diagnostic, type Diagnostic, type Place } from '../diagnostic.ts';

const MOST_LISTED = 6;

function listOf(items: string[]): string {
  const listed = items.slice(0, MOST_LISTED).map((item) => `"${item}"`);
  return items.length > MOST_LISTED ? `${listed.join(', ')} and ${items.length - MOST_LISTED} more` : listed.join(', ');
}

export function hintMatchesNoTable(
  place: Place,
  { at, table }: { at: string; table?: number | undefined },
  anchors: string[],
): Diagnostic {
  const found = table === undefined ? `There is no table at "${at}"` : `There is no table ${table} at "${at}"`;
  const fix =
    anchors.length === 0
      ? 'That note has no tables: correct the path or remove the entry.'
      : `Point it at one of ${listOf(anchors.map((anchor) => `#${anchor}`))}.`;
  return diagnostic('hint', place, `${found}, so this hint was not used. ${fix}`);
}

export const badNoise = (place: Place, text: string): Diagnostic =>
  diagnostic('hint', place, `The noise "${text}" is not a percentage, so it was not used. Write it like "2%".`);

export const badPeak = (place: Place, text: string): Diagnostic =>
  diagnostic(
    'hint',
    place,
    `The peak "${text}" is not a positive quantity, so it was not used. Write it like "2000 GFLOP/s".`,
  );

export const unfitPeak = (place: Place, text: string): Diagnostic =>
  diagnostic(
    'hint',
    place,
    `No value in the table converts to the unit of the peak "${text}", so it was not used. Give the peak in the table's unit, or add a "unit" hint.`,
  );

export const unknownBaseline = (place: Place, text: string, candidates: string[]): Diagnostic =>
  diagnostic(
    'hint',
    place,
    `The baseline "${text}" is no row or column of the table, so it was not used. Name one of ${listOf(candidates)}.`,
  );

/** Why a table gets no chart. */
export const ambiguousDecimal = (number: string): string =>
  `"${number}" could have a decimal mark or a thousands separator, and the note does not settle which`;

export const ambiguousNumber = (place: Place, number: string): Diagnostic =>
  diagnostic(
    'ambiguous-number',
    place,
    `${ambiguousDecimal(number)}. Such cells were left unread, and the table has no chart. Use one decimal mark throughout, or set "decimal: point" or "decimal: comma" in cyclebook.yaml.`,
  );

export const tooManyCells = (place: Place, most: number): Diagnostic =>
  diagnostic(
    'render',
    place,
    `This table takes the note past ${most.toLocaleString('en-US')} cells, so it is shown as written, with no chart and no exported values. ` +
      'Keep a summary in the note, and link to the rest as a CSV file.',
  );

export const unknownName = (place: Place, key: string, text: string, candidates: string[]): Diagnostic =>
  diagnostic(
    'hint',
    place,
    `The table has no "${text}", so that part of "${key}" was not used. Name one of ${listOf(candidates)}.`,
  );
