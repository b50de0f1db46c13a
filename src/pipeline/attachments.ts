/** The files that lie beside a page: a note's Markdown, each chart's downloads, a social card, a badge. */
import { toCsv } from '../chart/csv.ts';
import type { Notebook, PublishedNote } from '../model/notebook.ts';
import type { OutputFile } from '../model/output.ts';
import type { Track } from '../model/track.ts';
import { badgeUrl, cardUrl, chartFileUrl, fileOf, markdownUrl, type SiteUrl } from '../model/url.ts';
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
  const charts = await content.charts(note);
  return {
    key: keyOf(
      url,
      markdown,
      charts.map(({ anchor, key }) => [anchor, key]),
    ),
    make: () => [
      { path: fileOf(markdownUrl(url)), content: markdown },
      ...charts.flatMap((chart) => chartFiles(url, chart)),
    ],
  };
}

export async function trackAttachments(track: Track, _: Notebook, content: SiteContent): Promise<OutputFile[]> {
  const charts = await content.trackCharts(track);
  return [
    { path: fileOf(badgeUrl(track.url)), content: badge(track) },
    ...charts.flatMap((chart) => chartFiles(track.url, chart)),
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

function chartFiles(page: SiteUrl, chart: FullChart): OutputFile[] {
  return [
    { path: fileOf(chartFileUrl(page, chart.anchor, 'svg')), content: chart.image },
    { path: fileOf(chartFileUrl(page, chart.anchor, 'csv')), content: toCsv(chart.plan) },
    { path: fileOf(chartFileUrl(page, chart.anchor, 'vl.json')), content: chart.spec },
  ];
}
