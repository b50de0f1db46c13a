import type { Tinypool } from 'tinypool';
import { decode } from '../cache/codec.ts';
import { packagePath } from '../package.ts';
import type { Jobs } from './jobs.ts';

interface Thread {
  ask<Result>(job: keyof Jobs, ...args: unknown[]): Promise<Result>;
  close(): Promise<void>;
  closeIfIdle(): Promise<void>;
}

/** Each kind of job has a thread, so that highlighting's grammars can go as soon as the last body is made. */
export function workerJobs(filename = packagePath('lib/worker.js')): Jobs & { close(): Promise<void> } {
  const threads = { markdown: thread(filename), charts: thread(filename) };
  return {
    parse: (source) => threads.markdown.ask('parse', source),
    body: (source, context) => threads.markdown.ask('body', source, context),
    draw: (plan, surroundings) => threads.charts.ask('draw', plan, surroundings),
    prepare: (kind) => threads[kind].ask('prepare', kind),
    rest: (kind) => threads[kind].closeIfIdle(),
    close: async () => void (await Promise.all(Object.values(threads).map(({ close }) => close()))),
  };
}

async function openPool(filename: string, concurrentTasksPerWorker: number): Promise<Tinypool> {
  const { Tinypool: Pool } = await import('tinypool');
  const pool = new Pool({ filename, maxThreads: 1, concurrentTasksPerWorker, useAtomics: false });
  // An answer can arrive after its thread has died, and would end the build. By then the job is being tried again.
  pool.on('error', () => {});
  return pool;
}

/** Does jobs in the order asked. It starts with the first, and again with the first after it was closed. */
function thread(filename: string): Thread {
  const pools = new Map<number, Promise<Tinypool>>();
  let underWay = 0;

  async function run(task: object, concurrentTasksPerWorker: number): Promise<Uint8Array> {
    const pool = pools.get(concurrentTasksPerWorker) ?? openPool(filename, concurrentTasksPerWorker);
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

  return { ask, close, closeIfIdle: async () => (underWay === 0 ? close() : undefined) };
}
