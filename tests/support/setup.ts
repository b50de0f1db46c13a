/** Runs before each test file, where a module that files share is loaded only once. */
import { afterAll, vi } from 'vitest';
import { removeFolders } from './folder.ts';

afterAll(() => {
  removeFolders();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});
