import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { vi } from 'vitest';
import { folderWith } from './folder.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = fileURLToPath(new URL('../../lib/cyclebook.js', import.meta.url));

/** The environment of a test's commands: a cache of its own, and none of the CI job's settings. */
export function cleanEnv(extra = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(GITHUB_|GH_|GIT_|CI_|npm_)/.test(name));
  return { ...Object.fromEntries(inherited), XDG_CACHE_HOME: folderWith(), ...extra };
}

/** Starts a program. `done` resolves to { code, stdout, stderr }; `output` holds what it has printed so far. */
export function start(program, args, { cwd = folderWith(), env = {} } = {}) {
  const child = spawn(program, args, { cwd, env: cleanEnv(env), stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const done = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve({ code, ...output }));
  });
  return { child, output, done };
}

/** Runs the compiled CLI to its end, in a process of its own. */
export const compiled = (args, options) => start(process.execPath, [BIN, ...args], options).done;

let turn = Promise.resolve();

/**
 * Gives what `compiled` would. A new process spends seconds on loading and warming up, so the command runs from the
 * source in this one, unless its `env` has what Node reads only as it starts.
 */
export function cyclebook(args, { cwd = folderWith(), env = {} } = {}) {
  if (Object.keys(env).some((name) => /^(TZ$|LANG|LC_|NODE_)/.test(name))) return compiled(args, { cwd, env });
  const result = turn.then(() => runHere(args, cwd, env));
  turn = result.catch(() => {});
  return result;
}

/** In place, since libraries hold on to the object. */
function setEnv(env) {
  for (const name of new Set([...Object.keys(process.env), ...Object.keys(env)])) {
    if (env[name] === undefined) delete process.env[name];
    else process.env[name] = env[name];
  }
}

async function runHere(args, cwd, env) {
  const { run } = await import('../../src/cli/run.ts');
  const before = { cwd: process.cwd(), env: { ...process.env } };
  const output = { stdout: '', stderr: '' };
  const spies = Object.keys(output).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => ((output[name] += text), true)),
  );
  try {
    setEnv(cleanEnv(env));
    process.chdir(cwd);
    await run(args);
    return { code: process.exitCode ?? 0, ...output };
  } finally {
    process.exitCode = undefined;
    setEnv(before.env);
    process.chdir(before.cwd);
    for (const spy of spies) spy.mockRestore();
  }
}
