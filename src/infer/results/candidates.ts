/** Every measured figure of a note, from tables and sentences alike, with the signs that its author meant it as the result. */
import type { Comparison, Metric } from '../../model/dataset.ts';
import { tablesOf, type Block, type Document } from '../../model/document.ts';
import { groupBy } from '../../model/group.ts';
import type { Result } from '../../model/note.ts';
import { quantityOf } from '../../model/pairs.ts';
import type { Table } from '../../model/table.ts';
import { compareQuantities } from '../../quantity/change.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import type { Mention, Prose, Statement } from '../prose/index.ts';
import type { Passage } from '../prose/passages.ts';
import type { Zone } from '../prose/words.ts';
import { mentionFinder } from './mentions.ts';
import { nameOfCell } from './name.ts';
import type { Signs } from './signs.ts';

export interface Candidate {
  result: Result;
  signs: Signs;
  /** 1 where the figure moved the way that is better, −1 the other way, and 0 where that is not known. */
  gain: number;
  /** Whether it says that something changed, and not only what something is. */
  isChange: boolean;
  /** The passages that state it. */
  said: Passage[];
  /** The same for the figures of one measure in one table. */
  series: string | null;
}

/** What tuning is mostly about. */
const SPEED: Metric[] = ['cycles', 'time', 'throughput', 'bandwidth', 'utilization'];

/** The dumps of a tool or a data file run to thousands of cells. So many of one table are weighed. */
const MOST_CELLS = 400;

/** Of a ratio or a percentage that stands for a change, and of a pair. */
function gainOf({ before, value, better }: Result, isChange: boolean): number {
  const sign = before
    ? compareQuantities(before, value)?.sign
    : isChange && Math.sign(value.value - Number(value.unit === 'x'));
  return better && sign ? sign * (better === 'higher' ? 1 : -1) : 0;
}

function stressSigns(mentions: Mention[]): Signs {
  const lines = new Set(mentions.map(({ line }) => line)).size;
  const isIn = (...zones: Zone[]): boolean => mentions.some(({ passage }) => zones.includes(passage.zone));
  return {
    repeated: Math.log2(1 + Math.min(lines, 7)),
    inTitle: isIn('title'),
    inSummary: isIn('summary', 'lead'),
    inHeading: mentions.some(({ passage }) => passage.kind === 'heading' && passage.zone !== 'title'),
    boldElsewhere: mentions.some(({ bold }) => bold),
    inBackground: isIn('background', 'plan') && !isIn('summary', 'title', 'lead', 'result'),
  };
}

const zoneSigns = (zone: Zone): Signs => ({
  title: zone === 'title',
  summary: zone === 'summary' || zone === 'lead',
  resultSection: zone === 'result',
  aside: zone === 'setup' || zone === 'plan' || zone === 'background',
});

function formSigns({ value, before, better }: Result, metric: Metric, role: string, isChange: boolean): Signs {
  return {
    pair: before !== null,
    relative: role === 'ratio' || role === 'delta',
    directed: isChange && better !== null,
    share: role === 'share',
    speed: SPEED.includes(metric),
    size: metric === 'memory',
    bare: value.unit === null,
    rough: Boolean(value.approximate ?? (value.range && !before && /\d\s?[-–]\s?\d/.test(value.text))),
    round: !before && value.resolution >= 1 && value.value < 1000,
    chore: value.unit === 'min' || value.unit === 'h',
    unmoved: before?.value === value.value || value.value === 0,
  };
}

type Find = (quantity: Quantity) => Mention[];

function fromStatement(statement: Statement, place: number, find: Find): Candidate {
  const { name, quantity, base, stated, kind, better, line, passage, bold, metric, role, observation } = statement;
  const result: Result = {
    name,
    before: kind === 'change' ? base : null,
    value: quantity,
    better,
    line,
    track: null,
    cell: null,
    sentence: observation,
    ...(kind === 'rival' && base && { versus: base }),
    retracted: false,
  };
  const isChange = kind === 'change';
  const others = [quantity, stated].flatMap((one) => (one ? find(one) : [])).filter((one) => one.passage !== passage);
  const signs: Signs = {
    ...zoneSigns(passage.zone),
    ...formSigns(result, metric, role, kind !== null),
    ...stressSigns(others),
    sentence: true,
    bold,
    stated: stated !== null,
    laterSentence: Math.log2(1 + place),
  };
  return {
    result,
    signs,
    gain: gainOf(result, isChange),
    isChange,
    said: [passage, ...others.map((one) => one.passage)],
    series: null,
  };
}

function fromTable(note: Sources, table: Table, index: number, place: number, find: Find): Candidate[] {
  const block = note.blocks[index];
  const comparisons = new Map<number, Comparison>(table.comparisons.map((one) => [one.subject, one]));
  const bases = new Set(table.comparisons.map(({ base }) => base));
  const restating = new Set(table.comparisons.map(({ stated }) => stated));
  const isBold = (found?: { row: number; column: number }): boolean =>
    Boolean(found && block?.rows[found.row]?.cells[found.column]?.bold);
  const seen = { rows: new Map<number, number>(), measures: new Map<number, number>() };
  const rankIn = (ranks: Map<number, number>, key: number): number =>
    ranks.get(key) ?? ranks.set(key, ranks.size).size - 1;
  const boldShare = table.observations.filter(isBold).length / table.observations.length;

  return table.observations.slice(0, MOST_CELLS).flatMap((found, measurement): Candidate[] => {
    const measure = table.measures[found.measure];
    const row = table.rows[found.row];
    if (
      !measure ||
      found.status !== 'measured' ||
      measure.role === 'spread' ||
      found.bound ||
      row?.verdict === 'invalid'
    )
      return [];
    const comparison = comparisons.get(measurement);
    const base = table.observations[comparison?.base ?? -1];
    const stated = table.observations[comparison?.stated ?? -1];
    if (restating.has(measurement) || base?.status === 'void') return [];
    const isChange = comparison ? comparison.kind === 'change' : measure.role === 'delta' || measure.role === 'ratio';
    const result: Result = {
      name: nameOfCell(table, found, base),
      before: base && isChange ? quantityOf(base) : null,
      value: quantityOf(found),
      better: found.better,
      line: found.source.path ? table.line : found.source.line,
      track: null,
      cell: { table: index, measurement },
      ...(base && comparison?.kind === 'rival' && { versus: quantityOf(base) }),
      retracted: false,
    };
    const mentions = [found, stated].flatMap((one) => (one ? find(one) : []));
    const signs: Signs = {
      ...zoneSigns((block && note.zones.get(block)) ?? 'body'),
      ...formSigns(result, measure.metric, measure.role, isChange),
      ...stressSigns(mentions),
      bold: (isBold(found) || isBold(stated)) && boldShare < 0.6,
      stated: stated !== undefined,
      base:
        (bases.has(measurement) && !base) ||
        found.side === 'before' ||
        row?.role === 'baseline' ||
        row?.role === 'control',
      total: row?.role === 'total',
      laterTable: Math.log2(1 + place),
      laterRow: row?.role === 'total' ? 0 : Math.log2(1 + rankIn(seen.rows, found.row)),
      laterMeasure: Math.log2(1 + rankIn(seen.measures, found.measure)),
    };
    return [
      {
        result,
        signs,
        gain: gainOf(result, isChange),
        isChange,
        said: mentions.map(({ passage }) => passage),
        series: `${index} ${found.measure}`,
      },
    ];
  });
}

interface Sources {
  blocks: ReturnType<typeof tablesOf>;
  zones: Map<Block, Zone>;
}

/** By session. A figure is stressed only by what its own session says. */
export function candidatesOf(
  document: Document,
  zones: Map<Block, Zone>,
  tables: Table[],
  { statements, mentions }: Prose,
  sessionOf: (line: number) => number,
): Map<number, Candidate[]> {
  const sources = { blocks: tablesOf(document), zones };
  const bySession = <Item>(items: Item[], lineOf: (item: Item) => number) =>
    groupBy(items, (item) => sessionOf(lineOf(item)));
  const said = bySession(mentions, ({ line }) => line);
  const stated = bySession(
    statements.filter(({ status }) => status === 'measured'),
    ({ line }) => line,
  );
  const tabled = bySession(
    [...tables.entries()].filter(([, one]) => one.observations.length > 0 && !one.doubt),
    ([, { line }]) => line,
  );
  return new Map(
    [...new Set([...tabled.keys(), ...stated.keys()])].map((session) => {
      const find = mentionFinder(said.get(session) ?? []);
      return [
        session,
        [
          ...(tabled.get(session) ?? []).flatMap(([index, table], place) =>
            fromTable(sources, table, index, place, find),
          ),
          ...(stated.get(session) ?? []).map((statement, place) => fromStatement(statement, place, find)),
        ],
      ];
    }),
  );
}
