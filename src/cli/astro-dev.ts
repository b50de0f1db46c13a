/** For people who edit the theme: under `astro dev`, this gives each route its data from `content/`. */
import type { MiddlewareHandler } from 'astro';
import { lookup } from 'mrmime';
import { fileOf } from '../model/url.ts';
import { memoryCache } from '../pipeline/cache/memory.ts';
import { localJobs } from '../pipeline/jobs/jobs.ts';
import { openPreview } from '../pipeline/preview.ts';
import { printProblems } from './report.ts';

const dir = 'content';
const cache = memoryCache();

export const onRequest: MiddlewareHandler = async ({ url, locals }, next) => {
  const preview = await openPreview(
    { dir },
    { cache, jobs: localJobs(), report: (found) => printProblems([found], dir) },
  );
  const path = fileOf(url.pathname.slice(1));
  const page = preview.page(path);
  if (page) {
    Object.assign(locals, { page: await page.load(preview.site.content) });
    return next();
  }
  const content = await preview.file(path);
  if (content === undefined) return new Response('There is no such page.\n', { status: 404 });
  return new Response(Buffer.from(content), {
    headers: { 'content-type': lookup(path) ?? 'application/octet-stream' },
  });
};
