import { debuglog } from 'node:util';
import type { Progress, Step } from '../pipeline/progress.ts';

const QUIET_FOR_MS = 400;
const REDRAW_MS = 80;
const CLEAR_LINE = '\r\u001b[K';

const DOING: Record<Step, string> = {
  read: 'Reading files',
  notes: 'Reading notes',
  collate: 'Linking sessions',
  plan: 'Choosing charts',
  check: 'Checking',
  pages: 'Rendering pages',
  data: 'Writing charts and data',
  search: 'Indexing for search',
  write: 'Finishing',
};

/** One line that redraws itself, in a terminal only, and only once the build has lasted long enough to wonder. */
export function terminalProgress(stream: NodeJS.WriteStream): { progress: Progress; clear(): void } {
  let nextDraw = performance.now() + QUIET_FOR_MS;
  let shown: Step | null = null;
  return {
    progress(step, done, total) {
      const due = performance.now() >= nextDraw || (shown !== null && shown !== step);
      if (!stream.isTTY || !due) return;
      stream.write(`${CLEAR_LINE}${DOING[step]}${total ? ` ${done}/${total}` : '…'}`);
      nextDraw = performance.now() + REDRAW_MS;
      shown = step;
    },
    clear() {
      if (shown) stream.write(CLEAR_LINE);
    },
  };
}

/** With NODE_DEBUG=cyclebook, also logs how long each step took. `end` closes the last one. */
export function timedProgress(inner: Progress): { progress: Progress; end(): void } {
  const log = debuglog('cyclebook');
  let current = { step: 'start', since: 0 };
  const begin = (step: string): void => {
    if (step === current.step) return;
    log('%s %d ms', current.step, Math.round(performance.now() - current.since));
    current = { step, since: performance.now() };
  };
  return {
    progress(step, done, total) {
      begin(step);
      inner(step, done, total);
    },
    end: () => begin('end'),
  };
}
