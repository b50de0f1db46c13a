import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build } from '../../src/pipeline/build.ts';
import { NO_CACHE } from '../../src/pipeline/cache/cache.ts';
import { localJobs } from '../../src/pipeline/jobs/jobs.ts';
import { workerJobs } from '../../src/pipeline/jobs/remote.ts';
import { folderWith, readFiles } from '../support/folder.ts';
import { SMALL_NOTEBOOK } from '../support/notes.ts';

async function buildFailing(job, when) {
  const jobs = localJobs();
  const failing = {
    ...jobs,
    [job]: (...args) => (when(...args) ? Promise.reject(new Error('no memory')) : jobs[job](...args)),
  };
  const out = folderWith();
  const report = await build({ dir: folderWith(SMALL_NOTEBOOK), out, cache: NO_CACHE, jobs: failing });
  return { ...report, site: readFiles(out, 'utf8') };
}

test('a note that cannot be parsed is an error, and the rest is built', async () => {
  const { notes, diagnostics, site } = await buildFailing('parse', ({ path }) => path === 'deep/s3.md');
  expect(notes).toBe(2);
  expect(diagnostics).toMatchObject([
    { path: 'deep/s3.md', severity: 'error', message: expect.stringContaining('no memory') },
  ]);
  expect(site['notes/s2/index.html']).toContain('181,903');
});

test('a note that cannot be rendered shows its source', async () => {
  const { diagnostics, site } = await buildFailing('body', ({ path }) => path === 's1.md');
  expect(diagnostics).toMatchObject([{ path: 's1.md', severity: 'warning', rule: 'render' }]);
  expect(site['notes/s1/index.html']).toContain('| gemm | 213,732 | 192,264 |');
});

test('a chart that cannot be drawn leaves its table', async () => {
  const { charts, diagnostics, site } = await buildFailing('draw', () => true);
  expect(charts).toBe(0);
  expect(diagnostics).toContainEqual(expect.objectContaining({ path: 's1.md', line: 6, rule: 'render' }));
  expect(site['notes/s1/index.html']).toContain('213,732');
});

test('a job that kills the worker fails alone', async () => {
  const worker = `import { serialize } from 'node:v8';
    let dying = false;
    export default ({ args: [name] }) => {
      if (name === 'fatal') dying = setImmediate(() => { throw new Error('no memory'); });
      return dying ? new Promise(() => {}) : serialize(name);
    };`;
  const jobs = workerJobs(join(folderWith({ 'worker.mjs': worker }), 'worker.mjs'));
  const results = await Promise.allSettled(['before', 'fatal', 'after'].map((name) => jobs.parse(name)));
  await jobs.close();
  expect(results.map(({ value, reason }) => value ?? reason.message)).toEqual(['before', 'no memory', 'after']);
});

test('a rest ends an idle worker only, and the next job starts another', async () => {
  const worker = `import { serialize } from 'node:v8';
    import { threadId } from 'node:worker_threads';
    export default () => serialize(threadId);`;
  const jobs = workerJobs(join(folderWith({ 'worker.mjs': worker }), 'worker.mjs'));
  const [first] = await Promise.all([jobs.parse('busy'), jobs.rest('markdown')]);
  expect(await jobs.parse('same')).toBe(first);
  await jobs.rest('markdown');
  expect(await jobs.parse('fresh')).not.toBe(first);
  await jobs.close();
});
