import type { Diagnostic } from '../../model/diagnostic.ts';
import type { SiteUrl } from '../../model/url.ts';
import { memoryCache } from '../../pipeline/cache/memory.ts';
import type { InputOptions } from '../../pipeline/inputs.ts';
import type { Jobs } from '../../pipeline/jobs/jobs.ts';
import { openPreview, type Preview } from '../../pipeline/preview.ts';
import { recentHistory } from '../../pipeline/recent-history.ts';
import { printProblems } from '../report.ts';
import { followMoves } from './moves.ts';
import { watchFiles, watchNotes } from './watch.ts';

/** A preview that follows the notes as they change. */
export interface LivePreview {
  /** Waits for a reload that is under way. It rejects while the notebook cannot be read, as with a bad config. */
  current(): Promise<Preview>;
  /** The warnings and errors of the note at this path of the site. The home page has those of no note, such as the config's. */
  problemsOf(path: string): Promise<Diagnostic[]>;
  movedTo(path: string): SiteUrl | undefined;
  close(): Promise<void>;
}

export async function livePreview(
  options: InputOptions,
  jobs: Jobs,
  onReload: (next: Promise<Preview>) => void,
): Promise<LivePreview> {
  const cache = memoryCache();
  const history = recentHistory();
  const moves = followMoves();
  const outside = watchFiles(options.dir, () => reload());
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
    for (const path of preview.outsideFiles) outside.add(path);
    moves.update(new Map([...preview.sources].map(([url, { text }]) => [url, text])));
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
  const closeNotes = await watching;
  const close = (): Promise<void> => {
    outside.close();
    return closeNotes();
  };
  await first.catch(async (error: unknown) => {
    await close();
    throw error;
  });

  async function problemsOf(path: string): Promise<Diagnostic[]> {
    const { page, sources, findings } = await (current ?? first);
    const own = sources.get(page(path)?.url ?? '')?.path;
    if (own === undefined && path !== 'index.html') return [];
    const notes = new Set([...sources.values()].map((source) => source.path));
    return findings().filter(
      (found) => found.severity !== 'info' && (own ? found.path === own : !notes.has(found.path)),
    );
  }
  return { current: () => current ?? first, problemsOf, movedTo: moves.find, close };
}
