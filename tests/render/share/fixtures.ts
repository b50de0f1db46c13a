import { NO_CACHE } from '../../../src/pipeline/cache/cache.ts';
import { siteContent } from '../../../src/pipeline/page-content.ts';
import { localJobs } from '../../../src/pipeline/jobs/jobs.ts';
import { loadFiles } from '../../support/notebook.ts';

export const pairs = (...rows) =>
  `| Kernel | Before (ms) | After (ms) |\n| --- | --: | --: |\n${rows.map((row) => `| ${row} |\n`).join('')}`;

export const noteWith = (yaml, body) => `---\n${yaml}\n---\n${body}`;

/** The first of `files` as a note of their notebook, with its charts drawn. */
export async function drawn(files) {
  const loaded = await loadFiles(files);
  const note = loaded.notebook.notes.get(Object.keys(files)[0]);
  const charts = await siteContent(loaded, { cache: NO_CACHE, jobs: localJobs(), report: () => {} }).charts(note);
  return { notebook: loaded.notebook, note, charts };
}
