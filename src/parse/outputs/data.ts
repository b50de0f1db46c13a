/** The tables of a data file. */
import { isFigure } from './aligned.ts';
import { entriesOf, readDelimited, type Problem } from './delimited.ts';
import type { Grid } from './grid.ts';
import { jsonEntries } from './json.ts';
import { readEntries } from './read.ts';
import { tabulate } from './tabulate.ts';
import { DATA_LIMITS } from '../../model/data-limits.ts';
import type { Entry } from './tool.ts';

export interface DataFile {
  grids: Grid[];
  problem?: Problem;
}

const ofTools = (entries: Entry[]): Grid[] =>
  readEntries(entries).flatMap(({ tool, figures }) => tabulate(figures, tool));

/** A file with no figures, or the JSON of another program, gives no table and no problem. */
export function readDataFile(path: string, text: string): DataFile {
  if (/\.json$/i.test(path)) {
    const entries = jsonEntries(text, 1);
    if (!entries)
      return { grids: [], ...(/"(?:real_time|stddev)"/.test(text) && { problem: { problem: 'json', line: 1 } }) };
    const grids = ofTools(entries.slice(0, DATA_LIMITS.rows));
    return grids.length > 0 && entries.length > DATA_LIMITS.rows
      ? { grids: [], problem: { problem: 'size', line: 1 } }
      : { grids };
  }
  const damaged = text.indexOf('\ufffd');
  if (damaged >= 0)
    return { grids: [], problem: { problem: 'encoding', line: text.slice(0, damaged).split('\n').length } };
  const grid = readDelimited(text, 1);
  if (!grid) return { grids: [] };
  if ('problem' in grid) return { grids: [], problem: grid };
  const known = ofTools(entriesOf(grid));
  return { grids: known.length > 0 ? known : grid.rows.some(({ cells }) => cells.some(isFigure)) ? [grid] : [] };
}
