/** Measures and breaks text for SVG, where nothing wraps by itself and no font is at hand to ask. */

export const CHART_FONT = "-apple-system,'Segoe UI',Roboto,Inter,Arial,sans-serif";

/** Advances in em of Inter, the widest font of the stack, rounded up. Its `1` is narrow, so that is Arial's. */
const ADVANCES: [characters: string, em: number][] = [
  [" .,:;!'ijlI·\u00a0\u202f", 0.29],
  ['()[]/\\|ft`', 0.38],
  ['r{}', 0.43],
  ['-_"*°²³', 0.48],
  ['1acksvxyz?JLF–', 0.57],
  ['bdeghnopquµμé7', 0.62],
  ['02345689#$&EPRSTZB', 0.65],
  ['+−×=<>~±≤≥AKVXY', 0.69],
  ['CDGHNOQUΔ', 0.77],
  ['mwM', 0.9],
];

const WIDTHS = new Map(ADVANCES.flatMap(([characters, em]) => [...characters].map((one) => [one, em] as const)));

function advance(character: string): number {
  const known = WIDTHS.get(character);
  if (known !== undefined) return known;
  const code = character.codePointAt(0) ?? 0;
  if (code >= 0x1f000 || (code >= 0x2600 && code < 0x2c00)) return 1.35;
  return code >= 0xc0 && code < 0x530 ? 0.75 : 1;
}

export function textWidth(text: string, size: number): number {
  let em = 0;
  for (const character of text) em += advance(character);
  return em * size;
}

/** The longest start of `text` that fits, and at least one character. */
function fittingStart(text: string, width: number, size: number): string {
  let used = 0;
  let end = 0;
  for (const character of text) {
    used += advance(character) * size;
    if (used > width + 0.01 && end > 0) break;
    end += character.length;
  }
  return text.slice(0, end);
}

/** Breaks after a space or a separator where one is near, into as many lines as it takes. */
export function wrap(text: string, width: number, size: number): string[] {
  const lines: string[] = [];
  for (let rest = text.trim(); rest;) {
    const start = fittingStart(rest, width, size);
    const breakAfter = (marks: string): number => Math.max(...[...marks].map((mark) => start.lastIndexOf(mark) + 1));
    const isWhole = start === rest || rest[start.length] === ' ';
    const [space, separator] = [breakAfter(' '), breakAfter('_/-,:=，、；。')];
    // A word is broken only if it would not fit on the next line either.
    const fitsNext = space > 0 && fittingStart(rest.slice(space), width, size).length >= wordLength(rest, space);
    const isNear = (at: number): boolean => at > start.length / 2;
    const cut = isWhole
      ? start.length
      : isNear(space) || fitsNext
        ? space
        : isNear(separator)
          ? separator
          : start.length;
    lines.push(rest.slice(0, cut).trimEnd());
    rest = rest.slice(cut).trimStart();
  }
  return lines;
}

const wordLength = (text: string, from: number): number => `${text.slice(from, from + 200)} `.indexOf(' ');
