/** The files that lie beside a page: a note's Markdown, each chart's downloads, a social card, a badge. */
import { toCsv } from '../chart/csv.ts';
import type { ImageCredits } from '../model/chart.ts';
import { sessionAt } from '../model/note.ts';
import type { Notebook, PublishedNote } from '../model/notebook.ts';
import type { OutputFile } from '../model/output.ts';
import type { Track } from '../model/track.ts';
import { badgeUrl, cardUrl, chartFileUrl, fileOf, markdownUrl, type SiteUrl } from '../model/url.ts';
import { chartImage } from '../render/chart/image.ts';
import { correctionNotice } from '../render/data/sentences.ts';
import { badge } from '../render/share/badge.ts';
import { keyOf, rememberAsync, type Cache } from './cache/cache.ts';
import type { FullChart, SiteContent } from './page-content.ts';

/** Files that may not need making: `key` stands for all that they are made from. */
export interface Recipe {
  key?: string;
  make(): OutputFile[] | Promise<OutputFile[]>;
}

/** `url` is the note's page, or one that it had before. */
export async function noteAttachments(
  note: PublishedNote,
  markdown: string,
  content: SiteContent,
  url: SiteUrl,
): Promise<Recipe> {
  const charts = (await content.charts(note)).map((chart) => ({ chart, credits: creditsOf(note, chart) }));
  return {
    key: keyOf(
      url,
      markdown,
      charts.map(({ chart, credits }) => [chart.anchor, chart.key, credits]),
    ),
    make: () => [
      { path: fileOf(markdownUrl(url)), content: markdown },
      ...charts.flatMap(({ chart, credits }) => chartFiles(url, chart, credits)),
    ],
  };
}

export async function trackAttachments(track: Track, notebook: Notebook, content: SiteContent): Promise<OutputFile[]> {
  // Each panel of a track names its own machine.
  const credits = { source: notebook.title, machines: [], date: null, correction: null };
  const charts = await content.trackCharts(track);
  return [
    { path: fileOf(badgeUrl(track.url)), content: badge(track) },
    ...charts.flatMap((chart) => chartFiles(track.url, chart, credits)),
  ];
}

export async function socialCard(
  note: PublishedNote,
  notebook: Notebook,
  content: SiteContent,
  cache: Cache,
): Promise<OutputFile> {
  const { cardSvg } = await import('../render/share/card.ts');
  const [first = null] = await content.charts(note);
  return cardFile(note.url, cardSvg(notebook, note, first), cache);
}

/** The card of every page but the notes'. */
export async function siteCard(notebook: Notebook, cache: Cache): Promise<OutputFile> {
  const { siteCardSvg } = await import('../render/share/card.ts');
  return cardFile('', siteCardSvg(notebook), cache);
}

async function cardFile(page: SiteUrl, svg: string, cache: Cache): Promise<OutputFile> {
  const { rasterize } = await import('../render/share/card.ts');
  return {
    path: fileOf(cardUrl(page)),
    content: await rememberAsync(cache, 'cards', keyOf(svg), () => rasterize(svg)),
  };
}

function chartFiles(page: SiteUrl, chart: FullChart, credits: ImageCredits): OutputFile[] {
  return [
    { path: fileOf(chartFileUrl(page, chart.anchor, 'svg')), content: chartImage(chart, credits) },
    { path: fileOf(chartFileUrl(page, chart.anchor, 'csv')), content: toCsv(chart.plan) },
    { path: fileOf(chartFileUrl(page, chart.anchor, 'vl.json')), content: chart.spec },
  ];
}

function creditsOf(note: PublishedNote, chart: FullChart): ImageCredits {
  const table = note.tables[chart.table ?? -1];
  const session = note.sessions[sessionAt(note, table?.line ?? 1)] ?? note;
  return {
    source: session.title.value,
    machines: table?.machine ? [table.machine] : session.machines.map(({ value }) => value),
    date: session.date?.value ?? null,
    correction: correctionNotice(note.corrections),
  };
}
