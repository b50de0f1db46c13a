import { diagnostic, type Diagnostic, type Place } from '../diagnostic.ts';
import { DATA_LIMITS } from '../data-limits.ts';
import { LIMITS } from '../limits.ts';

const count = (value: number): string => value.toLocaleString('en-US');

const PROBLEMS = {
  quotes: 'has a quote that never closes. It was not charted. Close the quote',
  width:
    'has a row with more cells than its header. It was not charted. Put quotes around a cell that holds the separator',
  encoding:
    'has bytes that are not UTF-8, so a unit may be lost. It was not charted. Save it as UTF-8, or set encoding in the config',
  json: 'is not valid JSON, as when a run is cut short. It was not charted. Write it again',
  size: `has more than ${count(DATA_LIMITS.rows)} rows, ${LIMITS.tableColumns} columns, ${count(DATA_LIMITS.cells)} cells or ${count(LIMITS.noteBytes)} bytes. It was not charted. Keep a summary of it in a smaller one`,
};

export type DataProblem = keyof typeof PROBLEMS;

export const blockNotRead = (place: Place, problem: DataProblem): Diagnostic =>
  diagnostic('unreadable', place, `This block ${PROBLEMS[problem]}.`);

/** `place` is where the note names it. */
export const dataNotRead = (place: Place, path: string, line: number, problem: DataProblem): Diagnostic =>
  diagnostic(
    'unreadable',
    place,
    `${path}${problem === 'size' || problem === 'json' ? '' : `:${line}`} ${PROBLEMS[problem]}.`,
  );

export const NOTHING_PIPED =
  'Nothing was piped in, so no note was made. time and perf stat print to standard error: run { time COMMAND; } 2>&1 | cyclebook new TITLE --stdin.';

export const PIPED_NO_TEXT = `What was piped in is not text, or is too large for a note of ${count(LIMITS.noteBytes)} bytes. No note was made. Pipe in the summary alone.`;
