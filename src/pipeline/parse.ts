import type { Source } from '../model/source.ts';
import { keyOf, rememberAsync, type Cache } from './cache/cache.ts';
import { awaitedLater } from './later.ts';
import type { Jobs, Parsed } from './jobs/jobs.ts';

/** A note's text, and the cache key of that text. */
export interface NoteText {
  source: Source;
  key: string;
}

export interface Parsing {
  text: NoteText;
  parsed: Promise<Parsed>;
}

/** Asks for every note at once, so that a worker can parse the later ones while this thread reads the first. */
export function startParsing(sources: Source[], cache: Cache, jobs: Jobs): Parsing[] {
  return sources.map((source) => {
    const key = keyOf(source.path, source.text);
    return {
      text: { source, key },
      parsed: awaitedLater(rememberAsync(cache, 'documents', key, () => jobs.parse(source))),
    };
  });
}
