import { setImmediate } from 'node:timers/promises';
import { planTrack } from '../chart/index.ts';
import type { Surroundings } from '../chart/spec/index.ts';
import type { Body } from '../model/body.ts';
import type { Chart, ImageCredits } from '../model/chart.ts';
import type { Diagnostic, Place } from '../model/diagnostic.ts';
import { escapeMarkup } from '../text/markup.ts';
import { bodyFailed, chartFailed, reasonOf } from '../model/messages/write.ts';
import { sessionAt } from '../model/note.ts';
import type { PublishedNote } from '../model/notebook.ts';
import type { Source } from '../model/source.ts';
import type { Track } from '../model/track.ts';
import { figuresOf } from '../pages/figures.ts';
import { siteOf } from '../pages/page.ts';
import { correctionNotice } from '../render/data/sentences.ts';
import { snippet } from '../render/share/snippet.ts';
import { bodyContexts } from '../pages/body-context.ts';
import { keyOf, remember, rememberAsync, type Cache } from './cache/cache.ts';
import type { PageContent } from '../pages/content.ts';
import type { Drawn, JobKind, Jobs } from './jobs/jobs.ts';
import { awaitedLater } from './later.ts';
import type { Loaded } from './load.ts';
import { onceEach } from './once-each.ts';
import { choicesOf, keyOfTables, plansOf, type PlannedChart } from './plans.ts';

export interface Workshop {
  cache: Cache;
  jobs: Jobs;
  report(diagnostic: Diagnostic): void;
}

/** Where a chart stands. */
type Setting = Surroundings & { place: Place };

/** A drawn chart with all that its downloads need. Its `key` stands for its credits too. */
export type FullChart = PlannedChart & Drawn;

export interface SiteContent extends PageContent {
  charts(note: PublishedNote, table?: number): Promise<FullChart[]>;
  trackCharts(track: Track): Promise<FullChart[]>;
  /** Stands for all that a note holds once collated, and for those of its charts that could be drawn. */
  keyOfShown(note: PublishedNote, charts: Chart[]): string;
  /** Starts on every body and chart, for pages that will soon be asked for. It settles when all are under way. */
  orderAll(): Promise<void>;
}

export function siteContent({ notebook, texts, inputs }: Loaded, workshop: Workshop): SiteContent {
  const { cache, jobs, report } = workshop;
  const contextOf = bodyContexts(notebook);
  const ordered = new Map<PublishedNote, Promise<Body>>();
  const drawn = new Map<Chart, Promise<FullChart | null>>();
  const trackPlans = new Map<Track, PlannedChart[]>();
  // Charts wait for the bodies, since the two threads at work together take far more memory, and two cores are busy anyway.
  let bodiesMade = Promise.resolve();
  const drawLater: Jobs['draw'] = (...args) => bodiesMade.then(() => jobs.draw(...args));

  async function drawAll(charts: PlannedChart[], settingOf: (chart: Chart) => Setting): Promise<FullChart[]> {
    for (const chart of charts)
      if (!drawn.has(chart)) drawn.set(chart, draw(chart, settingOf(chart), drawLater, workshop));
    return (await Promise.all(charts.map((chart) => drawn.get(chart)))).filter((chart) => !!chart);
  }

  const charts: SiteContent['charts'] = (note, table) =>
    drawAll(
      plansOf(note, cache).filter((chart) => table === undefined || chart.table === table),
      (chart) => ({
        place: { path: note.path, line: note.tables[chart.table ?? -1]?.line ?? 1 },
        credits: creditsOf(note, chart),
        siblings: plansOf(note, cache).flatMap((other) =>
          other !== chart && other.table === chart.table ? other.plan.figure : [],
        ),
      }),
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
    return drawAll(plans, () => ({
      place: track.points[0] ?? { path: inputs.config.origin.path, line: 1 },
      // Each panel of a track names its own machine.
      credits: { source: notebook.title, machines: [], date: null, correction: null },
    }));
  }

  // These read their note and nothing else, so an edit to another leaves them cached.
  const keyOfNote = onceEach((note) => {
    const { tables: _, document, ...rest } = note;
    return keyOf(texts.get(note.path)?.key, keyOfTables(note), document.extracted, rest);
  });
  const keyOfShown: SiteContent['keyOfShown'] = (note, shown) =>
    [keyOfNote(note), ...shown.map(({ anchor }) => anchor)].join(' ');
  const figures = onceEach((note) => remember(cache, 'figures', keyOfNote(note), () => figuresOf(note)));
  const keyOfSite = keyOf(notebook.site, notebook.forge);

  /** Whoever waits for the last result must not keep the first from being collected. */
  const restAfter = (kind: JobKind, work: Promise<unknown>[]): Promise<void> =>
    awaitedLater(Promise.allSettled(work.map((one) => one.then(() => null))).then(() => jobs.rest(kind)));

  async function orderAll(): Promise<void> {
    for (const note of notebook.notes.values()) ordered.set(note, renderBody(note));
    bodiesMade = restAfter('markdown', [...ordered.values()]);
    for (const note of notebook.notes.values()) {
      // Jobs leave for their threads only when this one pauses.
      await setImmediate();
      void charts(note);
    }
    for (const track of notebook.tracks) void trackCharts(track);
    void restAfter('charts', [...drawn.values()]);
  }

  return {
    cards: notebook.site !== null && inputs.config.cards,
    charts,
    choices: (note) => choicesOf(note, cache),
    trackCharts,
    figures,
    keyOfShown,
    snippet: (note, anchor, shown) =>
      remember(cache, 'snippets', `${keyOfSite} ${keyOfShown(note, shown)} ${JSON.stringify(anchor)}`, () =>
        snippet(notebook, { path: note.path, anchor }, shown, siteOf(notebook)),
      ),
    orderAll,

    body(note) {
      const body = ordered.get(note) ?? renderBody(note);
      ordered.delete(note);
      return body;
    },
  };
}

async function draw(
  chart: PlannedChart,
  { place, ...surroundings }: Setting,
  job: Jobs['draw'],
  { cache, report }: Workshop,
): Promise<FullChart | null> {
  try {
    const key = keyOf(chart.key, surroundings.credits);
    return {
      ...chart,
      key,
      ...(await rememberAsync(cache, 'drawings', key, () => job(chart.plan, surroundings))),
    };
  } catch (error) {
    report(chartFailed(place, chart.plan.title, reasonOf(error)));
    return null;
  }
}

function creditsOf(note: PublishedNote, chart: Chart): ImageCredits {
  const table = note.tables[chart.table ?? -1];
  const session = note.sessions[sessionAt(note, table?.line ?? 1)] ?? note;
  return {
    source: session.title.value,
    machines: table?.machine ? [table.machine] : session.machines.map(({ value }) => value),
    date: session.date?.value ?? null,
    correction: correctionNotice(note.corrections),
  };
}

const asSource = ({ text }: Source): Body => ({
  parts: [{ html: `<pre tabindex="0">${escapeMarkup(text)}</pre>`, table: null }],
  math: false,
  mermaid: false,
});
