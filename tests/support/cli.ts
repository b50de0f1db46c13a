import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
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

/** Runs the compiled CLI to its end. */
export const cyclebook = (args, options) => start(process.execPath, [BIN, ...args], options).done;
