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

/** With no note, the card of every other page. */
export async function socialCard(
  note: PublishedNote | null,
  notebook: Notebook,
  content: SiteContent,
  cache: Cache,
): Promise<Recipe> {
  const { cardContent, siteCardContent } = await import('../render/share/card-content.ts');
  const card = note ? cardContent(notebook, note, (await content.charts(note))[0] ?? null) : siteCardContent(notebook);
  const path = fileOf(cardUrl(note?.url ?? ''));
  const key = keyOf(path, card);
  const png = await rememberAsync(cache, 'cards', key, async () => {
    const [{ cardSvg }, { rasterize }] = await Promise.all([
      import('../render/share/card.ts'),
      import('../render/share/paint.ts'),
    ]);
    return rasterize(cardSvg(card));
  });
  return { key, make: () => [{ path, content: png }] };
}

function chartFiles(page: SiteUrl, chart: FullChart): OutputFile[] {
  return [
    { path: fileOf(chartFileUrl(page, chart.anchor, 'svg')), content: chart.image },
    { path: fileOf(chartFileUrl(page, chart.anchor, 'csv')), content: toCsv(chart.plan) },
    { path: fileOf(chartFileUrl(page, chart.anchor, 'vl.json')), content: chart.spec },
  ];
}
