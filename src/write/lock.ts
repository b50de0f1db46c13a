import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { outputBusy } from '../model/messages/write.ts';

/** A running build renews its lock. One left by a killed build is taken over after this long. */
const STALE_MS = 10_000;
const RETRY_MS = 200;
const WAIT_MS = 10 * 60_000;

const LOCK = '.cyclebook-lock';

/** Whether `out` lies on a file system that ignores case. It can be told only while the lock is held. */
export const ignoresCase = (out: string): boolean => existsSync(join(out, LOCK.toUpperCase()));

export interface Lock {
  /** Throws if another build took the lock over, as it may when this process was suspended. */
  confirm(): Promise<void>;
  release(): Promise<void>;
}

export async function lockFolder(out: string): Promise<Lock> {
  const { default: lockfile } = await import('proper-lockfile');
  const options = { lockfilePath: join(out, LOCK), stale: STALE_MS, update: 1000 };
  let lost = false;

  for (let waited = 0; waited < WAIT_MS; waited += RETRY_MS) {
    try {
      const release = await lockfile.lock(out, { ...options, onCompromised: () => (lost = true) });
      return {
        confirm: async () => {
          await setTimeout(0);
          if (lost) throw outputBusy(out);
        },
        release: async () => (lost ? undefined : release()),
      };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      await setTimeout(RETRY_MS);
    }
  }
  throw outputBusy(out);
}
