/** Figures that recur under one label and are in no track. Only a reader can tell whether they are one quantity. */
import { tablesOf } from '../../model/document.ts';
import { groupBy } from '../../model/group.ts';
import type { Notebook, PublishedNote } from '../../model/notebook.ts';
import { plainCell } from '../../model/pointer.ts';
import type { Match } from '../../model/schema/config.ts';
import { holdsFigures } from '../../model/table.ts';
import type { TrackPoint } from '../../model/track.ts';
import { dimensionOf } from '../../quantity/units.ts';
import { applyRule } from '../tracks/match.ts';
import { matchedWords, namesWorkload } from '../tracks/words.ts';
import { cellOrigin, machinesOf, onlyOne, sessionOf, type Origin } from '../tracks/point.ts';

export interface Series {
  name: string;
  machine: string | null;
  rule: Match;
  /** What the rule gives, oldest first. */
  points: TrackPoint[];
}

interface Sighting {
  origin: Origin;
  rule: Match;
  name: string;
  unit: string | null;
  /** How much the author dwells on it: 1 for a headline. */
  stress: number;
}

const FEWEST = 3;
const MOST = 10;
const ROWS = 2;
/** Each try reads the whole notebook. */
const TRIED = 40;
/** The words that lead up to a number. */
const LEAD = /(?:\p{L}[\p{L}\d_/-]* ){0,2}\p{L}[\p{L}\d_/-]+ ?[:=]? $/u;

function inTables(note: PublishedNote): Sighting[] {
  const blocks = tablesOf(note.document);
  return note.tables.flatMap((table, index) => {
    const { header = [], source } = blocks[index] ?? {};
    const bases = new Set(table.comparisons.map(({ base }) => base));
    const headlines = new Set(note.results.flatMap(({ cell }) => (cell?.table === index ? cell.measurement : [])));
    const isLog = source?.kind === 'data' && table.rows.some(({ verdict }) => verdict === 'discarded');
    const first = table.columns.findIndex(({ role }) => role.value === 'result');
    return table.observations.flatMap((found, at): Sighting[] => {
      const column = plainCell(header[found.column]?.text ?? '');
      if (found.status !== 'measured' || found.role !== 'value' || !column) return [];
      const seen = {
        origin: cellOrigin(note, index, found),
        unit: found.unit,
        stress: isLog || headlines.has(at) ? 1 : (table.measures[found.measure]?.stress ?? 0),
      };
      if (isLog)
        return found.column === first ? [{ ...seen, name: column, rule: { file: source.name, column: [column] } }] : [];
      const isLabel = (text: string, own: number): boolean => {
        const its = table.columns[own];
        return text !== '' && its !== undefined && !holdsFigures(its) && !['remark', 'status'].includes(its.role.value);
      };
      const row = (table.rows[found.row]?.cells ?? []).filter(isLabel).map(plainCell);
      if (note.kind.value !== 'session' || bases.has(at) || row.length === 0 || source?.kind === 'data') return [];
      const context = namesWorkload(matchedWords(row.join(' '))) ? [] : [table.topic || table.heading?.text || []];
      return [{ ...seen, name: [context, row.join(' '), column].flat(2).join(' · '), rule: { row, column: [column] } }];
    });
  });
}

function inProse(note: PublishedNote): Sighting[] {
  const { observations, measures } = note.prose;
  if (note.kind.value !== 'session') return [];
  return observations.flatMap(({ source: { text = '', line }, text: written, status, measure, unit }, at) => {
    const start = text.indexOf(written);
    const lead = LEAD.exec(text.slice(Math.max(0, start - 60), Math.max(0, start)))?.[0];
    const name = measures[measure]?.name;
    if (!lead || / (?:from|to) $/.test(lead) || !name || status !== 'measured' || measures[measure]?.role !== 'value')
      return [];
    const stress = Number(note.results.some(({ sentence }) => sentence === at));
    return [{ origin: { note, line, cell: null }, rule: { text: `${lead}{}` }, name, unit, stress }];
  });
}

/** The most telling first. Each rule has been tried: it gives one figure a session, in one dimension. */
export function suggestSeries(notebook: Notebook): Series[] {
  const order = new Map(notebook.sessions.map(({ path }, rank) => [path, rank]));
  const notes = [...notebook.notes.values()].sort((a, b) => (order.get(b.path) ?? -1) - (order.get(a.path) ?? -1));
  const machineOf = ({ origin, rule }: Sighting): string | null => (rule.file ? null : onlyOne(machinesOf(origin)));
  const sightings = notes.flatMap((note) => [...inTables(note), ...inProse(note)]);
  const weighed = [...groupBy(sightings, (one) => JSON.stringify([one.rule, machineOf(one)]).toLowerCase()).values()]
    .map((group) => ({
      group,
      count: group[0]?.rule.file ? group.length : new Set(group.map(({ origin }) => sessionOf(origin))).size,
      stress: group.reduce((sum, { stress }) => sum + stress, 0),
    }))
    .filter(({ count, group }) => count >= FEWEST && new Set(group.map(({ unit }) => dimensionOf(unit))).size === 1)
    .reverse()
    .sort((a, b) => b.count + 2 * b.stress - a.count - 2 * a.stress)
    .flatMap(({ group }) => group.slice(0, 1));
  // The rows of one column would fill the list.
  const varied = new Set(
    [...groupBy(weighed, ({ rule }) => rule.column?.join() ?? rule).values()].flatMap((own) => own.slice(0, ROWS)),
  );

  const keyOf = ({ path, line, value }: TrackPoint): string => `${path} ${line} ${value.value}`;
  const tracked = new Set(notebook.tracks.flatMap(({ points }) => points.map(keyOf)));
  const series: Series[] = [];
  for (const first of weighed.filter((one) => varied.has(one)).slice(0, TRIED)) {
    if (series.length === MOST) break;
    const machine = machineOf(first);
    const found = applyRule(first.rule, notes, { path: '', line: 1 }, (name) => !machine || name === machine);
    const points = found.flatMap((feed) => ('readings' in feed && feed.readings[0]?.point) || []);
    const isNew = points.filter((point) => !tracked.has(keyOf(point))).length * 2 > points.length;
    const isSound =
      points.length === found.length && new Set(points.map(({ value }) => dimensionOf(value.unit))).size === 1;
    if (!isNew || !isSound || new Set(points.map(({ value }) => value.value)).size < FEWEST) continue;
    for (const point of points) tracked.add(keyOf(point));
    series.push({ name: first.name, machine, rule: first.rule, points });
  }
  return series;
}
