import { setFlagsFromString } from 'node:v8';

/**
 * A build runs much code a few thousand times, and ends. With V8's defaults, a third of its processor time goes on
 * optimizing functions that never repay it, and on growing the heap in small steps.
 */
const SHORT_RUN = ['--interrupt-budget=1500000', '--semi-space-growth-factor=16', '--heap-growing-percent=150'];

/** Flags change between releases of V8, so only the one that they were measured on gets them: Node 20's. */
export function tuneForShortRun(): void {
  if (process.versions.v8.startsWith('11.3.')) SHORT_RUN.forEach((flag) => setFlagsFromString(flag));
}
