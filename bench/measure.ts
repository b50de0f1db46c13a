import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const POLL_MS = 40;

export interface Run {
  seconds: number;
  /** Of all its threads and processes. Like the peak, NaN where there is no /proc. */
  cpuSeconds: number;
  /** Of the largest single process. */
  peakBytes: number;
  stdout: string;
  stderr: string;
}

/** Runs a Node program from start to exit. */
export function measure(args: string[], cwd: string, env: NodeJS.ProcessEnv = {}): Promise<Run> {
  const [started, used] = [performance.now(), cpuOfChildren()];
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...plainEnv(), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));

  let peakBytes = 0;
  const poll = setInterval(() => (peakBytes = Math.max(peakBytes, peakOfTree(child.pid ?? 0))), POLL_MS);

  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => {
      clearInterval(poll);
      const seconds = (performance.now() - started) / 1000;
      if (code === 0) resolve({ seconds, cpuSeconds: cpuOfChildren() - used, peakBytes: peakBytes || NaN, ...output });
      else reject(new Error(`${args.join(' ')} exited with ${code}:\n${(output.stdout + output.stderr).slice(-3000)}`));
    });
  });
}

/** The kernel adds up the user and system time of the children that have ended, in hundredths of a second. */
function cpuOfChildren(): number {
  if (!existsSync('/proc/self/stat')) return NaN;
  const fields = readFileSync('/proc/self/stat', 'utf8').replace(/.*\) /, '').split(' ');
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

/** Every tool runs with Node's default heap and flags. */
export const plainEnv = (): NodeJS.ProcessEnv => ({ ...process.env, NODE_OPTIONS: '', ASTRO_TELEMETRY_DISABLED: '1' });

/** The kernel keeps each process's high-water mark, so polling misses only the growth of its last moments. */
function peakOfTree(pid: number): number {
  try {
    const own = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) * 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    return Math.max(own, ...children.map((child) => peakOfTree(Number(child))));
  } catch {
    return 0;
  }
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** Paths relative to `folder`, in order. */
export const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .toSorted();

export const bytesIn = (folder: string, paths = filesIn(folder)): number =>
  paths.reduce((sum, path) => sum + statSync(join(folder, path)).size, 0);
