import { parentPort } from 'node:worker_threads';
import { encode } from '../cache/codec.ts';
import { localJobs } from './jobs.ts';
import type { Reply, Request } from './remote.ts';

const jobs = localJobs();

async function answer({ id, job, args }: Request): Promise<void> {
  try {
    const bytes = encode(await Reflect.apply(jobs[job], jobs, args));
    parentPort?.postMessage({ id, bytes } satisfies Reply);
  } catch (error) {
    parentPort?.postMessage({ id, error } satisfies Reply);
  }
}

// One at a time, so that each reply leaves as soon as it is ready.
let queue = Promise.resolve();
parentPort?.on('message', (request: Request) => {
  queue = queue.then(() => answer(request));
});
