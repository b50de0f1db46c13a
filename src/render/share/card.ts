/** A note's social card: what a chat or a forge shows when someone pastes its link. */
import { escapeMarkup } from '../../text/markup.ts';
import { PALETTE } from '../../model/palette.ts';
import type { CardContent, Tone } from './card-content.ts';
import { FONT_FAMILY, textWidth, type Weight } from './font.ts';
import { wrap } from './lines.ts';

const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 64;
const INNER = WIDTH - 2 * MARGIN;
/** The title and the chart lie between the masthead and the facts. */
const TOP = 108;
const BOTTOM = 532;
/** The width of the title when the chart is beside it. */
const SIDE = 400;
const LARGEST_CHART_SCALE = 2.5;
/** Few sizes of text mean few glyphs to draw. */
const SCALE_STEPS = 24;
/** Below this, a chart's labels cannot be read in a preview. */
const SMALLEST_CHART_SCALE = 0.7;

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

export function cardSvg(content: CardContent): string {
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

/** Moves what was drawn from `TOP` down, to share the spare room above and below. */
const centred = ({ svg, bottom }: Drawn): string =>
  `<g transform="translate(0 ${Math.max(0, Math.round((BOTTOM - bottom) * 0.4))})">${svg}</g>`;

/** The caption and the chart, as large as they fit between a corner and the margins. */
function chartFrom(chart: NonNullable<CardContent['chart']>, x: number, top: number): Drawn & { scale: number } {
  const width = WIDTH - MARGIN - x;
  const caption = paragraph(chart.caption, top, { size: 22, tone: 'muted', width, lines: 2 }, x);
  const y = caption.bottom + 10;
  const largest = Math.min(width / chart.width, (BOTTOM + 10 - y) / chart.height, LARGEST_CHART_SCALE);
  const scale = Math.floor(largest * SCALE_STEPS) / SCALE_STEPS;
  const svg = `${caption.svg}<g transform="translate(${x} ${y}) scale(${scale.toFixed(3)})" color="${INK.plain}">${chart.svg}</g>`;
  return { svg, bottom: y + chart.height * scale, scale };
}

/** As many lines as there is room for. */
function summaryBelow(title: Drawn, summary: string | null, size: number, width = INNER): Drawn {
  const top = title.bottom + 20;
  const lines = Math.min(5, Math.floor((BOTTOM - top) / (size * 1.36)));
  const { svg, bottom } = paragraph(summary ?? '', top, { size, tone: 'muted', width, lines });
  return { svg: title.svg + svg, bottom };
}

/** A flat chart goes under the title. Any other goes beside it, where it is nearly as large and leaves room for words. */
function withChart({ title, chart, summary }: CardContent): string | null {
  if (!chart) return null;
  const wide = heading(title, [52, 46, 40], 2);
  const under = chartFrom(chart, MARGIN, wide.bottom + 14);
  const beside = chartFrom(chart, MARGIN + SIDE + 44, TOP + 8);
  if (Math.max(under.scale, beside.scale) < SMALLEST_CHART_SCALE) return null;
  if (under.scale > beside.scale * 1.25) return centred({ svg: wide.svg + under.svg, bottom: under.bottom });
  const words = summaryBelow(heading(title, [46, 40, 34], summary ? 5 : 7, SIDE), summary, 24, SIDE);
  return centred({ svg: words.svg + beside.svg, bottom: Math.max(words.bottom, beside.bottom) });
}

function withoutChart({ title, figure, summary }: CardContent): string {
  const head = heading(title, figure ? [60, 52, 46] : [72, 60, 50], 3);
  if (!figure) return centred(summaryBelow(head, summary, 32));
  const name = paragraph(figure.name, head.bottom + 32, { size: 28, tone: 'muted' });
  const values = paragraph(figure.values, name.bottom, { size: 56, weight: 700 });
  const verdict = paragraph(figure.verdict, values.bottom + 6, { size: 30, weight: 700, tone: figure.tone });
  return centred({ svg: head.svg + name.svg + values.svg + verdict.svg, bottom: verdict.bottom });
}
