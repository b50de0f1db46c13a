/** Stands in for the CLI's worker thread when a command runs in the test's own process: see vitest.config.ts. */
import { localJobs } from '../../src/pipeline/jobs/jobs.ts';

export const workerJobs = () => ({ ...localJobs(), close: async () => {} });
