import { readHit, type Hit } from './hit.ts';
import type { Candidate } from './pagefind.ts';
import type { Query } from './query.ts';

const PAGE = 10;
/** Each candidate is a download, so one page of hits looks only so far. */
const MOST_TRIED = 150;

/** One search, read a page at a time. */
export interface Results {
  next(): Promise<Hit[]>;
  /** How many of Pagefind's candidates have not been looked at. */
  left(): number;
}

const rankOf = ({ isTogether, isHeaded }: Hit): number => 2 * Number(isTogether) + Number(isHeaded);

export function resultsOf(candidates: Candidate[], query: Query): Results {
  let tried = 0;
  return {
    left: () => candidates.length - tried,
    async next() {
      const hits: Hit[] = [];
      const limit = Math.min(candidates.length, tried + MOST_TRIED);
      while (hits.length < PAGE && tried < limit) {
        const batch = candidates.slice(tried, tried + PAGE);
        // oxlint-disable-next-line no-await-in-loop -- the next batch is fetched only if this one falls short
        const fragments = await Promise.all(batch.map((candidate) => candidate.data()));
        hits.push(...fragments.flatMap((fragment) => readHit(fragment, query) ?? []));
        tried += batch.length;
      }
      return hits.toSorted((a, b) => rankOf(b) - rankOf(a));
    },
  };
}

export function statusText(shown: number, left: number): string {
  if (shown === 0) return left > 0 ? 'No match among the likeliest notes.' : 'No note matches.';
  return left > 0 ? `The best ${shown} of up to ${shown + left} notes` : shown === 1 ? '1 note' : `${shown} notes`;
}
