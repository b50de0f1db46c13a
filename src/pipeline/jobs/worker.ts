import { encode } from '../cache/codec.ts';
import { localJobs, type Jobs } from './jobs.ts';

const jobs = localJobs();
let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that each result leaves as soon as it is ready. It leaves as the cache keeps it, encoded once. */
export default function work({ job, args }: { job: keyof Jobs; args: unknown[] }): Promise<Uint8Array> {
  const result = queue.then(async () => encode(await Reflect.apply(jobs[job], jobs, args)));
  queue = result.catch(() => {});
  return result;
}
