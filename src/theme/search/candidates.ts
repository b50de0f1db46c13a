/** Which notes are worth downloading for a query, and in what order. The index alone tells, from where its words stand. */
import type { Candidate, Filters, Index } from './pagefind.ts';

/** So few doubtful notes are simply downloaded and read. */
const FEW = 20;
const MOST_WORDS = 8;

interface Word {
  /** Where it stands, by note. */
  places: Map<string, number[]>;
  isOnlyPrefixIn(id: string): boolean;
}

/**
 * Each part of the index that lacks a word answers for its longest known prefix: `prefetch` for `prefetchw`, or `10`
 * for `10371582`. It gives the same answer for the word with nonsense added, which is how such notes are told.
 */
async function lookUp(index: Index, word: string, filters: Filters): Promise<Word> {
  const placesOf = async (text: string): Promise<Word['places']> =>
    new Map((await index.search(text, filters)).map(({ id, words }) => [id, words]));
  const [places, exact, prefixes] = await Promise.all([placesOf(word), placesOf(`"${word}"`), placesOf(`${word}qzq`)]);
  const isOnlyPrefixIn = (id: string): boolean =>
    !exact.has(id) && !!prefixes.get(id)?.length && String(prefixes.get(id)) === String(places.get(id));
  return { places, isOnlyPrefixIn };
}

/** The most words of the query that follow each other in a note. Those of `KC-blocking` share one place. */
function longestRun(words: Word[], id: string): number {
  let longest = 1;
  let runs = new Map<number, number>();
  for (const { places } of words) {
    const before = runs;
    runs = new Map(places.get(id)?.map((at) => [at, 1 + Math.max(before.get(at - 1) ?? 0, before.get(at) ?? 0)]));
    for (const length of runs.values()) longest = Math.max(longest, length);
  }
  return longest;
}

/** Notes in which the words stand together come first, and otherwise Pagefind's order holds. */
export async function findCandidates(index: Index, asked: string[], filters: Filters): Promise<Candidate[]> {
  const [found, ...words] = await Promise.all([
    index.search(asked.join(' ') || null, filters),
    ...asked.slice(0, MOST_WORDS).map((word) => lookUp(index, word, filters)),
  ]);
  const likely = found.filter(({ id }) => !words.some((word) => word.isOnlyPrefixIn(id)));
  return (found.length - likely.length > FEW ? likely : found)
    .map((candidate) => ({ candidate, run: longestRun(words, candidate.id) }))
    .toSorted((a, b) => b.run - a.run)
    .map(({ candidate }) => candidate);
}
