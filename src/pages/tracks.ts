import { clip } from '../text/markdown.ts';
import type { Notebook } from '../model/notebook.ts';
import type { LatestValue, PointRow, TrackCard } from '../model/page.ts';
import { formatQuantity } from '../quantity/format.ts';
import type { Track, TrackPoint } from '../model/track.ts';
import { absoluteUrl, badgeUrl, chartAnchor } from '../model/url.ts';
import type { PageContent } from './content.ts';
import { chartView } from './charts.ts';
import { flagsAt } from './corrections.ts';
import { paginate, siteOf, tally, type Draft } from './page.ts';
import { resultView } from './results.ts';

const TRACKS_A_PAGE = 12;

export function trackPages(notebook: Notebook): Draft[] {
  const index = paginate('tracks/', notebook.tracks, { items: TRACKS_A_PAGE }, async (tracks, paging, content) => {
    const items = await Promise.all(tracks.map((track) => trackCard(track, content)));
    return {
      title: 'Tracks',
      description: 'One quantity, followed across sessions.',
      view: { kind: 'tracks', list: { items, paging, facets: [] } },
    };
  });
  return [...index, ...notebook.tracks.map((track) => trackPage(notebook, track))];
}

export async function trackCard(track: Track, content: PageContent): Promise<TrackCard> {
  const { name, url, source, better, points } = track;
  // A track has a panel for each machine, in the order that the machines first appear.
  const counts = tally(points.map(({ machine }) => machine));
  const panel = [...counts.values()].indexOf(Math.max(...counts.values()));
  const machine = [...counts.keys()][panel] ?? null;
  const chart = (await content.trackCharts(track)).find(({ anchor }) => anchor === chartAnchor(null, panel + 1));
  return {
    name,
    url,
    source,
    better,
    points: points.length,
    machine,
    otherMachines: Math.max(0, counts.size - 1),
    latest: latestValues(track).find((latest) => latest.machine === machine)?.value ?? null,
    drawing: chart?.drawing ?? null,
  };
}

function latestValues({ points }: Track): LatestValue[] {
  const standing = points.filter(({ discarded, retracted }) => !discarded && !retracted);
  const latest = new Map(standing.map(({ machine, value }) => [machine, formatQuantity(value)]));
  return Array.from(latest, ([machine, value]) => ({ machine, value }));
}

function trackPage(notebook: Notebook, track: Track): Draft {
  const { name, url, source, unit, better } = track;
  const site = siteOf(notebook);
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
        latest: latestValues(track),
        charts: (await content.trackCharts(track)).map((chart) => chartView(chart, null, [])),
        points: track.points.map((point) => pointRow(notebook, point)),
        badge: `[![Latest value](${absoluteUrl(site, badgeUrl(url))})](${absoluteUrl(site, url)})`,
      },
    }),
  };
}

/** A change is only ever taken within one session: from its own before to its own after. */
function pointRow(notebook: Notebook, point: TrackPoint): PointRow {
  const { url, label, date, machine, before, value, change = null, retracted, discarded } = point;
  const note = notebook.notes.get(point.path);
  const corrections = note ? flagsAt(note, point.line) : [];
  const result = resultView({ name: '', before, value, change, void: retracted ? 'retracted' : null });
  return { url, label, title: clip(point.title, 200), date, machine, result, note: point.note, discarded, corrections };
}
