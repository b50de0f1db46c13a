import { Worker } from 'node:worker_threads';
import { decode } from '../cache/codec.ts';
import { packagePath } from '../package.ts';
import type { Jobs } from './jobs.ts';

/** Parsing and drawing make much short-lived garbage, which a larger nursery collects less often. */
const NURSERY_MB = 96;

export interface Request {
  id: number;
  job: keyof Jobs;
  args: unknown[];
}

/** A result comes encoded as the cache keeps it, so that it is encoded only once. */
export type Reply = { id: number; bytes: Uint8Array } | { id: number; error: unknown };

/** Does the jobs in a worker thread, in the order asked. The thread starts with the first job. */
export function workerJobs(): Jobs & { close(): Promise<void> } {
  const waiting = new Map<number, (reply: Reply) => void>();
  let worker: Worker | undefined;
  let nextId = 0;

  function start(): Worker {
    const resourceLimits = { maxYoungGenerationSizeMb: NURSERY_MB };
    return new Worker(packagePath('lib/worker.js'), { resourceLimits })
      .on('message', (reply: Reply) => waiting.get(reply.id)?.(reply))
      .on('error', (error) => {
        worker = undefined;
        for (const [id, settle] of waiting) settle({ id, error });
      });
  }

  function ask<Result>(job: keyof Jobs, ...args: unknown[]): Promise<Result> {
    const id = nextId++;
    (worker ??= start()).postMessage({ id, job, args } satisfies Request);
    return new Promise((resolve, reject) => {
      waiting.set(id, (reply) => {
        waiting.delete(id);
        if ('bytes' in reply) resolve(decode(reply.bytes));
        else reject(reply.error);
      });
    });
  }

  return {
    parse: (source) => ask('parse', source),
    body: (source, context) => ask('body', source, context),
    draw: (plan) => ask('draw', plan),
    getAhead: () => ask('getAhead'),
    close: async () => void (await worker?.terminate()),
  };
}
