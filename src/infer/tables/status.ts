/** Whether each figure was measured here, and what the author says against it. */
import type { Status } from '../../model/dataset.ts';
import { groupBy } from '../../model/group.ts';
import type { Hint } from '../../model/schema/hint.ts';
import type { Row } from '../../model/table.ts';
import { convert } from '../../quantity/units.ts';
import { isValue, type Entry } from './entries.ts';
import { textAt } from './grid.ts';
import { MOST_ROWS } from './operands.ts';
import type { Phrase } from './phrase.ts';
import { firstOf } from './resolve.ts';
import { settingValues } from './settings.ts';
import type { Sheet } from './sheet.ts';
import type { Surroundings } from './surroundings.ts';
import { REFERENCE } from './vocabulary/columns.ts';
import {
  CITED,
  DISOWNED,
  ESTIMATED,
  EXAMPLE_OUTPUT,
  FAULTY,
  FORWARD_HEADING,
  MOMENT,
  NO_MEASUREMENTS,
  NOT_MEASURED,
  PLAN_HEADER,
  PLAN_HEADING,
  PRESENT_STATE,
  SPECIFICATION_HEADING,
  TIMELINE,
  WAS_MEASURED,
} from './vocabulary/status.ts';
import { fold } from './vocabulary/words.ts';

const isSpan = ({ range, text }: Entry['figure']): boolean => range !== undefined && /\d ?[-–] ?\+?\d/.test(text);

const isRoundFigure = ({ figure: { value, range } }: Entry): boolean =>
  (range ?? [value]).every((end) => end === Number(end.toPrecision(2)));

/** `20–30%` and `2-3×`: nothing is measured so roundly. */
function isGuess(entry: Entry): boolean {
  const { range: [low, high] = [0, 0], error, resolution, role } = entry.figure;
  const isWide = isSpan(entry.figure) && error === undefined && Math.abs(high) >= Math.abs(low) * 1.25;
  return isWide && isRoundFigure(entry) && (resolution >= 1 || role !== 'value');
}

/** No clock gives times that are a multiple of the size to the last digit, row after row. */
function followsSize(sheet: Sheet, values: Entry[]): boolean {
  const column = sheet.roles.indexOf('size');
  const sizes = column < 0 || sheet.block.source ? [] : settingValues(sheet, column, MOST_ROWS);
  const times = values.filter(({ figure }) => figure.metric === 'time' && sizes[figure.row]);
  return [...groupBy(times, ({ figure }) => figure.column).values()].some((all) => {
    const last = all.at(-1)?.figure;
    if (!last || all.length < 5 || last.value < last.resolution * 1000) return false;
    const rate = last.value / (sizes[last.row] ?? NaN);
    return all.every(
      ({ figure: { value, unit, row, resolution } }) =>
        unit === last.unit && Math.abs(value - rate * (sizes[row] ?? NaN)) <= resolution,
    );
  });
}

/** In a long label, such a word is as likely part of a description. */
const says = (words: RegExp, { folded, core }: Phrase): boolean => core.split(' ').length <= 5 && words.test(folded);

export function resolveStatuses(sheet: Sheet, entries: Entry[], rows: Row[], hint: Hint, around: Surroundings): void {
  const headerOf = ({ figure }: Entry): Phrase => sheet.headers[figure.column] as Phrase;
  const labelOf = ({ figure }: Entry): Phrase => sheet.labels[figure.row] as Phrase;
  const either = (words: RegExp, entry: Entry): boolean =>
    words.test(headerOf(entry).folded) || says(words, labelOf(entry));
  const [heading = '', parent = ''] = around.headings.map(({ text, depth }, nth) =>
    nth > 0 && depth === 1 ? '' : fold(text).replace(/^\P{L}+|:$/gu, ''),
  );
  const headsPlan = (text: string): boolean => text.split(' ').length <= 8 && PLAN_HEADING.test(text);
  const intro = fold(around.intro);
  const hasMeasured = WAS_MEASURED.test(heading) || entries.some((entry) => either(WAS_MEASURED, entry));
  const isPlan =
    !hasMeasured &&
    (headsPlan(heading) ||
      (headsPlan(parent) && !WAS_MEASURED.test(parent) && !PRESENT_STATE.test(heading)) ||
      (intro.split(' ').length <= 8 && ESTIMATED.test(intro) && !WAS_MEASURED.test(intro)) ||
      sheet.headers.some(({ core, derived, reference }) => PLAN_HEADER.test(core) || (derived && reference)));
  // Measurements come out uneven. Round figures that are hedged, or that stand in a plan, were thought up.
  const values = entries.filter(isValue);
  const isThoughtUp =
    !hasMeasured &&
    !WAS_MEASURED.test(intro) &&
    !values.some(({ figure }) => figure.unit === '%') &&
    values.length > 1 &&
    values.every(isRoundFigure) &&
    (values.filter(({ figure }) => figure.approximate || isSpan(figure)).length * 4 >= values.length ||
      around.headings.some(({ text }) => FORWARD_HEADING.test(fold(text))));
  const shares = entries.flatMap(({ figure }) => (figure.unit === '%' ? figure.value : []));
  const areWeights =
    !hasMeasured &&
    shares.length === entries.length &&
    shares.every((share) => share % 5 === 0) &&
    shares.reduce((sum, share) => sum + share, 0) === 100 &&
    !entries.some(({ own }) => own.sense || own.derived);
  const isDisowned =
    around.section.slice(0, 2).some((text) => DISOWNED.test(fold(text.slice(0, 60)))) ||
    around.adjacent.slice(0, 4).some((text) => NO_MEASUREMENTS.test(fold(text)));
  const isExample = [heading, intro].some((text) => text.length < 40 && EXAMPLE_OUTPUT.test(text));
  const isWorkedOut = !hasMeasured && followsSize(sheet, values);
  const isSpecification =
    !hasMeasured &&
    SPECIFICATION_HEADING.test(heading) &&
    !entries.some(({ figure }) => figure.side || figure.metric === 'time');
  const seriesOf = (isSuch: (entry: Entry) => boolean): Set<number> =>
    new Set(
      [...groupBy(entries, ({ series }) => series)].flatMap(([series, all]) =>
        all.filter(isSuch).length * 2 >= Math.max(all.length, Math.min(3, all.length * 2)) ? series : [],
      ),
    );
  const guessed = seriesOf((entry) => isGuess(entry) && !entry.own.statistic);
  const limits = seriesOf(({ figure }) => figure.bound !== undefined && figure.role !== 'spread' && !figure.side);
  const listsBounds =
    sheet.headers[0] !== undefined &&
    sheet.roles[0] === 'identity' &&
    REFERENCE.test(sheet.headers[0].core) &&
    sheet.labels.some((label) => says(WAS_MEASURED, label));
  const isBound = (entry: Entry): boolean =>
    headerOf(entry).reference ||
    rows[entry.figure.row]?.role === 'reference' ||
    (listsBounds && !says(WAS_MEASURED, labelOf(entry)));
  const foretold = sheet.labels.map((_, row) =>
    sheet.roles.some(
      (role, column) => role !== 'result' && column > 0 && NOT_MEASURED.test(fold(textAt(sheet, row, column))),
    ),
  );
  const areCited =
    !hasMeasured && (CITED.test(sheet.headers[0]?.core ?? '') || /literature|papers?\b|文献|论文/.test(heading));
  // The times of events only rise from row to row. What each event cost would not.
  const listsEvents =
    !/cost|duration|took/.test(`${heading} ${intro}`) &&
    TIMELINE.test(`${heading} ${sheet.labelColumns.map((column) => sheet.headers[column]?.core).join(' ')}`);
  const moments = new Set(
    [...groupBy(listsEvents ? entries.filter(isValue) : [], ({ figure }) => figure.column)].flatMap(([column, all]) =>
      all.length > 2 &&
      all.every(
        ({ figure: { value, unit, metric } }, nth) =>
          ['time', 'cycles', 'other'].includes(metric) &&
          value >= (convert(all[nth - 1]?.figure.value ?? 0, all[nth - 1]?.figure.unit ?? unit, unit) ?? Infinity),
      )
        ? column
        : [],
    ),
  );
  const rules: { id: string; of(entry: Entry): Status | false | undefined }[] = [
    { id: 'declared', of: ({ declared }) => declared.status ?? (declared.role === 'bound' && 'reference') },
    { id: 'void', of: (entry) => (entry.figure.void !== null || FAULTY.test(headerOf(entry).folded)) && 'void' },
    { id: 'hint', of: () => hint.status },
    { id: 'plan', of: () => isExample && 'estimated' },
    { id: 'declared', of: ({ declared }) => declared.role !== undefined && 'measured' },
    {
      id: 'estimate-word',
      of: (entry) =>
        ((either(ESTIMATED, entry) && !/\bvs\b|\/|%|error/.test(headerOf(entry).core)) ||
          ESTIMATED.test(entry.cell.remark.slice(0, 16)) ||
          foretold[entry.figure.row]) &&
        'estimated',
    },
    { id: 'bound-word', of: (entry) => isBound(entry) && 'reference' },
    { id: 'cited-word', of: (entry) => (areCited || (!entry.derived && either(CITED, entry))) && 'cited' },
    { id: 'specification', of: () => isSpecification && 'reference' },
    {
      id: 'moment',
      of: ({ own, derived, figure }) =>
        (MOMENT.test(own.folded) ||
          moments.has(figure.column) ||
          (MOMENT.test(`${heading} ${intro}`) && intro.length < 80 && !derived)) &&
        'reference',
    },
    { id: 'plan', of: (entry) => isPlan && (either(PRESENT_STATE, entry) ? 'cited' : 'estimated') },
    { id: 'plan', of: () => isDisowned && 'estimated' },
    { id: 'exact-multiple', of: () => isWorkedOut && 'estimated' },
    { id: 'round-figures', of: () => (isThoughtUp || areWeights) && 'estimated' },
    { id: 'limits', of: (entry) => limits.has(entry.series) && entry.figure.bound !== undefined && 'reference' },
    { id: 'round-range', of: (entry) => guessed.has(entry.series) && 'estimated' },
  ];
  const statuses = new Map(
    entries.map((entry) => [
      entry,
      firstOf(rules, ({ of }) => of(entry) || null) ?? { value: 'measured' as Status, rule: 'measured' },
    ]),
  );
  // `Current | Target` is a plan too, whatever its heading: nothing in it was measured for the occasion.
  const measured = entries.filter(
    (entry) => statuses.get(entry)?.value === 'measured' && entry.figure.role === 'value',
  );
  const isHopedFor = (entry: Entry): boolean =>
    entry.figure.role === 'value' && ['estimated', 'reference'].includes(statuses.get(entry)?.value ?? '');
  if (!hint.status && entries.some(isHopedFor) && measured.every((entry) => either(PRESENT_STATE, entry)))
    for (const entry of entries)
      if (statuses.get(entry)?.rule === 'measured')
        statuses.set(entry, { value: entry.derived ? 'estimated' : 'cited', rule: 'plan' });
  for (const [entry, { value, rule }] of statuses) {
    if (value !== 'measured') entry.figure.statusRule = rule;
    entry.figure.status = value;
    if (value === 'void') entry.figure.void ??= 'invalid';
  }
}

/** The footnote that a figure, its row or its column points at, or the warning in its header. */
export function attachCaveats(sheet: Sheet, entries: Entry[], footnotes: Map<string, string>): void {
  const noteOn = (text: string): string | undefined =>
    footnotes.get(/(?<=[^*\s] ?)(?:\*{1,3}|[†‡§¹²³])$/.exec(text.slice(-8))?.[0] ?? '');
  for (const { figure } of entries) {
    const header = sheet.block.header[figure.column]?.text ?? '';
    const caveat =
      footnotes.get(figure.mark ?? '') ??
      (footnotes.size > 0
        ? (noteOn(textAt(sheet, figure.row, figure.column)) ??
          noteOn(textAt(sheet, figure.row, sheet.labelColumns[0] ?? 0)) ??
          noteOn(header))
        : undefined) ??
      (figure.void && FAULTY.test(fold(header)) ? header : undefined);
    const unread = figure.partial && `One cell reads “${textAt(sheet, figure.row, figure.column).slice(0, 80)}”.`;
    const flagged = textAt(sheet, figure.row, figure.column).includes('⚠') && 'The note marks some figures with ⚠.';
    if (caveat || unread || flagged) figure.caveat = caveat || unread || flagged || undefined;
  }
}
