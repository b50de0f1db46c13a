import { Worker } from 'node:worker_threads';
import type { ChartSpec, Drawing } from '../model/chart.ts';
import { packagePath } from './package.ts';

/** Draws charts. Vega is the largest cost of a build, so the CLI gives it a thread of its own. */
export interface Painter {
  draw(spec: ChartSpec): Promise<Drawing>;
  /** Starts loading Vega, when charts are sure to follow. */
  warmUp(): void;
  close(): Promise<void>;
}

export interface PaintRequest {
  id: number;
  spec: ChartSpec;
}

export type PaintReply = { id: number; drawing: Drawing } | { id: number; error: string };

export const localPainter = (): Painter => ({
  draw: async (spec) => (await import('../render/chart/index.ts')).drawChart(spec),
  warmUp: () => {},
  close: async () => {},
});

export function workerPainter(): Painter {
  const waiting = new Map<number, (reply: PaintReply) => void>();
  let worker: Worker | undefined;
  let nextId = 0;

  function start(): Worker {
    const started = new Worker(packagePath('lib/chart-worker.js'));
    started.on('message', (reply: PaintReply) => waiting.get(reply.id)?.(reply));
    started.on('error', (error: Error) => {
      worker = undefined;
      for (const [id, settle] of waiting) settle({ id, error: error.message });
    });
    return started;
  }

  return {
    draw: (spec) =>
      new Promise((resolve, reject) => {
        const id = nextId++;
        waiting.set(id, (reply) => {
          waiting.delete(id);
          if ('drawing' in reply) resolve(reply.drawing);
          else reject(new Error(reply.error));
        });
        (worker ??= start()).postMessage({ id, spec } satisfies PaintRequest);
      }),
    warmUp: () => void (worker ??= start()),
    close: async () => void (await worker?.terminate()),
  };
}
