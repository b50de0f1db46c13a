/** Runs the shell steps of a generated workflow as GitHub's runner would. Steps that use an action are passed over. */
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { start } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';

/** `context` gives the value of each expression. Resolves to the runner's temporary folder and each step's result. */
export async function runJob(workflow, job, { cwd, context, env }) {
  const temp = folderWith({ path: '', output: '', 'summary.md': '' });
  const runner = {
    RUNNER_TEMP: temp,
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_PATH: join(temp, 'path'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary.md'),
  };
  const evaluate = (value) => value.replace(/\$\{\{ (.*?) \}\}/g, (_, expression) => context[expression] ?? '');

  const steps = [];
  for (const step of workflow.jobs[job].steps.filter(({ run }) => run)) {
    if (step.if?.includes('outputs.changed') && !readFileSync(runner.GITHUB_OUTPUT, 'utf8').includes('changed='))
      continue;
    const own = Object.entries({ ...workflow.env, ...step.env }).map(([name, value]) => [
      name,
      evaluate(String(value)),
    ]);
    const PATH = [
      ...readFileSync(runner.GITHUB_PATH, 'utf8').split('\n').filter(Boolean),
      env.PATH ?? process.env.PATH,
    ].join(delimiter);
    const options = { cwd, env: { ...env, ...runner, ...Object.fromEntries(own), PATH } };
    steps.push({ name: step.name, ...(await start('bash', ['-e', '-c', step.run], options).done) });
  }
  return { temp, steps };
}
