import { figureOfCell, quotable } from '../text/figure.ts';
import { sessionAt } from '../model/note.ts';
import { clip } from '../text/markdown.ts';
import type { Notebook, PublishedNote, SessionRef } from '../model/notebook.ts';
import type { CountedLink, GroupRow, MetricCard } from '../model/page.ts';
import type { Metric, Table } from '../model/table.ts';
import type { MetricIndex } from '../model/track.ts';
import { withFragment } from '../model/url.ts';
import type { PageContent } from './content.ts';
import { chartPreview } from './charts.ts';
import { flagsAt } from './corrections.ts';
import { paginate, type Draft } from './page.ts';
import { resultView } from './results.ts';
import { sessionRef } from './sessions.ts';

const TABLES_A_PAGE = 24;
const VALUES_A_CARD = 4;

type TablePlace = MetricIndex['tables'][number];

export const metricLink = ({ name, url, tables }: MetricIndex): CountedLink => ({ name, url, count: tables.length });

export function metricPages(notebook: Notebook): Draft[] {
  const index = paginate('metrics/', notebook.metrics, { items: Infinity }, (metrics, paging) => ({
    title: 'Metrics',
    description: 'Every table of the notebook, by what it measures.',
    view: {
      kind: 'groups',
      noun: 'table',
      advice: 'No table holds a measurement yet.',
      list: { items: metrics.map((metric) => metricRow(notebook, metric)), paging, facets: [] },
    },
  }));
  return [...index, ...notebook.metrics.flatMap((metric) => pagesOfMetric(notebook, metric))];
}

function metricRow(notebook: Notebook, metric: MetricIndex): GroupRow {
  const newest = metric.tables[0] && locate(notebook, metric.tables[0]);
  return {
    ...metricLink(metric),
    aliases: [],
    outcomes: [],
    latest: newest ? sessionOf(newest.note, newest.table) : null,
  };
}

function pagesOfMetric(notebook: Notebook, { metric, name, url, tables }: MetricIndex): Draft[] {
  return paginate(url, tables, { items: TABLES_A_PAGE }, async (places, paging, content) => {
    const cards = await Promise.all(places.map((place) => metricCard(notebook, metric, place, content)));
    return {
      title: name,
      description: 'Newest first. Each chart has its own scale.',
      view: {
        kind: 'metric',
        metrics: notebook.metrics.map(metricLink),
        list: { items: cards.filter((card) => card !== null), paging, facets: [] },
      },
    };
  });
}

export async function metricCard(
  notebook: Notebook,
  metric: Metric,
  place: TablePlace,
  content: PageContent,
): Promise<MetricCard | null> {
  const found = locate(notebook, place);
  if (!found) return null;
  const { note, table } = found;
  const [chart, ...others] = (await content.charts(note, place.table)).filter(({ plan }) => plan.metric === metric);
  const values = chart ? [] : valuesOf(table, metric);
  const { machines } = note.sessions[sessionAt(note, table.line)] ?? note;
  const session = sessionOf(note, table);
  return {
    session,
    machines: table.machine ? [table.machine] : machines.map(({ value }) => value),
    heading: table.heading && table.heading.text !== session.title ? clip(table.heading.text, 120) : null,
    url: withFragment(note.url, table.anchor),
    chart: chart ? chartPreview(chart) : null,
    values: values.slice(0, VALUES_A_CARD).map((index) => resultView(figureOfCell(table, index))),
    more: chart ? others.length : Math.max(0, values.length - VALUES_A_CARD),
    corrections: flagsAt(note, table.line),
  };
}

function locate(notebook: Notebook, place: TablePlace): { note: PublishedNote; table: Table } | null {
  const note = notebook.notes.get(place.path);
  const table = note?.tables[place.table];
  return note && table ? { note, table } : null;
}

function sessionOf(note: PublishedNote, table: Table): SessionRef {
  const session = note.sessions[sessionAt(note, table.line)];
  const { label, title, date } = session ?? note;
  return sessionRef({
    path: note.path,
    url: withFragment(note.url, session?.anchor ?? null),
    label: label?.value ?? null,
    title: title.value,
    date: date?.value ?? null,
  });
}

function valuesOf(table: Table, metric: Metric): number[] {
  const counts = (index: number): boolean => {
    const found = table.observations[index];
    return found?.metric === metric && (found.status === 'measured' || found.void === 'retracted');
  };
  return quotable(table, [...table.observations.keys()].filter(counts));
}
