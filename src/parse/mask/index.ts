/**
 * Performance notes are full of characters that Markdown takes for markup: `~5 ms`, `Tile<half>`, the `_` and `*` of a
 * formula. Before the parse each is swapped for a stand-in that the note does not use, and after it swapped back.
 * Masking need not know where code lies, as code gets its characters back too. No line is added or removed.
 */
import { maskExcess } from './excess.ts';
import { formulaFinder } from './formulas.ts';
import { tagJudge } from './tags.ts';

export interface Mask {
  text: string;
  /** What stands for the dollar signs around a formula. */
  dollar: string;
  unmask(masked: string): string;
  /** In HTML, a `<` that was masked stays text. */
  unmaskHtml(masked: string): string;
}

interface StandIns {
  tilde: string;
  angle: string;
  dollar: string;
  /** Within a formula, an ASCII character moves up to this block of 128 private-use characters. */
  block: number;
}

const range = (first: number, length: number, step = 1): number[] =>
  Array.from({ length }, (_, index) => first + index * step);

/** Punctuation, like the characters that they replace, so that emphasis beside them opens and closes as before. */
const RARE_PUNCTUATION = range(0x2e00, 47).map((code) => String.fromCharCode(code));
const PRIVATE_BLOCKS = range(0xf780, 48, -128);

export function maskText(text: string): Mask {
  const standIns = chooseStandIns(text);
  if (!standIns) return { text, dollar: '\0', unmask: (same) => same, unmaskHtml: (same) => same };
  const { tilde, angle, dollar, block } = standIns;
  const pattern = new RegExp(
    `[${tilde}${angle}${dollar}${String.fromCharCode(block)}-${String.fromCharCode(block + 127)}]`,
    'g',
  );
  const originals = new Map([
    [tilde, '~'],
    [angle, '<'],
    [dollar, '$'],
    [String.fromCharCode(block), ''],
  ]);
  const original = (mark: string): string => originals.get(mark) ?? String.fromCharCode(mark.charCodeAt(0) - block);
  return {
    text: maskExcess(swap(text, standIns), (marks) => hide(marks, block), String.fromCharCode(block)),
    dollar,
    unmask: (masked) => masked.replace(pattern, original),
    unmaskHtml: (masked) => masked.replace(pattern, (mark) => original(mark).replace('<', '&lt;')),
  };
}

function chooseStandIns(text: string): StandIns | null {
  const used = new Set(text.match(/[\u2e00-\u2e2e\ue000-\uf7ff]/g));
  const usedBlocks = new Set([...used].map((mark) => mark.charCodeAt(0) & ~127));
  const [tilde, angle, dollar] = RARE_PUNCTUATION.filter((mark) => !used.has(mark));
  const block = PRIVATE_BLOCKS.find((first) => !usedBlocks.has(first));
  return tilde && angle && dollar && block ? { tilde, angle, dollar, block } : null;
}

function swap(text: string, standIns: StandIns): string {
  const candidates = /\\[\\~$<]|~+|\$+|<(?=[A-Za-z/!?])/g;
  const isMarkup = tagJudge(text);
  const formulaEnd = formulaFinder(text);
  let masked = '';
  let done = 0;
  for (let match = candidates.exec(text); match; match = candidates.exec(text)) {
    const { 0: found, index } = match;
    let replacement: string;
    if (found === '~') replacement = standIns.tilde;
    else if (found === '<' && !isMarkup(index)) replacement = standIns.angle;
    else if (found === '$' || found === '$$') {
      const end = formulaEnd(index, found);
      if (end === null) continue;
      const fence = standIns.dollar.repeat(found.length);
      replacement = fence + maskFormula(text.slice(index + found.length, end), standIns.block) + fence;
      candidates.lastIndex = end + found.length;
    } else continue;
    masked += text.slice(done, index) + replacement;
    done = candidates.lastIndex;
  }
  return masked + text.slice(done);
}

const hide = (part: string, block: number): string =>
  part.replace(/[ -/:-@[-`{-~]/g, (mark) => String.fromCharCode(block + mark.charCodeAt(0)));

/** A line keeps its indent and quote marks. A blank one is filled, so that it does not end the paragraph. */
function maskFormula(source: string, block: number): string {
  const [first = '', ...rest] = source.split('\n');
  const lines = rest.map((line) => {
    const prefix = /^[ \t>]*/.exec(line)?.[0] ?? '';
    return prefix + String.fromCharCode(block) + hide(line.slice(prefix.length), block);
  });
  return [hide(first, block), ...lines].join('\n');
}
