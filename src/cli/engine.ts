import { setFlagsFromString } from 'node:v8';

/** By default V8 grows its heap in small steps, and collects at each. */
const ROOMY_HEAP = ['--semi-space-growth-factor=16', '--heap-growing-percent=150'];

/** A build runs much code a few thousand times, and ends. Optimizing it all took a third of the processor time. */
const LATE_OPTIMIZER = '--interrupt-budget=1500000';

/** Flags change between releases of V8, so only the one that they were measured on gets them: Node 20's. */
export function tuneEngine({ longLived }: { longLived: boolean }): void {
  if (!process.versions.v8.startsWith('11.3.')) return;
  for (const flag of longLived ? ROOMY_HEAP : [...ROOMY_HEAP, LATE_OPTIMIZER]) setFlagsFromString(flag);
}
