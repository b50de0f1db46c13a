import type { Progress, Step } from '../pipeline/progress.ts';

const QUIET_FOR_MS = 400;
const REDRAW_MS = 80;
const CLEAR_LINE = '\r\u001b[K';

const DOING: Record<Step, string> = {
  read: 'Reading files',
  parse: 'Parsing notes',
  infer: 'Reading tables',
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
