import type { FigureGroup, MetricIndex } from '../model/figures.ts';
import type { Notebook } from '../model/notebook.ts';
import type { CountedLink, MetricView } from '../model/page.ts';
import type { PageContent } from './content.ts';
import { groupsAt } from './figures.ts';
import { once, paginate, type Draft } from './page.ts';

/** These bound a page. Its script loads the rest when the reader asks for something. */
const PLACES_A_PAGE = 24;
const GROUPS_A_PLACE = 4;
const FIGURES_A_GROUP = 12;

const DESCRIPTION = 'Measured figures, each linked to where it was written.';

export const metricLink = ({ name, url, tables }: MetricIndex): CountedLink => ({
  name,
  url,
  count: new Set(tables.map(({ path }) => path)).size,
});

function listed(
  notebook: Notebook,
  { metric }: MetricIndex,
  places: MetricIndex['tables'],
  { figures }: PageContent,
): MetricView['lists'][number]['groups'] {
  const cut = (group: FigureGroup) => {
    const own = group.figures.filter((figure) => figure.metric === metric);
    return own.length > 0
      ? { ...group, figures: own.slice(0, FIGURES_A_GROUP), more: Math.max(0, own.length - FIGURES_A_GROUP) }
      : [];
  };
  return places.flatMap((place) => groupsAt(notebook, place, figures).flatMap(cut).slice(0, GROUPS_A_PLACE));
}

export function metricPages(notebook: Notebook): Draft[] {
  const { metrics } = notebook;
  const links = once(() => metrics.map(metricLink));
  const view = (own: Pick<MetricView, 'metric' | 'lists' | 'paging'>): MetricView => ({
    kind: 'metric',
    metrics: links(),
    ...own,
  });
  const index: Draft = {
    url: 'metrics/',
    load: (content) => {
      const lists = metrics.map((one) => ({
        link: metricLink(one),
        groups: listed(notebook, one, one.tables.slice(0, 3), content).slice(0, 2),
      }));
      return { title: 'Metrics', description: DESCRIPTION, view: view({ metric: null, lists, paging: null }) };
    },
  };
  const pagesOf = (one: MetricIndex): Draft[] =>
    paginate(one.url, one.tables, { items: PLACES_A_PAGE }, (places, paging, content) => ({
      title: one.name,
      description: DESCRIPTION,
      view: view({
        metric: one.metric,
        lists: [{ link: null, groups: listed(notebook, one, places, content) }],
        paging,
      }),
    }));
  return [index, ...metrics.flatMap(pagesOf)];
}
