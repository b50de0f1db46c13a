/**
 * A card's SVG as a PNG. resvg opens the font again for each letter that it sets, which is most of its time. So it draws
 * each background and each glyph once, and plain text is stamped from those glyphs.
 */
import { renderAsync, Resvg } from '@resvg/resvg-js';
import { unescapeMarkup } from '../../text/markup.ts';
import { readSvg, writeSvg, type Element } from '../chart/svg.ts';
import { FONT_FAMILY, fontFiles, outline, textWidth, type Weight } from './font.ts';
import { indexOf, offsetOf, paste, toPng, type Picture } from './png.ts';

/** Each glyph is drawn at this many offsets within a pixel, so that letters keep their spacing. */
const PHASES = 4;
const SVG = 'xmlns="http://www.w3.org/2000/svg"';
const MOST_BACKGROUNDS = 32;
const SHIFTS: Record<string, number> = { middle: 0.5, end: 1 };
/** Marks that join a letter, and scripts that run leftwards, need resvg's shaping. */
const SHAPED = /[\p{M}\p{Cf}\p{sc=Hebrew}]/u;

/** What an element inherits: its ancestors' attributes, and where they move it. */
interface Setting {
  style: Element['attributes'];
  x: number;
  y: number;
  scale: number;
}

const ORIGIN: Setting = { style: {}, x: 0, y: 0, scale: 1 };

type Label = Setting & { text: string };

interface Lifted {
  labels: Label[];
  charts: (Setting & { svg: string })[];
}

/** The element less its charts and plain text. Text that is turned, outlined or faint stays with resvg. */
function lift(source: Element, outer: Setting, lifted: Lifted): Element[] {
  const { tag, attributes, text } = source;
  const move = /^(?:translate\(([-\d.]+)[ ,]([-\d.]+)\))? ?(?:scale\(([\d.]+)\))?$/.exec(attributes['transform'] ?? '');
  if (!move || 'opacity' in attributes || 'dy' in attributes) return [source];
  const setting = {
    style: Object.assign({}, outer.style, attributes),
    x: outer.x + outer.scale * (Number(move[1] ?? 0) + Number(attributes['x'] ?? 0)),
    y: outer.y + outer.scale * (Number(move[2] ?? 0) + Number(attributes['y'] ?? 0)),
    scale: outer.scale * Number(move[3] ?? 1),
    text: unescapeMarkup(text).replace(/\s+/g, ' ').trim(),
  };
  if (tag === 'text') {
    const { fill = '', stroke, 'fill-opacity': faint } = setting.style;
    if (source.children.length > 0 || stroke || faint || !/^#\w{6}$/.test(fill) || SHAPED.test(text)) return [source];
    lifted.labels.push(setting);
    return [];
  }
  const children = source.children.flatMap((child) => lift(child, setting, lifted));
  const rest = { tag, attributes, children, text: text.trim() };
  if (tag === 'svg' && outer !== ORIGIN) lifted.charts.push({ ...setting, svg: writeSvg(rest) });
  else if (tag !== 'g' || children.length > 0) return [rest];
  return [];
}

/** For each phase, the x, y and opacity (of 16) of every pixel that the glyph touches. */
const glyphs = new Map<string, Int16Array[]>();

function drawGlyph(character: string, size: number, weight: Weight): Int16Array[] {
  const { path, left, right, top, bottom } = outline(character, size, weight);
  const phases = Array.from({ length: PHASES }, (): number[] => []);
  const [width, height] = [right - left + 1, bottom - top];
  if (path) {
    const copies = phases.map((_, n) => `<path transform="translate(${n / PHASES} ${n * height})" d="${path}"/>`);
    const svg = `<svg ${SVG} viewBox="${left} ${top} ${width} ${height * PHASES}">${copies.join('')}</svg>`;
    const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: 'off' }).render();
    for (let at = 0; at < pixels.length / 4; at += 1) {
      const opacity = ((pixels[at * 4 + 3] ?? 0) + 8) >> 4;
      if (opacity === 0) continue;
      const row = Math.floor(at / width);
      phases[Math.floor(row / height)]?.push(left + (at % width), top + (row % height), opacity);
    }
  }
  return phases.map((dots) => new Int16Array(dots));
}

/** `mixes` holds, for each ink, the index of its blend with each index at each opacity, once that is known. */
function stamp(picture: Picture, { style, x, y, scale, text }: Label, mixes: Map<number, Int16Array>): void {
  const { rows, palette } = picture;
  const stride = picture.width + 1;
  const size = Math.round(parseFloat(style['font-size'] ?? '12') * scale * 2) / 2;
  const weight = Number(style['font-weight']) >= 600 || style['font-weight'] === 'bold' ? 700 : 400;
  const ink = Buffer.from(`${style['fill']?.slice(1)}00`, 'hex').readInt32LE();
  const mixed = mixes.get(ink) ?? new Int16Array(17 << 8).fill(-1);
  mixes.set(ink, mixed);
  let pen = x - textWidth(text, size, weight) * (SHIFTS[style['text-anchor'] ?? ''] ?? 0);
  for (const character of text) {
    const key = `${character}${weight} ${size}`;
    if (!glyphs.has(key)) glyphs.set(key, drawGlyph(character, size, weight));
    const step = Math.round(pen * PHASES);
    const dots = glyphs.get(key)?.[step % PHASES] ?? new Int16Array();
    const origin = offsetOf(picture, Math.floor(step / PHASES), Math.round(y));
    for (let dot = 0; dot < dots.length; dot += 3) {
      const at = origin + (dots[dot] ?? 0) + (dots[dot + 1] ?? 0) * stride;
      const under = rows[at] ?? 0;
      const opacity = dots[dot + 2] ?? 0;
      const mix = (opacity << 8) | under;
      if (mixed[mix] === -1) mixed[mix] = indexOf(picture, blend(ink, palette[under] ?? 0, opacity));
      // Past the edge lies the byte that leads a row, which must stay zero.
      if (at % stride > 0) rows[at] = mixed[mix] ?? 0;
    }
    pen += textWidth(character, size, weight);
  }
}

function blend(ink: number, under: number, opacity: number): number {
  const part = (mask: number): number => (((ink & mask) * opacity + (under & mask) * (16 - opacity)) >> 4) & mask;
  return part(0xff00ff) | part(0xff00);
}

async function drawShapes(svg: string): Promise<Int32Array> {
  const families = { defaultFontFamily: FONT_FAMILY, sansSerifFamily: FONT_FAMILY, serifFamily: FONT_FAMILY };
  const font = { loadSystemFonts: false, fontFiles: svg.includes('<text') ? fontFiles() : [], ...families };
  const { buffer, byteOffset, length } = (await renderAsync(svg, { font, logLevel: 'off' })).pixels;
  return new Int32Array(buffer, byteOffset, length / 4);
}

/** Only the chart's own box is drawn, since resvg's time goes by the area. */
async function pasteChart(picture: Picture, chart: Lifted['charts'][number]): Promise<void> {
  const { style, x, y, scale, svg } = chart;
  const [across = 0, down = 0] = ['width', 'height'].map((side) => Math.ceil(Number(style[side]) * scale));
  const drawn = await drawShapes(
    `<svg ${SVG} width="${across}" height="${down}"><rect width="100%" height="100%" fill="#fff"/><g transform="scale(${scale})">${svg}</g></svg>`,
  );
  paste(picture, drawn, across, x, y);
}

async function drawBackground(svg: string, width: number): Promise<Picture> {
  const pixels = await drawShapes(svg);
  const picture = { width, rows: new Uint8Array(pixels.length + pixels.length / width), palette: [] };
  paste(picture, pixels, width, 0, 0);
  return picture;
}

/** Less their words and charts, cards differ in little. */
const backgrounds = new Map<string, Promise<Picture>>();

export async function rasterize(svg: string): Promise<Uint8Array> {
  const card = readSvg(svg);
  const lifted: Lifted = { labels: [], charts: [] };
  const shapes = lift(card, ORIGIN, lifted).map(writeSvg).join('');
  const background = backgrounds.get(shapes) ?? drawBackground(shapes, Number(card.attributes['width']));
  if (backgrounds.size > MOST_BACKGROUNDS) backgrounds.clear();
  backgrounds.set(shapes, background);

  const { width, rows, palette } = await background;
  const picture = { width, rows: rows.slice(), palette: [...palette] };
  for (const chart of lifted.charts) await pasteChart(picture, chart);
  const mixes = new Map<number, Int16Array>();
  for (const label of lifted.labels) stamp(picture, label, mixes);
  return toPng(picture);
}
