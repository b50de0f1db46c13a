/** A chart's title, caption and text alternative. They are the author's words, and those of the dataset. */
import type { Direction, Metric } from '../model/dataset.ts';
import { groupBy } from '../model/group.ts';
import type { Drawn } from './forms.ts';
import { marksOf } from './invariants.ts';
import { isRougher } from './marks.ts';
import { sharedStart } from './names.ts';
import { distinct, isMeasured, levelName, slotsOf, varying, type Panel } from './panel.ts';
import type { Figure } from './plan.ts';

const MOST_NAMED = 6;
const SPOKEN_MARKS = 12;
const LONGEST_TOPIC = 90;

/** Bytes may be those of a file, and bytes a second those of a parser. */
const PLAIN_NAMES: Partial<Record<Metric, string>> = { memory: 'size', bandwidth: 'throughput' };

const capital = (text: string): string =>
  /^[a-z]+(?: |$)/.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;

const includes = (text: string, part: string): boolean => text.toLowerCase().includes(part.toLowerCase());

const directionWords = (better: Direction | null): string => (better ? `; ${better} is better` : '');

export function listed(names: string[]): string {
  const rest = names.length - MOST_NAMED;
  return (
    names
      .slice(0, MOST_NAMED)
      .map((name) => `“${name}”`)
      .join(', ') + (rest > 0 ? ` and ${rest} more` : '')
  );
}

/** The headers, or the row labels, that a measure's figures stand under. */
export const headersOf = ({ table, items }: Panel): string[] =>
  distinct(
    items.map(
      ({ figure }) =>
        (table.layout === 'metric-per-row' ? table.rows[figure.row]?.label : table.columns[figure.column]?.header) ??
        '',
    ),
  );

const measureKind = ({ measure: { name, metric, named } }: Panel): string =>
  ['other', 'count', 'percentage'].includes(metric) ? name : named ? metric : (PLAIN_NAMES[metric] ?? metric);

/** What was measured. A name that may be only a case or a statistic, such as `median`, follows its metric. */
function measureName(panel: Panel): string {
  const {
    measure: { name, metric, role, named },
    unit,
  } = panel;
  const headers = headersOf(panel);
  // Several headers name the cases, and not what was measured of them.
  const unknown = (headers.length === 1 && headers[0]) || (unit ?? 'figures');
  const kind =
    role === 'delta'
      ? 'change'
      : role === 'share'
        ? 'share'
        : metric === 'other' || metric === 'count'
          ? unknown
          : named
            ? metric
            : (PLAIN_NAMES[metric] ?? metric);
  if (
    named ||
    (name && (role !== 'value' || ['other', 'count', 'percentage'].includes(metric) || includes(name, kind)))
  )
    return capital(name || kind);
  return capital(name ? `${kind} (${name})` : kind);
}

/** `TTFT, throughput and memory`. */
function measuresNamed(panels: Panel[]): string {
  // Beside `time`, `wall time` would read as something else.
  const isNamed = ({ measure, table }: Panel): boolean =>
    table.layout === 'metric-per-column' &&
    panels.every((other) => other.measure.metric !== measure.metric || other.measure.named);
  const names = distinct(panels.map((panel) => (isNamed(panel) ? panel.measure.name : measureKind(panel))));
  const list = new Intl.ListFormat('en-GB').format(names.filter(Boolean));
  return list && list.length <= 60 ? list.replace(/^[a-z]+(?=[ ,]|$)/, capital) : 'Each measure';
}

export function titleOf({ panels, sides }: Drawn): string {
  const [panel] = panels as [Panel];
  const { table, facet } = panel;
  const factors = varying(table, panel.items)
    .flatMap((factor) => table.factors[factor]?.name || [])
    .filter((name) => name.length <= 24 && table.layout !== 'metric-per-row')
    .slice(0, 2);
  const by =
    factors.length > 0 && table.topic.length + factors.join().length < 50
      ? ` by ${factors.join(' and ').replace(/\b\p{Lu}\p{Ll}{2,}\b/gu, (word) => word.toLowerCase())}`
      : '';
  const name = measureName(panel);
  const rivals = sides && sides.length <= 70 ? sides : null;
  const what =
    panels.length > 1
      ? sides === undefined
        ? measuresNamed(panels)
        : (rivals ?? 'Change in each measure')
      : sides !== undefined && !facet
        ? sides === null
          ? `${name}, change${by}`
          : `${name}, ${rivals ?? 'relative'}`
        : !facet
          ? (name + by).replace(' by by ', ' by ')
          : includes(facet, name)
            ? facet
            : `${name}, ${facet}`;
  const topic =
    table.topic.length > LONGEST_TOPIC
      ? `${table.topic.slice(0, LONGEST_TOPIC).replace(/ \S*$/, '').toWellFormed()}…`
      : table.topic;
  if (table.hint.title) return table.hint.title;
  return topic && !includes(what, topic) ? `${what}: ${topic}` : what;
}

/** What every mark has in common, and so none is labelled with. */
function constantsOf(panel: Panel): string[] {
  const { table, facet } = panel;
  const slots = slotsOf(panel);
  return table.factors.flatMap(({ runs, kind }, factor) => {
    const names = distinct(slots.map((slot) => levelName(table, slot, factor)));
    const common = names.length === 1 ? (names[0] ?? '') : sharedStart(names).replace(/.$/, '…');
    return runs === 'down' &&
      kind !== 'repeat' &&
      common &&
      !includes(`${measureName(panel)} ${facet}`, common) &&
      (table.layout !== 'metric-per-row' || names.length > 1)
      ? common
      : [];
  });
}

export function captionOf({ panels, figure, legend }: Drawn): string {
  const [panel] = panels as [Panel];
  const { table, measure, unit, derivation } = panel;
  const items = panels.flatMap((one) => one.items);
  const marks = marksOf(figure);
  const isInferred = items.some((item) => item.figure.unitSource === 'context');
  const inUnit =
    unit === null
      ? measure.metric === 'other'
        ? ' (no unit stated)'
        : ''
      : unit === 'x' || (includes(measureName(panel), unit) && (unit.length > 2 || unit === '%'))
        ? ''
        : ` in ${unit}${isInferred ? ' (unit inferred from the text)' : ''}`;
  const isApart = figure.kind === 'rows' && figure.apart;
  // Two groups with no unit may be of unlike things, even where their longest bars are equal.
  const scales = isApart
    ? distinct(figure.groups.map(({ scale }, nth) => (scale?.unit ? `${scale.full} ${scale.unit}` : String(nth))))
    : [];
  const directions = distinct(panels.map((one) => one.measure.better?.value ?? null));
  const better = directions.length === 1 ? (directions[0] ?? null) : null;
  const constants = panels.length === 1 ? constantsOf(panel) : [];
  const lead =
    panels.length > 1
      ? `${isApart ? measuresNamed(panels) : 'Each measure relative to its own base'}${directionWords(better)}.`
      : `${figure.origin !== undefined && legend !== undefined ? `${measureName(panel)}, as a relative change` : measureName(panel) + (isApart ? '' : inUnit)}${derivation ? `, ${derivation}` : ''}${constants.length > 0 ? `, for ${constants.join(', ')}` : ''}${directionWords(better)}.`;
  const omitted = groupBy(
    panels.flatMap((one) => one.omitted),
    ({ why }) => why,
  );
  return [
    lead,
    scales.length > 1 && 'The groups are on different scales: compare bars within a group.',
    legend,
    items.some(({ indexes }) => indexes.length > 1) && 'A list of runs is drawn at its middle one.',
    panels.some((one) => one.items.some((item) => isMeasured(item) && isRougher(item, one))) &&
      'Hollow marks are given only roughly.',
    marks.some(({ style }) => style === 'reference') && 'Dashed marks were not measured here.',
    ...[...omitted].map(
      ([why, rows]) => `Not drawn: ${listed(distinct(rows.map(({ row }) => table.rows[row]?.label ?? '')))} (${why}).`,
    ),
    ...distinct(items.flatMap((item) => item.figure.caveat ?? [])),
    table.caveat && `The note warns: “${table.caveat}”`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function describe(title: string, figure: Figure): string {
  const marks = marksOf(figure);
  const kind = figure.kind === 'lines' ? 'Line chart' : figure.shape === 'bars' ? 'Bar chart' : 'Dot chart';
  if (marks.length <= SPOKEN_MARKS) return `${kind}: ${title}. ${marks.map(({ tip }) => tip).join('; ')}.`;
  const standing = marks.filter(({ style }) => style !== 'void' && style !== 'reference');
  const sorted = (standing.length > 0 ? standing : marks).toSorted((a, b) => a.value - b.value);
  return `${kind} of ${marks.length} values: ${title}. Lowest, ${sorted[0]?.tip}. Highest, ${sorted.at(-1)?.tip}.`;
}
