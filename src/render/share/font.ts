/** The typeface of social cards. It comes from a package and never from the system, so every machine draws alike. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkitten';

/** Arimo has Arial's widths, which charts are laid out for. */
export const FONT_FAMILY = 'Arimo';

export type Weight = 400 | 700;

const FILES: Record<Weight, string> = {
  400: '@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf',
  700: '@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf',
};

const fontFile = (weight: Weight): string => createRequire(import.meta.url).resolve(FILES[weight]);

export const fontFiles = (): string[] => [fontFile(400), fontFile(700)];

const faces = new Map<Weight, { font: Font; widths: Map<string, number | null> }>();

function faceOf(weight: Weight): NonNullable<ReturnType<typeof faces.get>> {
  const face = faces.get(weight) ?? { font: create(readFileSync(fontFile(weight))) as Font, widths: new Map() };
  faces.set(weight, face);
  return face;
}

type Outline = Record<'left' | 'right' | 'top' | 'bottom', number> & { path: string };

/** A glyph as SVG path data about its origin, and the whole pixels that hold it. */
export function outline(character: string, size: number, weight: Weight): Outline {
  const { font } = faceOf(weight);
  const scale = size / font.unitsPerEm;
  const path = font.glyphForCodePoint(character.codePointAt(0) ?? 0).path.scale(scale, -scale);
  const { minX, maxX, minY, maxY } = path.cbox;
  const [left, right, top, bottom] = [Math.floor(minX), Math.ceil(maxX), Math.floor(minY), Math.ceil(maxY)];
  return { path: path.toSVG(), left, right, top, bottom };
}

/** In ems. Null when the font has no such character. */
function advanceOf(character: string, weight: Weight): number | null {
  const { font, widths } = faceOf(weight);
  if (!widths.has(character)) {
    const code = character.codePointAt(0) ?? 0;
    const known = font.hasGlyphForCodePoint(code);
    widths.set(character, known ? font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm : null);
  }
  return widths.get(character) ?? null;
}

export function textWidth(text: string, size: number, weight: Weight): number {
  let ems = 0;
  for (const character of text) ems += advanceOf(character, weight) ?? 1;
  return ems * size;
}

/** Signs that the font lacks, and that would change the meaning by going missing. */
const STAND_INS = new Map(
  Object.entries({ '⇒': '→', '⟶': '→', '➜': '→', '‑': '-', '⨯': '×', '∼': '~', '⩽': '≤', '⩾': '≥' }),
);

/** The text as the font can draw it, less any emoji. Null when words would be lost: a row of boxes helps nobody. */
export function drawable(text: string): string | null {
  let kept = '';
  for (const character of text.replace(/\s/g, ' ')) {
    if (advanceOf(character, 400) !== null) kept += character;
    else if (/[\p{L}\p{N}]/u.test(character)) return null;
    else kept += STAND_INS.get(character) ?? character.normalize('NFKC').replace(/[^ -~]/gu, '');
  }
  return kept;
}
