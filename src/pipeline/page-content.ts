import { planTrack } from '../chart/index.ts';
import { toSpec } from '../chart/spec/index.ts';
import type { Body } from '../model/body.ts';
import type { Chart, Drawing } from '../model/chart.ts';
import type { Diagnostic, Place } from '../model/diagnostic.ts';
import { chartFailed } from '../model/messages/write.ts';
import type { PublishedNote } from '../model/notebook.ts';
import type { Track } from '../model/track.ts';
import { bodyContexts } from './body-context.ts';
import { keyOf, remember, type Cache } from './cache/cache.ts';
import type { PageContent } from './content.ts';
import type { Loaded } from './load.ts';
import type { Painter } from './painter.ts';
import { plansOf, type NoteCharts } from './plans.ts';

export interface Workshop {
  cache: Cache;
  painter: Painter;
  report(diagnostic: Diagnostic): void;
}

/** A drawn chart that still has the marks of its plan, for its CSV and spec. */
export type FullChart = NoteCharts[number] & { drawing: Drawing };

export interface SiteContent extends PageContent {
  charts(note: PublishedNote, table?: number): Promise<FullChart[]>;
  trackCharts(track: Track): Promise<FullChart[]>;
}

export function siteContent({ notebook, texts, inputs }: Loaded, workshop: Workshop): SiteContent {
  const contextOf = bodyContexts(notebook);
  const drawn = new Map<Chart, Promise<FullChart | null>>();
  const trackPlans = new Map<Track, NoteCharts>();

  async function drawAll(charts: NoteCharts, placeOf: (chart: Chart) => Place): Promise<FullChart[]> {
    for (const chart of charts) if (!drawn.has(chart)) drawn.set(chart, draw(chart, placeOf(chart), workshop));
    return (await Promise.all(charts.map((chart) => drawn.get(chart)))).filter((chart) => !!chart);
  }

  return {
    cards: notebook.site !== null && inputs.config.cards,
    plans: plansOf,

    charts: (note, table) =>
      drawAll(
        plansOf(note).filter((chart) => table === undefined || chart.table === table),
        (chart) => ({ path: note.path, line: note.tables[chart.table ?? -1]?.line ?? 1 }),
      ),

    trackCharts(track) {
      const charts = trackPlans.get(track) ?? planTrack(track);
      trackPlans.set(track, charts);
      return drawAll(charts, () => track.points[0] ?? { path: inputs.config.origin.path, line: 1 });
    },

    async body(note): Promise<Body> {
      const text = texts.get(note.path);
      if (!text) throw new Error(`${note.path} is not a note of this notebook`);
      const context = contextOf(note);
      const { body, diagnostics } = await remember(workshop.cache, 'bodies', keyOf(text.key, context), async () => {
        const { renderBody } = await import('../render/markdown/index.ts');
        return renderBody(await text.tree(), context, note.path);
      });
      diagnostics.forEach(workshop.report);
      return body;
    },
  };
}

async function draw(
  chart: NoteCharts[number],
  place: Place,
  { cache, painter, report }: Workshop,
): Promise<FullChart | null> {
  try {
    const spec = toSpec(chart.plan);
    return { ...chart, drawing: await remember(cache, 'drawings', keyOf(spec), () => painter.draw(spec)) };
  } catch (error) {
    report(chartFailed(place, chart.plan.title, error instanceof Error ? error.message : String(error)));
    return null;
  }
}
