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
export function workerJobs(file = packagePath('lib/worker.js')): Jobs & { close(): Promise<void> } {
  const waiting = new Map<number, { request: Request; settle(reply: Reply): void }>();
  let worker: Worker | undefined;
  let nextId = 0;

  function start(): Worker {
    const started = new Worker(file, { resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB } });
    started.on('message', (reply: Reply) => waiting.get(reply.id)?.settle(reply));
    // Its last replies may arrive after the error, but not after the exit.
    return started.on('error', (error) => started.once('exit', () => recover(error)));
  }

  const send = (request: Request): void => (worker ??= start()).postMessage(request);

  /** The job that killed the thread, as by exhausting its memory, fails. A new thread takes the rest. */
  function recover(error: Error): void {
    worker = undefined;
    const [fatal, ...rest] = waiting.values();
    fatal?.settle({ id: fatal.request.id, error });
    for (const { request } of rest) send(request);
  }

  function ask<Result>(job: keyof Jobs, ...args: unknown[]): Promise<Result> {
    const request = { id: nextId++, job, args };
    send(request);
    return new Promise((resolve, reject) => {
      const settle = (reply: Reply): void => {
        waiting.delete(request.id);
        if ('bytes' in reply) resolve(decode(reply.bytes));
        else reject(reply.error);
      };
      waiting.set(request.id, { request, settle });
    });
  }

  async function close(): Promise<void> {
    const ending = worker;
    worker = undefined;
    await ending?.terminate();
  }

  return {
    parse: (source) => ask('parse', source),
    body: (source, context) => ask('body', source, context),
    draw: (plan, surroundings) => ask('draw', plan, surroundings),
    getAhead: () => ask('getAhead'),
    rest: async () => (waiting.size === 0 ? close() : undefined),
    close,
  };
}
