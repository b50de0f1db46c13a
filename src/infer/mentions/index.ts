import type { Document, Span } from '../../model/document.ts';
import type { Mention, Session } from '../../model/note.ts';
import { quote, sentenceSpans } from '../../text/sentence.ts';
import { MARK, MAY_CLAIM } from './claim-words.ts';
import { claimOf, type Claim } from './claims.ts';
import { namesIn, type Name } from './names.ts';
import { passagesOf, type Passage } from './passages.ts';

/** A claim stands within this many characters of the name, and in a sentence with no more names than this. */
const REACH = 240;
const MOST_NAMES = 24;

/** A backlink quotes one sentence, so a few mentions of each name in a session are enough. */
const REPEATS = 2;

/** The words of a sentence between its names, each on one line. */
function wordsBetween(text: string, [start, end]: Span, names: Name[]): string[] {
  const edges = [start, ...names.flatMap(({ span }) => span), end];
  return Array.from({ length: names.length + 1 }, (_, index) =>
    text
      .slice(edges[2 * index], edges[2 * index + 1])
      .replaceAll(MARK, '')
      .replace(/\s+/g, ' '),
  );
}

function claimsIn(passage: Passage, span: Span, names: Name[]): (Claim | null)[] {
  if (names.length > MOST_NAMES || !MAY_CLAIM.test(passage.text.slice(...span))) return [];
  const pieces = wordsBetween(passage.text, span, names);
  return names.map(({ span: [at] }, index) => {
    // The author has taken back what is struck through.
    if (passage.struck?.some(([from, to]) => from <= at && at < to)) return null;
    const before = pieces
      .slice(0, index + 1)
      .join(MARK)
      .trimStart()
      .slice(-REACH);
    return claimOf({
      before,
      after: pieces
        .slice(index + 1)
        .join(MARK)
        .slice(0, REACH),
      atTop: passage.atTop,
      kind: passage.kind,
    });
  });
}

/** A banner's pointer may stand a sentence or two after its verdict. */
const isBanner = ({ text, atTop }: Passage): boolean =>
  atTop && text.length < 600 && /^\W*(?:superseded|retracted|withdrawn|obsolete)\b(?! by)/i.test(text);

/** The sentences that hold names, with those names. */
function* namingSentences(passage: Passage, ownLabel?: string): Generator<[Span, Name[]]> {
  const names = namesIn(passage, passage.links, ownLabel);
  if (names.length === 0) return;
  const spans: Span[] = isBanner(passage) ? [[0, passage.text.length]] : sentenceSpans(passage);
  let next = 0;
  let start = 0;
  for (const [, end] of spans) {
    const first = next;
    while ((names[next]?.span[0] ?? Infinity) < end) next += 1;
    // A link's text may hold a full stop.
    const last = Math.max(end, names[next - 1]?.span[1] ?? 0);
    if (next > first) yield [[start, last], names.slice(first, next)];
    start = last;
  }
}

/** Counts line breaks as it goes, so offsets must come in order. */
function lineCounter({ text, line }: Passage): (offset: number) => number {
  let nextBreak = text.indexOf('\n');
  return (offset) => {
    for (; nextBreak >= 0 && nextBreak < offset; nextBreak = text.indexOf('\n', nextBreak + 1)) line += 1;
    return line;
  };
}

function mentionsIn(passage: Passage, ownLabel?: string): Mention[] {
  const lineAt = lineCounter(passage);
  return [...namingSentences(passage, ownLabel)].flatMap(([span, names]) => {
    const claims = claimsIn(passage, span, names);
    return names.map(({ kind, target, span: [at] }, index) => {
      const { claim = null, agent } = claims[index] ?? {};
      const by = agent === undefined ? undefined : names[index + agent];
      const mention = { kind, target, line: lineAt(at), sentence: quote(passage.text, span, at), claim };
      return by ? { ...mention, agent: { kind: by.kind, target: by.target } } : mention;
    });
  });
}

/** The places where a note may name another session, in reading order. */
export function findMentions(document: Document, sessions: Session[]): Mention[] {
  const starts = new Set(sessions.map(({ line }) => line));
  const seen = new Map<string, number>();
  const mentions: Mention[] = [];

  for (const passage of passagesOf(document, starts)) {
    if (starts.has(passage.line)) seen.clear();
    for (const mention of mentionsIn(passage, sessions[0]?.label?.value)) {
      const { kind, target, claim } = mention;
      const count = seen.get(target) ?? 0;
      // In lower case, `s32` is as often a type, unless the sentence says that it is corrected.
      if (!claim && (count >= REPEATS || (kind === 'label' && /^[ser]\d/.test(target)))) continue;
      seen.set(target, count + 1);
      mentions.push(mention);
    }
  }
  return mentions;
}
