/** The files that lie beside a page: a note's Markdown, each chart's downloads, a social card, a badge. */
import { toCsv } from '../chart/csv.ts';
import type { Notebook, PublishedNote } from '../model/notebook.ts';
import type { OutputFile } from '../model/output.ts';
import type { Track } from '../model/track.ts';
import { badgeUrl, cardUrl, chartFileUrl, fileOf, markdownUrl, type SiteUrl } from '../model/url.ts';
import { badge } from '../render/share/badge.ts';
import type { CardContent } from '../render/share/card-content.ts';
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
    key: keyOf(url, markdown, keysOf(charts)),
    make: () => [
      { path: fileOf(markdownUrl(url)), content: markdown },
      ...charts.flatMap((chart) => chartFiles(url, chart)),
    ],
  };
}

export async function trackAttachments(track: Track, content: SiteContent): Promise<Recipe> {
  const charts = await content.trackCharts(track);
  const image = { path: fileOf(badgeUrl(track.url)), content: badge(track) };
  return {
    key: keyOf(image, keysOf(charts)),
    make: () => [image, ...charts.flatMap((chart) => chartFiles(track.url, chart))],
  };
}

/** With no note, the card of every other page. */
export async function socialCard(
  note: PublishedNote | null,
  notebook: Notebook,
  content: SiteContent,
  cache: Cache,
): Promise<Recipe> {
  const charts = note ? await content.charts(note) : [];
  const describe = async (): Promise<CardContent> => {
    const { cardContent, siteCardContent } = await import('../render/share/card-content.ts');
    return note ? cardContent(notebook, note, charts[0] ?? null) : siteCardContent(notebook);
  };
  const path = fileOf(cardUrl(note?.url ?? ''));
  const key = keyOf(path, notebook.title, note ? content.keyOfShown(note, charts) : await describe());
  const png = await rememberAsync(cache, 'cards', key, async () => {
    const [card, { cardSvg }, { rasterize }] = await Promise.all([
      describe(),
      import('../render/share/card.ts'),
      import('../render/share/paint.ts'),
    ]);
    return rasterize(cardSvg(card));
  });
  return { key, make: () => [{ path, content: png }] };
}

const keysOf = (charts: FullChart[]): string[][] => charts.map(({ anchor, key }) => [anchor, key]);

function chartFiles(page: SiteUrl, chart: FullChart): OutputFile[] {
  return [
    { path: fileOf(chartFileUrl(page, chart.anchor, 'svg')), content: chart.image },
    { path: fileOf(chartFileUrl(page, chart.anchor, 'csv')), content: toCsv(chart.plan) },
    { path: fileOf(chartFileUrl(page, chart.anchor, 'vl.json')), content: chart.spec },
  ];
}
