import type { Block, PlainText, ProseBlock, Span } from '../../model/document.ts';
import type { Fact } from '../../model/note.ts';
import { quote, sentenceSpans } from '../../text/sentence.ts';
import { fieldsOf } from './fields.ts';
import {
  applyRules,
  fact,
  fieldsNamed,
  firstOf,
  isAtTop,
  isProse,
  sectionsNamed,
  type Part,
  type Rule,
} from './part.ts';
import type { Kind } from './vocabulary.ts';

/** The lead sentence stands within this many blocks of the title. */
const REACH = 25;

const PLACEHOLDER = /^<.*>$|^(?:TBD|TODO)\b/s;
const CJK = /[ぁ-ヿ一-鿿가-힣]/g;

/** Openings of a line that says who, where or what to read, and not what happened. */
const BOOKKEEPING =
  /^(?:see|continues|follows|follow-up to|companion to|driven by|written by|generated (?:by|with)|measured on|same (?:basis|set-?up|machine|method|as)|local only|back to|part of|what (?:the|this|these) [^.]{1,40} (?:is|are|means?)(?=[,.])|how to read|voir)\b/i;

/** Words outside code, with two Chinese or Japanese characters counted as one. */
function wordCount({ text, code = [] }: PlainText, [start, end]: Span): number {
  const letters = text.slice(start, Math.min(end, start + 400)).split('');
  for (const [from, to] of code) if (to > start && from < end) letters.fill(' ', Math.max(0, from - start), to - start);
  const prose = letters.join('');
  return (prose.match(/(?<!\S)\p{L}[\p{Ll}'’-]+(?![^\s,.;:!?])/gu)?.length ?? 0) + (prose.match(CJK)?.length ?? 0) / 2;
}

/** A list of settings or paths has few words for its length. */
function isSentence(block: PlainText, span: Span): boolean {
  const text = quote(block.text, span);
  const words = wordCount(block, span);
  if (PLACEHOLDER.test(text) || BOOKKEEPING.test(text) || /[:：]$/.test(text)) return false;
  return words >= 3 && words >= 0.4 * text.split(' ').length;
}

/** A verdict of a word or two ("Keep.") is quoted with the sentence that explains it. */
function leadOf(block: PlainText): string | null {
  const [first, second] = sentenceSpans({ ...block, text: block.text.slice(0, 2000) });
  if (!first) return null;
  const span: Span = second && wordCount(block, first) < 3 && first[1] - first[0] < 16 ? [first[0], second[1]] : first;
  return isSentence(block, span) ? quote(block.text, span) : null;
}

/** `Date: …` and `Author: …` are metadata. A longer phrase before a colon is the start of a sentence. */
function isMetadata(block: Block): boolean {
  const [first] = fieldsOf(block);
  if (!first || first.line !== block.line || !isProse(block) || !block.text.trimStart().startsWith(first.key))
    return false;
  if (first.kind === 'section' || first.kind === 'conclusion' || first.kind === 'verdict')
    return first.value.split(' ').length < 5;
  return (
    first.kind !== null ||
    (first.key.split(' ').length <= 2 && !/^what\b/i.test(first.key) && (first.key.match(CJK)?.length ?? 0) < 5)
  );
}

/** A bullet with no full stop continues the line above its list. */
const isFragment = ({ kind, text }: ProseBlock): boolean => kind === 'item' && !/[.!?。](?:\s|$)|。/.test(text);

const leadIn = (blocks: Block[]): Fact<string> | null =>
  firstOf(blocks, (block) =>
    isProse(block) && !isFragment(block) && !isMetadata(block) ? fact(leadOf(block), 'text', block.line) : null,
  );

const body = ({ blocks, title }: Part): Block[] =>
  blocks
    .slice(0, REACH)
    .filter((block) => !(isProse(block) && title && block.text.split('\n', 1)[0]?.trim() === title.text));

const RULES: Record<string, Rule<string>> = {
  'a summary field near the top': (part) =>
    firstOf(fieldsNamed(part, 'summary'), ({ key, value, source, line }) => {
      if (source === 'frontmatter')
        return fact(quote(value, sentenceSpans({ text: value })[0] ?? [0, 0]) || null, source, line);
      const isNear = line <= (body(part).at(-1)?.line ?? 0) && !/^reason$/i.test(key);
      return isNear ? fact(leadOf({ text: value }), source, line) : null;
    }),
  'the start of a summary section': (part) =>
    leadIn(
      sectionsNamed(part, 'summary')[0]
        ?.slice(0, 1)
        .filter(({ kind }) => kind !== 'quote') ?? [],
    ),
};

/** What the author calls the summary. */
export const statedSummary: Rule<string> = (part) => applyRules(Object.values(RULES), part);

/** A sentence that is mostly in bold is one that the author wants read. */
const boldSentence = (blocks: Block[]): Fact<string> | null =>
  firstOf(blocks.filter(isProse), (block) => {
    if (block.kind === 'quote' || !block.bold || block.text.length > 2000 || isMetadata(block)) return null;
    const span = sentenceSpans(block).find(([start, end]) =>
      block.bold?.some(([from, to]) => Math.min(to, end) - Math.max(from, start) >= Math.max(25, (end - start) / 3)),
    );
    return span && isSentence(block, span) ? fact(quote(block.text, span), 'text', block.line) : null;
  });

/** The sentence that gives a session's finding, where it has no summary. `said` are those that state its headline. */
export function findingOf(part: Part, said: (PlainText & { line: number })[]): Fact<string> | null {
  const sectionLead = (...kinds: Kind[]): Fact<string> | null =>
    firstOf(sectionsNamed(part, ...kinds), (blocks) => leadIn(blocks.slice(0, 1)));
  return (
    firstOf(said, (one) =>
      isSentence(one, [0, one.text.length]) ? fact(quote(one.text, [0, one.text.length]), 'text', one.line) : null,
    ) ??
    firstOf(fieldsNamed(part, 'conclusion', 'result', 'verdict'), (field) =>
      isAtTop(part, field) ? fact(leadOf({ text: field.value }), field.source, field.line) : null,
    ) ??
    boldSentence(part.opening) ??
    sectionLead('conclusion') ??
    sectionLead('verdict') ??
    openingOf(part)
  );
}

/** A quotation at the top is mostly a banner that was added later. */
export const openingOf: Rule<string> = (part) =>
  leadIn(body(part).filter((block) => block.kind !== 'quote')) ?? leadIn(body(part));
