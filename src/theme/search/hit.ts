/** From what Pagefind stored of a note to what the page shows of it. Plain data throughout: nothing here is HTML. */
import type { Span } from '../../model/document.ts';
import { fromIndexText, type HitDetails, type HitNotice, type SearchSection } from '../../model/search.ts';
import { withFragment, type SiteUrl } from '../../model/url.ts';
import type { Fragment } from './pagefind.ts';
import { fold, type Query } from './query.ts';

export interface Marked {
  text: string;
  marks: Span[];
}

export interface Hit {
  /** Of the heading nearest to its best match. */
  url: SiteUrl;
  title: Marked;
  /** Its title or a heading holds the whole query. */
  isHeaded: boolean;
  /** The query's words stand side by side in it. */
  isTogether: boolean;
  facts: string[];
  notices: HitNotice[];
  passages: { url: SiteUrl; heading: Marked; excerpt: Marked }[];
}

const PASSAGES = 2;
const NOTICES = 2;
const LEAD = 70;
const EXCERPT = 220;
const MOST_MATCHES = 200;

/** Each heading's text stands at the start of its section's words, and Pagefind ends it with a full stop. */
function sectionsOf({ content, anchors }: Fragment): SearchSection[] {
  const words = content.split(/\s+/);
  return anchors.map(({ id, text = '', location }, index) => ({
    anchor: id.slice(1) || null,
    heading: fromIndexText(text),
    text: fromIndexText(
      words.slice(location + text.trim().split(/\s+/).length, anchors[index + 1]?.location).join(' '),
    ),
  }));
}

/** For each pattern, where it matches. */
function matchesIn(text: string, { patterns }: Query): Span[][] {
  const folded = fold(text);
  return patterns.map((pattern) =>
    Array.from(folded.matchAll(pattern), (match): Span => [match.index, match.index + match[0].length]).slice(
      0,
      MOST_MATCHES,
    ),
  );
}

const termsIn = (text: string, query: Query): number =>
  matchesIn(text, query).filter((spans) => spans.length > 0).length;

export function marked(text: string, query: Query): Marked {
  const marks: Span[] = [];
  for (const span of matchesIn(text, query)
    .flat()
    .toSorted((a, b) => a[0] - b[0])) {
    const last = marks.at(-1);
    if (last && span[0] <= last[1]) last[1] = Math.max(last[1], span[1]);
    else marks.push(span);
  }
  return { text, marks };
}

/** Where most of the query's terms come together. Two that stand side by side count for more than two that are near. */
function bestMatch(text: string, query: Query): { start: number; score: number } {
  const matches = matchesIn(text, query);
  let best = { start: 0, score: 0 };
  matches.forEach((spans, term) => {
    for (const [start, end] of spans) {
      const near = matches.filter((other) => other.some(([from, to]) => from >= start && to <= start + EXCERPT - LEAD));
      const isPhrase = matches[term + 1]?.some(([from]) => from >= end && from <= end + 1);
      const score = near.length + (isPhrase ? 1 : 0);
      if (score > best.score || (score === best.score && start < best.start)) best = { start, score };
    }
  });
  return best;
}

/** The stretch around the best match, cut at spaces where there are any. */
export function excerptOf(text: string, query: Query): string {
  const from = Math.max(0, bestMatch(text, query).start - LEAD);
  let excerpt = text.slice(from, from + EXCERPT);
  if (from > 0) excerpt = `… ${excerpt.replace(/^\S{0,25}\s/, '')}`;
  if (from + EXCERPT < text.length) excerpt = `${excerpt.replace(/\s\S{0,25}$/, '')} …`;
  return excerpt;
}

function bestSections(sections: SearchSection[], query: Query): SearchSection[] {
  const scored = sections.map((section) => {
    // The note's title is shown anyway, so it gives its first section no lead.
    const heading = section.anchor === null ? '' : section.heading;
    // That section ends with the file's path, which is worth showing only if nothing else matches.
    const text = section.anchor === null ? section.text.slice(0, section.text.lastIndexOf(' · ') + 1) : section.text;
    return {
      section,
      score: 2 * bestMatch(`${heading} ${text}`, query).score + bestMatch(heading, query).score,
    };
  });
  const best = scored.filter(({ score }) => score > 0).toSorted((a, b) => b.score - a.score);
  return best.length > 0 ? best.slice(0, PASSAGES).map(({ section }) => section) : sections.slice(0, 1);
}

/** Null when the note does not hold all of the query. */
export function readHit(fragment: Fragment, query: Query): Hit | null {
  const [title, facts, notices] = JSON.parse(fragment.meta.details) as HitDetails;
  const content = fromIndexText(fragment.content);
  if (termsIn(`${content} ${facts.join(' ')}`, query) < query.patterns.length) return null;

  const page = fragment.meta.url;
  const passages = bestSections(sectionsOf(fragment), query).map(({ anchor, heading, text }) => ({
    url: withFragment(page, anchor),
    heading: marked(anchor === null ? '' : heading, query),
    excerpt: marked(excerptOf(text, query), query),
  }));
  const isAboutIt = termsIn(`${facts[0] ?? ''} ${title}`, query) === query.patterns.length;
  return {
    url: isAboutIt ? page : (passages[0]?.url ?? page),
    title: marked(title, query),
    isHeaded: isAboutIt || termsIn(passages[0]?.heading.text ?? '', query) === query.patterns.length,
    isTogether: query.together.test(fold(content)),
    facts,
    notices: notices.toSorted((a, b) => termsIn(b[3], query) - termsIn(a[3], query)).slice(0, NOTICES),
    passages,
  };
}
