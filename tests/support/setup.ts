/** Runs before each test file, where a module that files share is loaded only once. */
import { afterAll, vi } from 'vitest';
import { cleanUpFile } from './after-file.ts';

afterAll(async () => {
  await cleanUpFile();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});
