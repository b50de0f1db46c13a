import type { Tinypool } from 'tinypool';
import { decode } from '../cache/codec.ts';
import { packagePath } from '../package.ts';
import type { Jobs } from './jobs.ts';

/** Parsing and drawing make much short-lived garbage, which a larger nursery collects less often. */
const resourceLimits = { maxYoungGenerationSizeMb: 96 };

/** Does the jobs in a worker thread, in the order asked. The thread starts with the first job. */
export function workerJobs(filename = packagePath('lib/worker.js')): Jobs & { close(): Promise<void> } {
  const pools = new Map<number, Promise<Tinypool>>();
  let underWay = 0;

  async function run(task: object, concurrentTasksPerWorker: number): Promise<Uint8Array> {
    const options = { filename, maxThreads: 1, concurrentTasksPerWorker, useAtomics: false, resourceLimits };
    const pool = pools.get(concurrentTasksPerWorker) ?? import('tinypool').then((it) => new it.Tinypool(options));
    pools.set(concurrentTasksPerWorker, pool);
    return (await pool).run(task);
  }

  /**
   * The thread gets every job at once, so that it never waits for this one. A job that kills it, as by exhausting its
   * memory, takes the others along, so each failed job is tried again alone.
   */
  async function ask<Result>(job: keyof Jobs, ...args: unknown[]): Promise<Result> {
    underWay += 1;
    const work = run({ job, args }, Infinity).catch((error: unknown) =>
      pools.size > 0 ? run({ job, args }, 1) : Promise.reject(error),
    );
    return decode(await work.finally(() => (underWay -= 1)));
  }

  async function close(): Promise<void> {
    const ending = [...pools.values()];
    pools.clear();
    await Promise.all(ending.map(async (pool) => (await pool).destroy()));
  }

  return {
    parse: (source) => ask('parse', source),
    body: (source, context) => ask('body', source, context),
    draw: (plan, surroundings) => ask('draw', plan, surroundings),
    getAhead: () => ask('getAhead'),
    rest: async () => (underWay === 0 ? close() : undefined),
    close,
  };
}
