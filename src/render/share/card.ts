/** A note's social card: what a chat or a forge shows when someone pastes its link. */
import type { DrawnChart } from '../../model/chart.ts';
import { escapeMarkup } from '../../model/markup.ts';
import type { Notebook, PublishedNote } from '../../model/notebook.ts';
import { PALETTE } from '../../model/palette.ts';
import { cardContent, type CardContent, type Tone } from './card-content.ts';
import { FONT_FAMILY, fontFiles, textWidth, type Weight } from './font.ts';
import { wrap } from './lines.ts';

const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 64;
const INNER = WIDTH - 2 * MARGIN;
/** The title and the chart lie between the masthead and the facts. */
const TOP = 108;
const BOTTOM = 532;
const LARGEST_CHART_SCALE = 1.9;
/** Below this, a chart's labels cannot be read in a preview. */
const SMALLEST_CHART_SCALE = 0.6;

const INK: Record<Tone, string> = {
  ...PALETTE,
  plain: PALETTE.ink,
  accent: PALETTE['series-1'],
};

interface Style {
  size: number;
  weight?: Weight;
  tone?: Tone;
  width?: number;
  lines?: number;
}

/** Markup, and the y at which it ends. */
interface Drawn {
  svg: string;
  bottom: number;
}

export function cardSvg(notebook: Notebook, note: PublishedNote, firstChart: DrawnChart | null): string {
  const content = cardContent(notebook, note, firstChart);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" font-family="${FONT_FAMILY}">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#ffffff"/>`,
    `<rect width="${WIDTH}" height="12" fill="${INK.accent}"/>`,
    masthead(content),
    withChart(content) ?? withoutChart(content),
    `<rect y="556" width="${WIDTH}" height="${HEIGHT - 556}" fill="#f4f5f7"/>`,
    paragraph(content.facts, 576, { size: 26, tone: 'muted' }).svg,
    '</svg>',
  ].join('\n');
}

export async function rasterize(svg: string): Promise<Uint8Array> {
  const { Resvg } = await import('@resvg/resvg-js');
  const families = { defaultFontFamily: FONT_FAMILY, sansSerifFamily: FONT_FAMILY, serifFamily: FONT_FAMILY };
  const font = { loadSystemFonts: false, fontFiles: fontFiles(), ...families };
  return new Resvg(svg, { font, logLevel: 'off' }).render().asPng();
}

function paragraph(text: string, top: number, style: Style, x = MARGIN): Drawn & { whole: boolean } {
  const { size, weight = 400, tone = 'plain', width = INNER, lines: most = 1 } = style;
  const { lines, whole } = wrap(text, { size, weight, width, lines: most });
  const leading = Math.round(size * (weight === 700 ? 1.18 : 1.36));
  const font = `font-size="${size}" font-weight="${weight}" fill="${INK[tone]}"`;
  const svg = lines.map(
    (line, index) => `<text x="${x}" y="${top + size + index * leading}" ${font}>${escapeMarkup(line)}</text>`,
  );
  return { svg: svg.join(''), bottom: top + lines.length * leading, whole };
}

/** In the largest of `sizes` that holds the whole title. */
function heading(title: string, sizes: number[], lines: number, width = INNER): Drawn {
  const tries = sizes.map((size) => paragraph(title, TOP, { size, weight: 700, lines, width }));
  return tries.find(({ whole }) => whole) ?? tries.at(-1) ?? { svg: '', bottom: TOP };
}

function masthead({ masthead: text, status }: CardContent): string {
  const pill = status ? Math.round(textWidth(status.text, 22, 700)) + 40 : 0;
  const name = paragraph(text, 54, { size: 26, weight: 700, tone: 'accent', width: INNER - pill - 24 }).svg;
  if (!status) return name;
  const x = WIDTH - MARGIN - pill;
  const shape = `<rect x="${x}" y="49" width="${pill}" height="44" rx="22" fill="${INK[status.tone]}" fill-opacity="0.11"/>`;
  return name + shape + paragraph(status.text, 57, { size: 22, weight: 700, tone: status.tone }, x + 20).svg;
}

/** A wide chart goes under the title and a tall one beside it: whichever draws it larger. */
function withChart({ title, chart }: CardContent): string | null {
  if (!chart) return null;
  const layouts = [
    { title: heading(title, [50, 44, 38], 2), x: MARGIN, under: true },
    { title: heading(title, [46, 40, 34], 7, 400), x: MARGIN + 440, under: false },
  ].map((layout) => {
    const width = WIDTH - MARGIN - layout.x;
    const top = layout.under ? layout.title.bottom + 14 : TOP + 6;
    const caption = paragraph(chart.caption, top, { size: 22, tone: 'muted', width }, layout.x);
    const scale = Math.min(width / chart.width, (BOTTOM - caption.bottom) / chart.height, LARGEST_CHART_SCALE);
    return { ...layout, caption, scale };
  });
  const best = layouts.reduce((chosen, other) => (other.scale > chosen.scale * 1.1 ? other : chosen));
  if (best.scale < SMALLEST_CHART_SCALE) return null;
  const place = `translate(${best.x} ${best.caption.bottom + 10}) scale(${best.scale.toFixed(3)})`;
  return `${best.title.svg}${best.caption.svg}<g transform="${place}" color="${INK.plain}">${chart.svg}</g>`;
}

function withoutChart({ title, figure, summary }: CardContent): string {
  const { svg, bottom } = heading(title, [68, 58, 48], 3);
  if (!figure) {
    const lines = Math.floor((BOTTOM - bottom - 24) / 44);
    return svg + paragraph(summary ?? '', bottom + 24, { size: 32, tone: 'muted', lines }).svg;
  }
  const name = paragraph(figure.name, BOTTOM - 166, { size: 28, tone: 'muted' });
  const values = paragraph(figure.values, BOTTOM - 126, { size: 56, weight: 700 });
  const verdict = paragraph(figure.verdict, BOTTOM - 54, { size: 30, weight: 700, tone: figure.tone });
  return svg + name.svg + values.svg + verdict.svg;
}
