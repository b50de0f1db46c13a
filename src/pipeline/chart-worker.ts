import { parentPort } from 'node:worker_threads';
import { drawChart } from '../render/chart/index.ts';
import type { PaintReply, PaintRequest } from './painter.ts';

async function paint({ id, spec }: PaintRequest): Promise<PaintReply> {
  try {
    return { id, drawing: await drawChart(spec) };
  } catch (error) {
    return { id, error: error instanceof Error ? error.message : String(error) };
  }
}

// One at a time, so that each reply leaves as soon as it is ready.
let queue = Promise.resolve();
parentPort?.on('message', (request: PaintRequest) => {
  queue = queue.then(async () => parentPort?.postMessage(await paint(request)));
});
