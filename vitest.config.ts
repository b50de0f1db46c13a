import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const files = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.test.ts'))
  .map((path) => `tests/${path.replaceAll('\\', '/')}`);

/** Loading the source costs more than most files' tests, so files share a process unless they mock. */
const isolated = files.filter((path) => /\bvi\.mock\(|^vi\./m.test(readFileSync(path, 'utf8')));

/** A command that runs in a test's process does its jobs there too, where Vega is already loaded. */
const alias = [{ find: /^\.\.\/pipeline\/jobs\/remote\.ts$/, replacement: resolve('tests/support/local-jobs.ts') }];

// The limits only catch a hang. Speed is measured in bench/.
const common = { testTimeout: 120_000, hookTimeout: 180_000, setupFiles: 'tests/support/setup.ts', alias };

export default defineConfig({
  test: {
    // The default leaves a core idle, which of two is half.
    maxWorkers: '100%',
    projects: [
      { test: { ...common, name: 'isolated', include: isolated } },
      { test: { ...common, name: 'shared', include: ['tests/**/*.test.ts'], exclude: isolated, isolate: false } },
    ],
  },
});
