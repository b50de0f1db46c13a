/** Measures and breaks text for SVG, where nothing wraps by itself and no font is at hand to ask. */

export const CHART_FONT = "-apple-system,'Segoe UI',Roboto,Inter,Arial,sans-serif";

/** Advances in em of Inter, the widest font of the stack, rounded up. */
const ADVANCES: [characters: string, em: number][] = [
  [" .,:;!'ijlI·\u00a0\u202f", 0.29],
  ['()[]/\\|ft`', 0.38],
  ['r1{}', 0.43],
  ['-_"*°²³', 0.48],
  ['acksvxyz?JLF–', 0.57],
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

/** Cuts out the middle, because names that start alike are told apart by their ends. */
export function shorten(text: string, width: number, size: number): string {
  if (fittingStart(text, width, size) === text) return text;
  const room = width - textWidth('…', size);
  const start = fittingStart(text, room * 0.6, size);
  const backwards = [...text.slice(-200).toWellFormed()].toReversed().join('');
  const end = [...fittingStart(backwards, room - textWidth(start, size), size)].toReversed().join('');
  return `${start.trimEnd()}…${end.trimStart()}`;
}

/** Where any of a list of names is too long, the words that they all start with go first. */
export function shortenAll(names: string[], width: number, size: number): string[] {
  const [first = ''] = names;
  const starts = [...first.slice(0, 200).matchAll(/[ ·,]+/g)].map((gap) => first.slice(0, gap.index + gap[0].length));
  const isTight = new Set(names).size > 1 && names.some((name) => textWidth(name, size) > width + 0.01);
  const common = isTight
    ? starts.findLast((start) => names.every((name) => name.startsWith(start) && name !== start))
    : undefined;
  return names.map((name) => shorten(common ? `…${name.slice(common.length)}` : name, width, size));
}

/** Breaks after a space or a separator where one is near. The last line is shortened to fit. */
export function wrap(text: string, width: number, size: number, lines: number): string[] {
  const start = fittingStart(text, width, size);
  if (start === text) return [text];
  if (lines === 1) return [shorten(text, width, size)];
  const breakAfter = (marks: string): number => Math.max(...[...marks].map((mark) => start.lastIndexOf(mark) + 1));
  const cut = [breakAfter(' '), breakAfter('_/-,，、')].find((at) => at > start.length / 2) ?? start.length;
  return [text.slice(0, cut).trimEnd(), ...wrap(text.slice(cut).trimStart(), width, size, lines - 1)];
}
