import { clip } from '../text/markdown.ts';
import type { Notebook } from '../model/notebook.ts';
import type { PointRow, TrackCard } from '../model/page.ts';
import { formatQuantity } from '../quantity/format.ts';
import { groupBy } from '../model/group.ts';
import { standingOf, type Track, type TrackPoint } from '../model/track.ts';
import { absoluteUrl, badgeUrl, chartAnchor } from '../model/url.ts';
import type { PageContent } from './content.ts';
import { chartView } from './charts.ts';
import { flagsAt } from './corrections.ts';
import { paginate, siteOf, type Draft } from './page.ts';
import { resultView } from './results.ts';
import { standingView } from './standing.ts';

const TRACKS_A_PAGE = 12;

export function trackPages(notebook: Notebook): Draft[] {
  const index = paginate('tracks/', notebook.tracks, { items: TRACKS_A_PAGE }, async (tracks, paging, content) => {
    const items = await Promise.all(
      tracks.map(async (track) => ({ ...(await trackCard(track, content)), wide: null })),
    );
    return {
      title: 'Tracks',
      description: 'One quantity, followed across sessions.',
      view: { kind: 'tracks', list: { items, paging, facets: [] } },
    };
  });
  return [...index, ...notebook.tracks.map((track) => trackPage(notebook, track))];
}

export async function trackCard(track: Track, content: PageContent): Promise<TrackCard> {
  const { name, url, better, machine } = track;
  // A track has a panel for each machine, in the order that the machines first appear.
  const panels = groupBy(track.points, (point) => point.machine);
  const points = panels.get(machine) ?? [];
  const anchor = chartAnchor(null, [...panels.keys()].indexOf(machine) + 1);
  const chart = (await content.trackCharts(track)).find((one) => one.anchor === anchor);
  return {
    name,
    url,
    better,
    ...standingView(track, points),
    points: points.length,
    discarded: points.filter(({ discarded }) => discarded).length,
    otherMachines: Math.max(0, panels.size - 1),
    drawing: chart?.drawing ?? null,
    wide: chart?.wide ?? null,
  };
}

function trackPage(notebook: Notebook, track: Track): Draft {
  const { name, url, source, unit, better } = track;
  const site = siteOf(notebook);
  const panels = [...groupBy(track.points, ({ machine }) => machine).values()];
  const bests = new Set(panels.map((points) => points.length > 1 && standingOf(points, better).best));
  return {
    url,
    load: async (content) => ({
      title: name,
      description: null,
      view: {
        kind: 'track',
        source,
        unit,
        better,
        standings: panels.map((points) => standingView(track, points)),
        charts: (await content.trackCharts(track)).map((chart) => chartView(chart, null, [])),
        points: track.points.map((point) => pointRow(notebook, point, bests.has(point))),
        badge: `[![Latest value](${absoluteUrl(site, badgeUrl(url))})](${absoluteUrl(site, url)})`,
      },
    }),
  };
}

/** A change is only ever taken within one session: from its own before to its own after. */
function pointRow(notebook: Notebook, point: TrackPoint, isBest: boolean): PointRow {
  const { url, label, date, machine, before, value, change = null, retracted, discarded } = point;
  const note = notebook.notes.get(point.path);
  const corrections = note ? flagsAt(note, point.line) : [];
  const result = resultView({ name: '', before, value, change, void: retracted ? 'retracted' : null });
  return {
    url,
    label,
    title: clip(point.title, 200),
    date,
    machine,
    result,
    note: point.note,
    gap: point.gap ? formatQuantity(point.gap) : null,
    isBest,
    notKept: discarded ? (point.deferred ? 'Deferred' : 'Discarded') : null,
    corrections,
  };
}
