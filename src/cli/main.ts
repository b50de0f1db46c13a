#!/usr/bin/env node
import { exitCodeAfter, run } from './run.ts';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exit(exitCodeAfter(error));
});

await run(process.argv.slice(2));
