/** Which way is better. Words are asked first; arithmetic, which needs their answer, speaks only where they do not. */
import type { Direction, Known } from '../../model/dataset.ts';
import type { Hint } from '../../model/schema/hint.ts';
import { proportionOf } from '../../quantity/arithmetic.ts';
import { dimensionOf } from '../../quantity/units.ts';
import { isValue, unanimous, type Entry } from './entries.ts';
import { firstIn, isComparison, linesOf, MOST_ROWS, orient, type Line } from './operands.ts';
import { namesMetric, subjectOf, type Phrase } from './phrase.ts';
import { firstOf } from './resolve.ts';
import { isSigned } from './roles.ts';
import type { Sheet } from './sheet.ts';
import type { Spread } from './spread.ts';
import type { Surroundings } from './surroundings.ts';
import { MEASURED, MODELLED, SETTINGS, SETTINGS_HEADER } from './vocabulary/columns.ts';
import { impliedDirection } from './vocabulary/directions.ts';
import { hasDirection, RATIO_DIRECTION, senseOfUnit, type Sense } from './vocabulary/metrics.ts';
import { RENT, SPECIFICATION } from './vocabulary/rows.ts';
import { HARDWARE } from './vocabulary/sides.ts';
import { lookUp } from './vocabulary/words.ts';

/** `neither` ends the search with no direction. */
interface Rule {
  id: string;
  of(entry: Entry): Direction | 'neither' | null | undefined | false;
}

function resolve(rules: Rule[], entry: Entry): Known<Direction | null> | null {
  const found = firstOf(rules, ({ of }) => of(entry) || null);
  return found && { rule: found.rule, value: found.value === 'neither' ? null : found.value };
}

function once<Value>(find: () => Value): () => Value {
  let found: [Value] | undefined;
  return () => (found ??= [find()])[0];
}

/** A speed-up is better high. "1.3× slower" in a column of "faster" is better low. */
function ofDerivedWords({ derived, cell, aside, figure, own }: Entry): Direction | null {
  const { role, value, text } = figure;
  const [said, good] = /^(faster|quicker|cheaper|better|ahead)|^(?:slower|worse|behind)/.exec(cell.remark) ?? [];
  // "0.8× faster" and "+4% slower" mix two conventions, and only their operands can tell.
  if (said && (value <= (role === 'ratio' ? 1 : 0) || text.startsWith('+'))) return null;
  if (said) return good ? 'higher' : 'lower';
  if (aside || role === 'share') return null;
  // Under "improvement", `−41%` is as often a gain as a loss.
  if (derived?.better) return value < 0 ? null : derived.better;
  if (/^(?:spread|overhead|variation)\b/.test(own.core)) return 'lower';
  // "Throughput ratio" is better high and "memory ratio" low, as the subject is by custom on top.
  const ofMetric = role === 'ratio' && / ratio$|比$/.test(own.core) && own.sense?.metric !== 'count';
  return (ofMetric && own.sense?.better) || null;
}

/** What is declared, then the cell, the header or row label, and the text around the table. */
export function directionsFromWords(
  sheet: Sheet,
  entries: Entry[],
  senses: Map<Entry, Sense>,
  hint: Hint,
  around: Surroundings,
): void {
  const values = entries.filter((entry) => isValue(entry) && !entry.aside);
  // A direction for the whole table is about its values, and cannot be meant for all when they are of several kinds.
  const isMeant = (entry: Entry): boolean => values.length === 0 || (isValue(entry) && !entry.aside);
  const kinds = (values.length > 0 ? values : entries).map(
    ({ figure }) => `${figure.metric} ${dimensionOf(figure.unit)}`,
  );
  const isUniform = new Set(kinds).size === 1;
  const ofText = once(() => around.direction());
  // Times below zero are offsets, and nearer zero may be the goal. One row that is a subtraction is no sign of it.
  const offsets = new Set(
    values.flatMap(({ figure, cross, series }) => (figure.value < 0 && !/−| minus /.test(cross.folded) ? series : [])),
  );
  // Nobody reports the 99th percentile of a gain, so it and the other bare statistics are of a cost.
  const isBareStatistic = (phrase: Phrase): boolean => phrase.statistic !== null && subjectOf(phrase) === '';
  const hasTail =
    sheet.layout === 'metric-per-column' &&
    values.some(({ own }) => /^p9\d/.test(own.core) && isBareStatistic(own)) &&
    !values.some((entry) => entry.own.statistic && senses.get(entry)?.better === 'higher') &&
    ofText() !== 'higher';
  const rules: Rule[] = [
    { id: 'declared', of: ({ declared, aside }) => !aside && (declared.better === null ? 'neither' : declared.better) },
    { id: 'hint', of: (entry) => isUniform && isMeant(entry) && hint.better },
    // An arrow on a row's label is about its values, and not about a ratio of them.
    { id: 'stated', of: ({ own, aside, derived }) => !aside && (own.derived || !derived) && own.stated },
    {
      id: 'metric',
      of: (entry) =>
        isValue(entry) &&
        !offsets.has(entry.series) &&
        hasDirection(entry.own.folded, entry.figure.metric) &&
        senses.get(entry)?.better,
    },
    { id: 'derived-word', of: (entry) => !isValue(entry) && ofDerivedWords(entry) },
    { id: 'hint', of: (entry) => isMeant(entry) && hint.better },
    { id: 'text', of: (entry) => isMeant(entry) && (isUniform || !entry.own.sense) && ofText() },
    {
      id: 'last-word',
      of(entry) {
        const { own, figure, series } = entry;
        if (!isValue(entry) || entry.aside || offsets.has(series) || !hasDirection(own.folded, 'other')) return null;
        const isCost = own.statistic === 'spread' || (hasTail && figure.unit === null && isBareStatistic(own));
        return isCost ? 'lower' : impliedDirection(own.core);
      },
    },
  ];
  for (const entry of entries) entry.said = resolve(rules, entry);
}

/** A setting is neither better nor worse for changing, and a model gets better by nearing what was measured. */
function withheldIn({ headers, results, labels }: Sheet): (entry: Entry) => boolean {
  const named = (words: RegExp): boolean => results.some((column) => words.test(headers[column]?.folded ?? ''));
  const corner = headers[0]?.core ?? '';
  // An option or a flag may name the case that was timed.
  const isSettings =
    (SETTINGS_HEADER.test(corner) && !/^(?:option|flag|setting)/.test(corner)) ||
    (labels.filter(({ core }) => SPECIFICATION.test(core)).length > 2 &&
      labels.some(({ core }) => /^(?:cores|os$|cpu )/.test(core)));
  // Among machines on offer, memory is a capacity.
  const isOffer = labels.some(({ folded }) => RENT.test(folded));
  const calibrates = named(MODELLED) && named(MEASURED);
  return ({ figure, own }) =>
    // A block or a page is as large as it was chosen to be.
    (figure.metric === 'memory' && lookUp(SETTINGS, own.core) === 'knob') ||
    (isOffer && /^(?:v?ram|memory)$/.test(labels[figure.row]?.core ?? '')) ||
    // Under a header that names a metric, the rows are settings that were tried.
    (figure.side !== null && (calibrates || (isSettings && (!headers.includes(own) || !namesMetric(own)))));
}

const isRate = (metric: string | undefined): boolean => metric === 'throughput' || metric === 'bandwidth';

function proportionBetween(line: Line, other: Line, slack: number): 1 | -1 | null {
  const pairs = [...line].slice(0, MOST_ROWS).flatMap(([row, { figure }]): [number, number][] => {
    const value = other.get(row)?.figure.value;
    return value ? [[figure.value, value]] : [];
  });
  return pairs.length > 2 ? proportionOf(pairs, slack) : null;
}

/** `Δ latency` rises with the latency. With no Δ, `+5%` of latency may be a gain, while of a rate it always is. */
function ofNamedMetric({ figure, own }: Entry, line: Line): Direction | null {
  const sense = senseOfUnit(own.unit?.unit ?? null) ?? own.sense;
  if (figure.role !== 'delta' || !sense || !hasDirection(own.folded, sense.metric)) return null;
  if (sense.metric === 'utilization' || /gap|drift|ahead|behind|overhead|loss|cost/.test(own.core)) return null;
  const allFall = line.size > 1 && [...line.values()].every((one) => one.figure.value < 0);
  return /δ|∆|delta|change/.test(own.core) || allFall || isRate(sense.metric) ? sense.better : null;
}

/** Times are divided either way round, but rates with the subject on top. */
function ofRates({ figure, own, derived }: Entry, values: Line[]): Direction | null {
  if (figure.role !== 'ratio' || /peak|size|cost|gap|ahead|behind|overhead|\/|÷/.test(own.core)) return null;
  if (own.sense) return isRate(own.sense.metric) ? 'higher' : null;
  const onlyRates = values.length > 0 && values.every((line) => isRate(firstIn(line)?.figure.metric));
  return onlyRates && derived?.role === 'ratio' ? 'higher' : null;
}

/** What a whole column's figures, or its header, suggest. */
function byColumn(
  lines: [number, Line][],
  of: (first: Entry, line: Line) => Direction | null,
): Map<number | null | undefined, Direction | null> {
  return new Map(lines.map(([column, line]) => [column, of(firstIn(line) as Entry, line)]));
}

/** Settles each figure's direction, once pairs and operands are known. */
export function resolveDirections(
  sheet: Sheet,
  entries: Entry[],
  spreads: Map<number, Spread>,
  around: Surroundings,
): Map<Entry, Known<Direction>> {
  const isWithheld = withheldIn(sheet);
  const lines = sheet.layout === 'metric-per-column' ? linesOf(entries) : [];
  const values = lines.flatMap(([, line]) => (isValue(firstIn(line) as Entry) ? [line] : []));
  const times = byColumn(lines, ({ figure }, line) => {
    const isUnknown = figure.role === 'value' && figure.unit === null && figure.metric === 'other';
    const isInverse = (rate: Line): boolean =>
      isRate(firstIn(rate)?.figure.metric) && proportionBetween(line, rate, 0.005) === -1;
    return isUnknown && values.some(isInverse) ? 'lower' : null;
  });
  const proportional = byColumn(lines, ({ figure, derived }, line) => {
    if (derived?.role !== 'ratio' || (figure.unit !== 'x' && (figure.unit !== '%' || figure.role !== 'value')))
      return null;
    return unanimous(
      values.flatMap(
        (other) => orient(firstIn(other)?.said?.value ?? null, proportionBetween(line, other, 0.02) ?? 0) ?? [],
      ),
    );
  });
  // Where the author's own words gave some cells a direction, or declined to, no custom overrides them.
  const customary = byColumn(lines, (first, line) =>
    first.own.derived?.better ||
    [...line.values()].some(({ cell }) => /^[a-z]/.test(cell.remark)) ||
    sheet.headers.some(({ core }) => HARDWARE.test(core))
      ? null
      : (ofRates(first, values) ?? ofNamedMetric(first, line)),
  );
  const sped = new Map<number, Direction | null>();
  for (const { operands, derived } of entries) {
    if (!operands?.fits || !derived?.better || operands.subject.figure.metric !== 'other') continue;
    for (const { series } of [operands.base, operands.subject])
      if (!sped.get(series)) sped.set(series, orient(derived.better, operands.orientation));
  }
  const [ofRatios, ofCaption] = [once(() => around.direction(RATIO_DIRECTION)), once(() => around.ratioDirection())];
  const areAllRatios = entries.every(({ figure }) => figure.role === 'ratio');
  // With no sign, a delta may be a size only.
  const isOpen = (entry: Entry): boolean =>
    isComparison(entry) && (entry.figure.role === 'ratio' || isSigned(entry.figure));
  const isTime = ({ figure: { column } }: Entry): boolean =>
    Boolean(times.get(column) ?? times.get(spreads.get(column)?.spreadOf));
  const rules: Rule[] = [
    { id: 'inverse-of-rate', of: (entry) => isValue(entry) && isTime(entry) && 'lower' },
    { id: 'speed-up', of: (entry) => isValue(entry) && entry.figure.metric === 'other' && sped.get(entry.series) },
    { id: 'other-side', of: (entry) => entry.before?.said?.value },
    { id: 'spread', of: ({ figure }) => figure.role === 'spread' && 'lower' },
    {
      id: 'operands',
      of: (entry) =>
        entry.operands &&
        isOpen(entry) &&
        orient(directionOf(entry.operands.subject)?.value ?? null, entry.operands.orientation),
    },
    { id: 'proportion', of: ({ figure, aside }) => !aside && proportional.get(figure.column) },
    { id: 'text', of: ({ figure }) => figure.role === 'ratio' && ofRatios() },
    {
      id: 'custom',
      of: (entry) => isOpen(entry) && !entry.aside && entry.figure.side === null && customary.get(entry.figure.column),
    },
    {
      id: 'derived-word',
      of: (entry) =>
        isOpen(entry) &&
        entry.cell.parts.length === 1 &&
        entry.figure.text.startsWith('+') &&
        (entry.cell.remark.startsWith('faster') ? 'higher' : entry.cell.remark.startsWith('slower') && 'lower'),
    },
    {
      id: 'text',
      of: ({ figure, own }) =>
        figure.role === 'ratio' &&
        (areAllRatios ? !own.sense && !/\/|÷/.test(own.core) : /^[×x]$/.test(own.folded)) &&
        ofCaption(),
    },
  ];
  function directionOf(entry: Entry): Known<Direction | null> | null {
    const isDeclared = entry.said?.rule === 'declared' || entry.said?.rule === 'hint';
    return !isDeclared && isWithheld(entry) ? null : (entry.said ?? resolve(rules, entry));
  }
  const directions = new Map<Entry, Known<Direction>>();
  for (const entry of entries) {
    const found = directionOf(entry);
    if (found?.value) directions.set(entry, { value: found.value, rule: found.rule });
    entry.figure.better = found?.value ?? null;
    if (entry.figure.metric === 'other' && isTime(entry)) entry.figure.metric = 'time';
  }
  return directions;
}
