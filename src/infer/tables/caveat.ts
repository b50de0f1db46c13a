/** An author's warning about a table, made in the text beside it. A chart travels without that text, so it quotes this. */
import type { Block, HeadingBlock } from '../../model/document.ts';
import { quote, sentenceSpans } from '../../text/sentence.ts';
import { anyWord, fold } from './vocabulary/words.ts';

const STANDING = '(?:is|are|was|were|remains?) (?:now |all |both |therefore |thus |likely |probably )?';

const WARNS = anyWord(`
  (?:not|never|no longer|n[’']t) (?:be )?(?:directly |strictly |fully |really )?(?:comparable|commensurable|compared|trustworthy|trusted|reliable),
  (?:non-?|in)comparable, (?:do not|don[’']t|never|must not|should not|cannot) (?:be )?(?:quoted?|cited?|trust|compare),
  not (?:an? )?(?:apples.to.apples|like.for.like|fair comparison|valid comparison|matched comparison|clean a/b|clean comparison), apples.to.oranges,
  not (?:on|in) the same (?:basis|accounting|scale|units?),
  ${STANDING}(?:superseded|retracted|withdrawn|contaminated|confounded|unreliable|misleading|suspect|void|an artifact|an artefact),
  ${STANDING}(?:invalid|stale)(?=[.;:)]|$),
  (?:are|sont) (?:mutually inconsistent|mutuellement incoherente?s), (?:contradict each other|se contredisent),
  pas (?:comparables?|commensurables?), pas (?:dans|sur) la meme (?:base|comptabilite|echelle|unite), ne se comparent? pas, ne (?:pas|jamais) (?:les? )?(?:citer|comparer), (?:est|sont) (?:perimee?s?|retractee?s?|caduque?s?),
  nicht vergleichbar, (?:ist|sind) (?:ungultig|uberholt|zuruckgezogen),
  不可比, 不能(?:直接)?比较, 不可直接比较, 已作废, 已撤回, 比較できな, 撤回され
`);

/** A sentence that names no part of a table may be about anything. */
const OF_THE_TABLE = anyWord(`
  tables?, rows?, columns?, numbers?, figures?, values?, results?, timings?, measurements?, runs?, ratios?, deltas?, these, above, below,
  tableau, lignes?, colonnes?, chiffres?, valeurs?, mesures?, mesuree?s?, ces, tabelle, zeilen?, spalten?, zahlen, werte?, diese,
  表, 行, 列, 数字, 数据, 结果, 数値, 結果
`);

const SUPPOSES = anyWord('if, unless, whether, si, falls, wenn, 如果, 若');

/** It opens with figures from before, and does not set them against these. */
const OF_OTHERS = /^(?:the |our |all )?(?:earlier|previous|prior|older)\b(?!.*\bcompar)/;

/** A warning in a heading is about all below it. */
const HEADING_WARNS = anyWord(
  'superseded, retracted, withdrawn, invalidated, confounded, perimee?s?, retractee?s?, zuruckgezogen, 作废, 撤回',
);

/** Further into a long paragraph than this, a sentence is about something else. */
const REACH = 400;

function warningIn(block: Block | undefined, side: 'above' | 'below'): string | null {
  if (!block || block.kind === 'table' || block.kind === 'code' || block.kind === 'heading') return null;
  const span = sentenceSpans(block).find((one) => {
    if ((side === 'above' ? block.text.length - one[1] : one[0]) > REACH) return false;
    const words = fold(block.text.slice(...one));
    return WARNS.test(words) && OF_THE_TABLE.test(words) && !SUPPOSES.test(words) && !OF_OTHERS.test(words);
  });
  return span ? quote(block.text, span) : null;
}

function warningInHeading(heading: HeadingBlock | undefined): string | null {
  if (!heading || heading.depth === 1) return null;
  const words = fold(heading.text);
  // A heading that lists several matters may warn of any one of them.
  if (words.split(';').length > 2) return null;
  return WARNS.test(words) || HEADING_WARNS.test(words) ? quote(heading.text, [0, heading.text.length]) : null;
}

/** By each table's line: the warning in its heading, or in the paragraph just before or after it. */
export function caveatsOf(blocks: Block[]): Map<number, string> {
  const caveats = new Map<number, string>();
  let heading: HeadingBlock | undefined;
  for (const [index, block] of blocks.entries()) {
    if (block.kind === 'heading') heading = block;
    if (block.kind !== 'table') continue;
    const caveat =
      warningInHeading(heading) ?? warningIn(blocks[index - 1], 'above') ?? warningIn(blocks[index + 1], 'below');
    if (caveat) caveats.set(block.line, caveat);
  }
  return caveats;
}

/** By each table's line: the footnotes below it, by their marks. */
export function footnotesOf(blocks: Block[]): Map<number, Map<string, string>> {
  const all = new Map<number, Map<string, string>>();
  for (const [index, { kind, line }] of blocks.entries()) {
    if (kind !== 'table') continue;
    const notes = new Map<string, string>();
    for (const block of blocks.slice(index + 1, index + 5)) {
      if (block.kind === 'table' || block.kind === 'heading' || block.kind === 'code') break;
      for (const note of block.text.split(/\n(?=[*†‡§¹²³])/)) {
        const mark = /^(?:\*{1,3}|[†‡§¹²³])(?!\d)/.exec(note)?.[0];
        if (mark) notes.set(mark, quote(note, [0, note.length]));
      }
    }
    all.set(line, notes);
  }
  return all;
}
