import { planTrack } from '../chart/index.ts';
import type { Body } from '../model/body.ts';
import type { Chart } from '../model/chart.ts';
import type { Diagnostic, Place } from '../model/diagnostic.ts';
import { escapeMarkup } from '../text/markup.ts';
import { bodyFailed, chartFailed, reasonOf } from '../model/messages/write.ts';
import type { PublishedNote } from '../model/notebook.ts';
import type { Source } from '../model/source.ts';
import type { Track } from '../model/track.ts';
import { siteOf } from '../pages/page.ts';
import { snippet } from '../render/share/snippet.ts';
import { bodyContexts } from '../pages/body-context.ts';
import { keyOf, rememberAsync, type Cache } from './cache/cache.ts';
import type { PageContent } from '../pages/content.ts';
import type { Drawn, Jobs } from './jobs/jobs.ts';
import type { Loaded } from './load.ts';
import { choicesOf, plansOf, type PlannedChart } from './plans.ts';

export interface Workshop {
  cache: Cache;
  jobs: Jobs;
  report(diagnostic: Diagnostic): void;
}

/** A drawn chart with all that its downloads need. */
export type FullChart = PlannedChart & Drawn;

export interface SiteContent extends PageContent {
  charts(note: PublishedNote, table?: number): Promise<FullChart[]>;
  trackCharts(track: Track): Promise<FullChart[]>;
  /** Starts on every body and chart, for pages that will soon be asked for. It settles when they are made. */
  orderAll(): Promise<void>;
}

export function siteContent({ notebook, texts, inputs }: Loaded, workshop: Workshop): SiteContent {
  const { cache, jobs, report } = workshop;
  const contextOf = bodyContexts(notebook);
  const ordered = new Map<PublishedNote, Promise<Body>>();
  const drawn = new Map<Chart, Promise<FullChart | null>>();
  const trackPlans = new Map<Track, PlannedChart[]>();

  async function drawAll(charts: PlannedChart[], placeOf: (chart: Chart) => Place): Promise<FullChart[]> {
    for (const chart of charts) if (!drawn.has(chart)) drawn.set(chart, draw(chart, placeOf(chart), workshop));
    return (await Promise.all(charts.map((chart) => drawn.get(chart)))).filter((chart) => !!chart);
  }

  const charts: SiteContent['charts'] = (note, table) =>
    drawAll(
      plansOf(note, cache).filter((chart) => table === undefined || chart.table === table),
      (chart) => ({ path: note.path, line: note.tables[chart.table ?? -1]?.line ?? 1 }),
    );

  async function renderBody(note: PublishedNote): Promise<Body> {
    const text = texts.get(note.path);
    if (!text) throw new Error(`${note.path} is not a note of this notebook`);
    const context = contextOf(note);
    const { body, diagnostics } = await rememberAsync(cache, 'bodies', keyOf(text.key, context), () =>
      jobs.body(text.source, context),
    ).catch((error: unknown) => ({ body: asSource(text.source), diagnostics: [bodyFailed(note.path, error)] }));
    diagnostics.forEach(report);
    return body;
  }

  function trackCharts(track: Track): Promise<FullChart[]> {
    const plans = trackPlans.get(track) ?? planTrack(track).map((chart) => ({ ...chart, key: keyOf(chart.plan) }));
    trackPlans.set(track, plans);
    return drawAll(plans, () => track.points[0] ?? { path: inputs.config.origin.path, line: 1 });
  }

  function order(note: PublishedNote): Promise<unknown>[] {
    const body = renderBody(note);
    ordered.set(note, body);
    // Whoever waits for the rest must not keep this body from being collected.
    return [body.then(() => null), charts(note)];
  }

  return {
    cards: notebook.site !== null && inputs.config.cards,
    charts,
    choices: (note) => choicesOf(note, cache),
    trackCharts,
    snippet: ({ path }, anchor, shown) => snippet(notebook, { path, anchor }, shown, siteOf(notebook)),

    async orderAll() {
      const work = [...[...notebook.notes.values()].flatMap(order), ...notebook.tracks.map(trackCharts)];
      await Promise.allSettled(work);
    },

    body(note) {
      const body = ordered.get(note) ?? renderBody(note);
      ordered.delete(note);
      return body;
    },
  };
}

async function draw(chart: PlannedChart, place: Place, { cache, jobs, report }: Workshop): Promise<FullChart | null> {
  try {
    return { ...chart, ...(await rememberAsync(cache, 'drawings', chart.key, () => jobs.draw(chart.plan))) };
  } catch (error) {
    report(chartFailed(place, chart.plan.title, reasonOf(error)));
    return null;
  }
}

const asSource = ({ text }: Source): Body => ({
  parts: [{ html: `<pre tabindex="0">${escapeMarkup(text)}</pre>`, table: null }],
  math: false,
  mermaid: false,
});
