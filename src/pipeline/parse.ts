import { noteFailed } from '../model/messages/write.ts';
import type { Source } from '../model/source.ts';
import { rememberAsync, type Cache } from './cache/cache.ts';
import { keyOfSource } from './cache/source-key.ts';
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
    const key = keyOfSource(source);
    const parsed = rememberAsync(cache, 'documents', key, () => jobs.parse(source)).catch((error: unknown) => ({
      digest: null,
      diagnostics: [noteFailed(source.path, error)],
    }));
    return { text: { source, key }, parsed };
  });
}
