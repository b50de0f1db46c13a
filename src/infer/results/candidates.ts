/** Every measured figure of a note, from tables and sentences alike, with the signs that its author meant it as the result. */
import type { Comparison } from '../../model/dataset.ts';
import { tablesOf, type Block, type Document, type TableBlock } from '../../model/document.ts';
import { groupBy } from '../../model/group.ts';
import type { Result } from '../../model/note.ts';
import { quantityOf, wordsOf } from '../../model/pairs.ts';
import type { CellObservation, Row, Table } from '../../model/table.ts';
import { significantDigits } from '../../model/track.ts';
import { compareQuantities } from '../../quantity/change.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import type { Mention, Prose, Statement } from '../prose/index.ts';
import type { Passage } from '../prose/passages.ts';
import { BEFORE, type Zone } from '../prose/words.ts';
import { RIVAL } from '../tables/vocabulary/directions.ts';
import { mentionFinder } from './mentions.ts';
import { nameOfCell } from './name.ts';
import { formSigns, stressSigns, zoneSigns, type Signs } from './signs.ts';

export interface Candidate {
  result: Result;
  signs: Signs;
  /** 1 where the figure moved the way that is better, −1 the other way, and 0 where that is not known or is noise. */
  gain: number;
  /** Whether it says that something changed, and not only what something is. */
  isChange: boolean;
  /** The passages that state it. */
  said: Passage[];
  /** The same for the figures of one measure in one table. */
  series: string | null;
  /** Of a cell: where the text says it again. */
  mentions: Mention[];
  /** Of a sentence: the change in a table that it tells of without its base. */
  retells?: Candidate;
}

/** The dumps of a tool or a data file run to thousands of cells. So many of one table are weighed. */
const MOST_CELLS = 400;

/** A note with no more figures than this is terse. */
const FEW = 6;

/** What stands before the figure in `Median: 41 ms` and in `p50: 54 → 41 ms`. */
const KEYED = /^[^.]{2,50}[:：]\s*(?:\p{L}+ )?(?:[\d.,]+ ?\S{0,6} ?(?:→|->) ?)?$/u;

/** A sentence that gives the state of things before the work. */
const OF_BASELINE = /^\W*(?:baseline|before|original)(?: \([^)]*\))?[:：]/i;

/** Of a ratio or a percentage that stands for a change, and of a pair. */
function gainOf({ before, value, better }: Result, isChange: boolean): number {
  const sign = before
    ? compareQuantities(before, value)?.sign
    : isChange && Math.sign(value.value - Number(value.unit === 'x'));
  return better && sign ? sign * (better === 'higher' ? 1 : -1) : 0;
}

/** What a session's figures are weighed against. */
interface Setting {
  find: (quantity: Quantity) => Mention[];
  /** The words of its title. */
  topic: Set<string>;
}

const isNamed = (name: string, { topic }: Setting): boolean =>
  wordsOf(name).some((word) => word.length > 2 && topic.has(word));

/** A well-known program, unless the session is about it. */
const isRival = (name: string, { topic }: Setting): boolean =>
  RIVAL.test(name.toLowerCase()) && !wordsOf(name).some((word) => topic.has(word));

/** `NumPy's lead` is the rival's figure. The gap to it, or a ratio against it, is the author's. */
const opensWithRival = (name: string, setting: Setting): boolean =>
  isRival(name.split(/[\s'’]/, 1)[0] ?? '', setting) && !/\bgap\b|^\S+ ?\//.test(name);

/** The middle of `15–28%` is a figure that nobody wrote, so the result is the end that claims less. */
function asWritten(quantity: Quantity): Quantity {
  const { range, error, text } = quantity;
  if (!range || error !== undefined || !/\d\s?(?:[-–~…]|\.\.|to )/.test(text)) return quantity;
  return { ...quantity, value: Math.abs(range[0]) <= Math.abs(range[1]) ? range[0] : range[1] };
}

/** The percentages and the ratio in which the text may tell of a pair. */
function restatementsOf({ before, value }: Result): Quantity[] {
  const relative = before && compareQuantities(before, value)?.relative;
  if (!relative || relative <= -1) return [];
  const ratio = Math.max(1 + relative, 1 / (1 + relative));
  const figure = (size: number, unit: string): Quantity => ({ value: size, unit, text: '', resolution: size / 1e4 });
  return [figure(Math.abs(relative) * 100, '%'), figure(ratio, 'x')];
}

function fromStatement(statement: Statement, place: number, setting: Setting): Candidate {
  const { name, quantity, base, stated, kind, better, line, passage, bold, metric, role, observation } = statement;
  const result: Result = {
    name,
    before: kind === 'change' ? base : null,
    value: base ? quantity : asWritten(quantity),
    better,
    line,
    track: null,
    cell: null,
    sentence: observation,
    ...(kind === 'rival' && base && { versus: base }),
    retracted: false,
  };
  const isChange = kind === 'change';
  const isSummarised = (passage.zone === 'summary' || passage.zone === 'lead') && kind !== null;
  const others = [quantity, stated]
    .flatMap((one) => (one ? setting.find(one) : []))
    .filter((one) => one.passage !== passage);
  const signs: Signs = {
    keyed: passage.zone !== 'title' && KEYED.test(passage.text.slice(0, statement.span[0])),
    ...zoneSigns(passage.zone),
    ...formSigns(result, metric, role, kind !== null),
    ...stressSigns(others),
    opening: place <= 1 && bold && isSummarised,
    superseded: !base && OF_BASELINE.test(passage.text),
    base: !base && role === 'value' && BEFORE.test(name),
    rival: opensWithRival(name, setting) || opensWithRival(passage.text.trimStart().slice(0, 60), setting),
    bold,
    named: isNamed(name, setting) && passage.zone !== 'title',
    stated: stated !== null,
    bracketed: /\([^)]*$/.test(passage.text.slice(0, statement.span[0])),
    laterSentence: Math.log2(1 + place),
  };
  const said = [passage, ...others.map((one) => one.passage)];
  return { result, signs, gain: gainOf(result, isChange), isChange, said, series: null, mentions: [] };
}

/** Of each measure: the cell that moved furthest. */
function extremesOf({ observations, comparisons }: Table): Set<number> {
  const changes = new Map(comparisons.map(({ subject, change }) => [subject, Math.abs(Math.log(1 + (change ?? 0)))]));
  const sizeOf = (index: number): number => {
    const { value = 0, role, unit } = observations[index] ?? {};
    if (role === 'ratio' || role === 'delta') return unit === '%' ? Math.abs(value) : Math.abs(Math.log(value));
    return changes.get(index) ?? Number.NaN;
  };
  const sized = [...observations.keys()].filter((index) => Number.isFinite(sizeOf(index)));
  const series = [...groupBy(sized, (index) => observations[index]?.measure).values()].filter(
    ({ length }) => length > 1,
  );
  return new Set(
    series.map((indexes) => indexes.reduce((most, index) => (sizeOf(index) > sizeOf(most) ? index : most))),
  );
}

/** The rows of other programs: a well-known one, or the only row that lacks the title's name for the author's own. */
function rivalRowsOf({ rows }: Table, setting: Setting): Set<Row> {
  const { topic } = setting;
  const cases = rows.filter(({ role }) => role === 'case');
  const known = cases.filter(({ label }) => isRival(label, setting));
  if (known.length > 0 && known.length <= cases.length / 2) return new Set(known);
  const byName = groupBy(cases, ({ label }) => wordsOf(label)[0] ?? '');
  const [own, other] = [...byName].toSorted(([a], [b]) => Number(topic.has(b)) - Number(topic.has(a)));
  const isApart = byName.size === 2 && own && other && topic.has(own[0]) && !topic.has(other[0]);
  return new Set(isApart && own[1].length > 1 && other[1].length === 1 ? other[1] : []);
}

/** The heading of figures that replace those above them. */
const REMEASURED =
  /^[\d.\s]*(?:(?:corrected|revised|re-?measured|post-\w+) (?:\w+ )?(?:results?|measurements?|numbers|figures)\b|after$)/i;

/** A row for the branch that a change is set against. */
const TRUNK = /^(?:main|master)\b|\borigin\/(?:main|master)\b/;

interface Placed {
  table: Table;
  /** Among the note's tables. */
  index: number;
  block: TableBlock;
  zone: Zone;
}

function fromTable({ table, index, block, zone }: Placed, place: number, setting: Setting): Candidate[] {
  const { observations, measures, rows, columns } = table;
  const comparisons = new Map<number, Comparison>(table.comparisons.map((one) => [one.subject, one]));
  // A tool that sets several commands against the fastest has found that one, and not the slowest.
  const rivals = table.comparisons.filter(({ kind }) => kind === 'rival' && block.declared?.some(({ rival }) => rival));
  const beaten = new Set(rivals.length > 1 ? rivals.map(({ subject }) => subject) : []);
  const bases = new Set(table.comparisons.flatMap(({ base, subject }) => (beaten.has(subject) ? [] : [base])));
  const restating = new Set(table.comparisons.flatMap(({ stated, subject }) => (stated === subject ? [] : [stated])));
  const extremes = extremesOf(table);
  const rivalRows = rivalRowsOf(table, setting);
  const isBold = (found?: CellObservation): boolean =>
    Boolean(found && block.rows[found.row]?.cells[found.column]?.bold);
  const isBoldRare = observations.filter(isBold).length < 0.6 * observations.length;
  const seen = { rows: new Map<number, number>(), measures: new Map<number, number>() };
  const rankIn = (ranks: Map<number, number>, key: number): number =>
    ranks.get(key) ?? ranks.set(key, ranks.size).size - 1;

  const weighed = observations.slice(0, MOST_CELLS);
  const repeats = new Map(weighed.map((found) => [found, setting.find(found)]));
  return weighed.flatMap((found, measurement): Candidate[] => {
    const [measure, row, comparison] = [measures[found.measure], rows[found.row], comparisons.get(measurement)];
    const [base, stated] = [observations[comparison?.base ?? -1], observations[comparison?.stated ?? -1]];
    const isVoid = found.status !== 'measured' || base?.status === 'void' || row?.verdict === 'invalid';
    const isAside =
      found.bound || restating.has(measurement) || beaten.has(measurement) || block.declared?.[found.column]?.minor;
    // `50000 cycles` is how long a benchmark was set to run.
    const isSetting =
      !block.declared && !comparison && found.value >= 1000 && !found.approximate && significantDigits(found) < 3;
    if (!measure || measure.role === 'spread' || isVoid || isAside || isSetting) return [];
    const isChange = comparison ? comparison.kind === 'change' : measure.role === 'delta' || measure.role === 'ratio';
    const result: Result = {
      name: nameOfCell(table, found, base),
      before: base && isChange ? quantityOf(base) : null,
      value: base ? quantityOf(found) : asWritten(quantityOf(found)),
      better: found.better,
      line: block.source?.kind === 'data' ? table.line : found.source.line,
      track: null,
      cell: { table: index, measurement },
      ...(base && comparison?.kind === 'rival' && { versus: quantityOf(base) }),
      retracted: false,
    };
    const mentions = [
      ...(repeats.get(found) ?? []),
      ...((stated && repeats.get(stated)) ?? []),
      ...restatementsOf(result)
        .filter(({ unit }) => unit !== stated?.unit)
        .flatMap(setting.find),
    ];
    const signs: Signs = {
      // Node 20 is many times slower to add to an object that opens with a spread.
      extreme: extremes.has(measurement),
      ...zoneSigns(zone),
      ...formSigns(result, measure.metric, measure.role, isChange),
      ...stressSigns(mentions),
      bold: isBoldRare && (isBold(found) || isBold(stated)),
      boldRow: Boolean(block.rows[found.row]?.cells[0]?.bold) && !block.rows.every(({ cells }) => cells[0]?.bold),
      named: isNamed(result.name, setting),
      stated: stated !== undefined,
      base:
        (bases.has(measurement) && !base) ||
        found.side === 'before' ||
        (!base && TRUNK.test(row?.label ?? '')) ||
        row?.role === 'baseline' ||
        row?.role === 'control',
      // A row with a before and an after of its own is a case of the author's, whatever it is called.
      rival:
        (row !== undefined && rivalRows.has(row) && base?.row !== found.row) ||
        opensWithRival(columns[found.column]?.header ?? '', setting),
      ...(row?.role === 'total' && { overall: true }),
      output: block.source?.kind === 'output' && block.declared !== undefined,
      dataFile: block.source?.kind === 'data',
      laterTable: Math.log2(1 + Math.min(place, 3)),
      laterRow: row?.role === 'total' ? 0 : Math.log2(1 + rankIn(seen.rows, found.row)),
      laterMeasure: Math.log2(1 + rankIn(seen.measures, found.measure)),
    };
    const said = mentions.map(({ passage }) => passage);
    const gain = comparison?.doubts.includes('noise') ? 0 : gainOf(result, isChange);
    return [{ result, signs, gain, isChange, said, mentions, series: `${index} ${found.measure}` }];
  });
}

/** A session's figures in order of line, with the signs that each has from the others. */
function together(cells: Candidate[], sentences: Candidate[], estimates: number): Candidate[] {
  const all = [...cells, ...sentences].toSorted((a, b) => a.result.line - b.result.line);
  const quoted = new Set(cells.flatMap(({ said }) => said));
  const changes = new Map(
    cells
      .filter(({ result }) => result.before)
      .toReversed()
      .flatMap((one) => one.mentions.map(({ line, quantity }) => [`${line} ${quantity.text}`, one] as const)),
  );
  const firstSpeed = all.find(({ signs }) => signs.speed && !signs.base && !signs.aside && !signs.title);
  // A terse note, or one that is all tables, has no need to stress a figure.
  const isTerse = all.length <= FEW || sentences.length === 0;
  for (const one of all) {
    const { result, signs, said, series } = one;
    const isReported = series !== null || signs.title || (signs.resultSection && said[0]?.kind !== 'table');
    signs.few = Boolean(isTerse && signs.speed && isReported);
    signs.firstSpeed = one === firstSpeed;
    signs.forecast = estimates / (estimates + all.length);
    if (series !== null) continue;
    signs.backed = said.slice(0, 1).some((own) => quoted.has(own));
    if (!result.before) one.retells = changes.get(`${result.line} ${result.value.text}`);
  }
  return all;
}

/** By session, in order of line. A figure is stressed only by what its own session says. */
export function candidatesOf(
  document: Document,
  zones: Map<Block, Zone>,
  tables: Table[],
  { statements, mentions }: Prose,
  sessionOf: (line: number) => number,
): Map<number, Candidate[]> {
  const hosts = new Map<Block, Block | undefined>(document.extracted?.map((one) => [one, document.blocks[one.block]]));
  const placed = tablesOf(document).flatMap((block, index): Placed[] => {
    const table = tables[index];
    const zone = zones.get(hosts.get(block) ?? block) ?? 'body';
    return table && table.observations.length > 0 && !table.doubt ? [{ table, index, block, zone }] : [];
  });
  const bySession = <Item extends { line: number }>(items: Item[]) => groupBy(items, ({ line }) => sessionOf(line));
  const said = bySession(mentions);
  const stated = bySession(statements.filter(({ status }) => status === 'measured'));
  const estimated = bySession(statements.filter(({ status }) => status === 'estimated'));
  const titles = bySession(
    document.blocks.filter((block) => block.kind === 'heading').filter((block) => zones.get(block) === 'title'),
  );
  const tabled = groupBy(
    placed.toSorted((a, b) => a.table.line - b.table.line),
    ({ table }) => sessionOf(table.line),
  );
  return new Map(
    [...new Set([...tabled.keys(), ...stated.keys()])].map((session) => {
      const setting = {
        find: mentionFinder(said.get(session) ?? []),
        topic: new Set(wordsOf(titles.get(session)?.at(-1)?.text ?? '')),
      };
      const own = tabled.get(session) ?? [];
      const redone = own.findIndex(({ table }) => REMEASURED.test(table.heading?.text ?? ''));
      const cells = own.flatMap((one, place) =>
        fromTable(one, place < redone ? place : place - Math.max(redone, 0), setting),
      );
      const sentences = (stated.get(session) ?? []).map((one, place) => fromStatement(one, place, setting));
      const all = together(cells, sentences, estimated.get(session)?.length ?? 0);
      for (const { signs, result } of all)
        signs.superseded ||= result.line < (own[redone]?.table.line ?? 0) && !signs.title && !signs.summary;
      return [session, all];
    }),
  );
}
