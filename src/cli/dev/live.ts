import { memoryCache } from '../../pipeline/cache/memory.ts';
import type { InputOptions } from '../../pipeline/inputs.ts';
import type { Jobs } from '../../pipeline/jobs/jobs.ts';
import { openPreview, type Preview } from '../../pipeline/preview.ts';
import { recentHistory } from '../../pipeline/recent-history.ts';
import { printProblems } from '../report.ts';
import { watchNotes } from './watch.ts';

/** A preview that follows the notes as they change. */
export interface LivePreview {
  /** Waits for a reload that is under way. It rejects while the notebook cannot be read, as with a bad config. */
  current(): Promise<Preview>;
  close(): Promise<void>;
}

export async function livePreview(
  options: InputOptions,
  jobs: Jobs,
  onReload: (next: Promise<Preview>) => void,
): Promise<LivePreview> {
  const cache = memoryCache();
  const history = recentHistory();
  const load = async (): Promise<Preview> => {
    const preview = await openPreview(
      { ...options, history },
      {
        cache,
        jobs,
        report: (found) => printProblems([found], options.dir),
      },
    );
    cache.save();
    return preview;
  };

  let current: Promise<Preview> | undefined;
  let queued = false;
  const reload = (): void => {
    if (queued) return;
    queued = true;
    const start = (): Promise<Preview> => {
      queued = false;
      return load();
    };
    current = (current ?? first).then(start, start);
    current.catch(() => {});
    onReload(current);
  };

  // Watching starts first, so that an edit made during the first load is not missed.
  const watching = watchNotes(options.dir, options.config, reload);
  const first = watching.then(load);
  const close = await watching;
  await first.catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { current: () => current ?? first, close };
}
