/** The figures that a rule of the config picks: cells, rows of data files, numbers in text, or headlines. */
import picomatch from 'picomatch';
import type { Diagnostic, Place } from '../../model/diagnostic.ts';
import { tablesOf, type TableBlock } from '../../model/document.ts';
import { groupBy } from '../../model/group.ts';
import { fitsNothing, fitsSeveral } from '../../model/messages/tracks.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import { comparisonAt, wordsOf } from '../../model/pairs.ts';
import { plainCell } from '../../model/pointer.ts';
import { tidyPath, type Match } from '../../model/schema/config.ts';
import { holdsFigures } from '../../model/table.ts';
import { formatQuantity } from '../../quantity/format.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import { knownUnit } from '../../quantity/spellings.ts';
import { dimensionOf } from '../../quantity/units.ts';
import { agree } from './evidence.ts';
import { cellFeed, mainValues, resultFeed, rowsOf, standingIfBase, type Feed } from './feeds.ts';
import { nearestTexts, type Cell } from './locate.ts';
import { fitsGlob, numbersAt } from './patterns.ts';
import { attemptAt } from './attempts.ts';
import { factsOfRow, headingsOf, machinesOf, pointAt, pointOf, sessionOf } from './point.ts';

/** What a rule met on its way, by the key that turned it away. */
type Met = Map<keyof Match | 'machine', Set<string>>;

interface Search {
  rule: Match;
  place: Place;
  /** Whether one of the texts fits, and otherwise remembers them. A key that is not given fits all. */
  passes(key: 'under' | 'column' | 'row', texts: string[], globs?: string[]): boolean;
}

/** A row of a data file is an attempt. */
function asRow(feed: Feed, { table, block, row }: Cell): Feed {
  const own = { date: null, ...factsOfRow(table, block, row), discarded: table.rows[row]?.verdict === 'discarded' };
  return { ...feed, readings: feed.readings.map(({ point, better }) => ({ point: { ...point, ...own }, better })) };
}

function inTable(note: PublishedNote, index: number, block: TableBlock, { rule, place, passes }: Search): Feed[] {
  const table = note.tables[index];
  if (!table || table.doubt) return [];
  const columns = table.columns.flatMap((column, at) =>
    (rule.column ? holdsFigures(column) : column.role.value === 'result') &&
    passes('column', [block.header[at]?.text ?? ''])
      ? [at]
      : [],
  );
  if (columns.length === 0) return [];
  return table.rows.flatMap(({ label, verdict }, row) => {
    const labels = (block.rows[row]?.cells ?? []).filter(
      (_, at) => !table.columns[at] || !holdsFigures(table.columns[at]),
    );
    const texts = [label, ...labels.map(({ text }) => text)];
    if (verdict === 'invalid' || !(rule.row ?? []).every((glob) => passes('row', texts, [glob]))) return [];
    return columns.flatMap((column) => {
      const cell = { note, index, table, block, row, column };
      const values = rowsOf(table).has(row) ? mainValues(cell) : [];
      const usable = values.filter(
        ({ status, side }) =>
          (status === 'measured' || status === 'void' || rule.column) && (rule.column || side !== 'before'),
      );
      const feed = usable.length > 0 && cellFeed(cell, place, 'match', usable);
      return feed && 'readings' in feed ? (rule.file ? asRow(feed, cell) : feed) : [];
    });
  });
}

/** The note's own reading of a number knows its unit, its direction and its before. */
function textFeed(
  note: PublishedNote,
  line: number,
  written: Quantity,
  { rule, place }: Search,
  onLine: number[],
): Feed[] {
  const origin = { note, line, cell: null };
  const { observations, measures } = note.prose;
  // By itself, the `2.1 to 3.3` of a change reads as a range.
  const values = [written.value, written.range?.[0]];
  const own = onLine.find((at) => values.includes(observations[at]?.value)) ?? -1;
  const index =
    onLine.find(
      (at) => comparisonAt(note.prose, at)?.kind === 'change' && comparisonAt(note.prose, at)?.base === own,
    ) ?? own;
  const found = observations[index];
  if (found?.status === 'estimated' || found?.status === 'reference' || written.bound) return [];
  const named = wordsOf(rule.text?.split('{}')[0] ?? '').at(-1) ?? '';
  const point = found ? standingIfBase(pointOf(origin, index), origin, index) : pointAt(origin, written, null);
  point.retracted ||= note.retracted.some(
    (quote) => quote.isSure && quote.line === line && quote.number === written.text,
  );
  point.value.unit ??= named.length > 1 ? knownUnit(named) : null;
  return [
    {
      source: 'match',
      place,
      origin,
      readings: [{ point, better: measures[found?.measure ?? -1]?.better?.value ?? null }],
    },
  ];
}

function inText(note: PublishedNote, pattern: string, search: Search): Feed[] {
  const { observations } = note.prose;
  const byLine = groupBy(observations.keys(), (at) => observations[at]?.source.line);
  return note.document.blocks.flatMap((block) => {
    if (block.kind === 'table') return [];
    const lines = block.text.split('\n').map(plainCell);
    // A sentence runs over line breaks, and a tool's output does not.
    const passages =
      block.kind === 'code'
        ? lines.map((text, at) => ({ lines: [text], first: block.textLine + at }))
        : [{ lines, first: block.line }];
    return passages.flatMap(({ lines: own, first }) => {
      let [line, end] = [0, own[0]?.length ?? 0];
      return numbersAt(pattern, own.join(' '), note.decimal).flatMap(({ quantity, at }) => {
        while (at > end) end += 1 + (own[++line]?.length ?? at);
        return textFeed(note, first + line, quantity, search, byLine.get(first + line) ?? []);
      });
    });
  });
}

function inNote(note: PublishedNote, search: Search, files: Set<string>): Feed[] {
  const { rule, place } = search;
  if (rule.text) return inText(note, rule.text, search);
  if (!rule.file && !rule.row && !rule.column)
    return note.results.map((result) => ({ ...resultFeed(note, result), source: 'match', place }));
  return tablesOf(note.document).flatMap((block, index) => {
    if (!rule.file) return inTable(note, index, block, search);
    const path = block.source?.kind === 'data' ? block.source.name : null;
    // Several notes may name one file.
    if (path === null || files.has(path)) return [];
    files.add(path);
    return picomatch.isMatch(path, [rule.file, `**/${rule.file}`], { nocase: true })
      ? inTable(note, index, block, search)
      : [];
  });
}

/** A session, or an attempt in it, gives one figure for each machine. Saying it again, even rounded, is no second one. */
function oneEach(feeds: Feed[], place: Place): (Feed | Diagnostic)[] {
  const valueOf = ({ readings }: Feed): Quantity => readings[0]?.point.value as Quantity;
  const works = groupBy(feeds, ({ origin }) => attemptAt(origin) ?? sessionOf(origin));
  const dimension = (feed: Feed): string | null => dimensionOf(valueOf(feed).unit);
  const [usual] = [...groupBy(feeds, dimension)].toSorted((a, b) => b[1].length - a[1].length)[0] ?? [];
  const groups = [...works.values()]
    .flatMap((own) => [...groupBy(own, ({ origin }) => machinesOf(origin).join()).values()])
    // A second table often says the same times again as rates.
    .map((group) =>
      group.some((one) => dimension(one) === usual) ? group.filter((one) => dimension(one) === usual) : group,
    );
  const isOne = (group: Feed[]): boolean => group.every((feed) => agree(valueOf(feed), valueOf(group[0] ?? feed)));
  const several = groups.filter((group) => !isOne(group));
  const figures = several[0]?.map((feed) => `${formatQuantity(valueOf(feed))} (line ${feed.origin.line})`);
  const paths = several.map(([feed]) => feed?.origin.note.path ?? '');
  return [
    ...groups
      .filter(isOne)
      .flatMap((group) => group.toSorted((a, b) => valueOf(a).resolution - valueOf(b).resolution)[0] ?? []),
    ...(figures ? [fitsSeveral(place, paths, figures)] : []),
  ];
}

/** Documents repeat what sessions measured, so only a rule that names one by its path reads it. */
export function applyRule(
  rule: Match,
  notes: PublishedNote[],
  place: Place,
  isOnMachine: (name: string) => boolean,
): (Feed | Diagnostic)[] {
  const met: Met = new Map();
  const passed = new Set<string>();
  function check(key: keyof Match | 'machine', fits: boolean, texts: string[]): boolean {
    if (fits) passed.add(key);
    else
      met.set(
        key,
        texts.reduce((all, text) => all.add(plainCell(text)), met.get(key) ?? new Set<string>()),
      );
    return fits;
  }
  const passes: Search['passes'] = (key, texts, globs = rule[key]) =>
    !globs ||
    check(
      key,
      globs.some((glob) => texts.some((text) => fitsGlob(glob, text))),
      texts,
    );
  const globs = rule.notes?.map(tidyPath);
  const isNamed =
    globs &&
    picomatch(
      globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]),
      { nocase: true, dot: true },
    );
  const files = new Set<string>();

  const feeds = notes
    .filter(({ path }) => !isNamed || check('notes', globs.includes(path) || isNamed(path), [path]))
    .filter(({ path, kind }) => kind.value === 'session' || rule.file || globs?.includes(path))
    .flatMap((note) => {
      const headings = headingsOf(note);
      return inNote(note, { rule, place, passes }, files).filter(
        ({ origin }) => !rule.under || passes('under', headings(origin.line)),
      );
    })
    .filter(({ origin }) => {
      const machines = machinesOf(origin);
      return machines.length === 0 || check('machine', machines.some(isOnMachine), machines);
    });
  if (feeds.length > 0) return rule.file ? feeds : oneEach(feeds, place);

  if (rule.file && met.size === 0) met.set('file', files);
  const keys = ['machine', 'under', 'row', 'column', 'file', 'notes'] as const;
  const key =
    keys.find((one) => met.has(one) && !passed.has(one)) ?? keys.find((one) => met.has(one) && one !== 'notes');
  const wanted = key && key !== 'machine' ? [rule[key]].flat().join(' ') : '';
  return [fitsNothing(place, key ?? null, nearestTexts(wanted.replaceAll('*', ''), (key && met.get(key)) ?? []))];
}
