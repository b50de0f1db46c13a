/** Runs git so that a repository's own settings can neither start a program nor reach the network. */
import { execFile, spawnSync } from 'node:child_process';
import { realpathSync, statSync } from 'node:fs';
import { devNull } from 'node:os';
import { join, sep } from 'node:path';

const SETTINGS = [
  'core.fsmonitor=',
  'safe.bareRepository=explicit',
  `core.hooksPath=${devNull}`,
  'log.showSignature=false',
  'log.follow=false',
  'diff.relative=false',
  'i18n.logOutputEncoding=UTF-8',
  'protocol.allow=never',
].flatMap((setting) => ['-c', setting]);

/** Git sets these for its hooks, where they name the hook's repository and not the one that holds the notes. */
const INHERITED = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|\w+_PATHSPECS)$/;

/**
 * Git refuses another user's repository, as is usual in a container, lest its settings start a program. Ours cannot.
 * A `.git` that someone put in a folder not their own, such as /tmp, stays refused.
 */
function trustIn(root: string): string[] {
  try {
    const owned = statSync(root).uid === statSync(join(root, '.git')).uid;
    return owned ? ['-c', `safe.directory=${realpathSync.native(root).replaceAll(sep, '/')}`] : [];
  } catch {
    return [];
  }
}

function optionsFor(cwd: string, extra: NodeJS.ProcessEnv = {}) {
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
    GIT_OPTIONAL_LOCKS: '0',
    // A partial clone fetches missing objects on demand, through whatever command its config names.
    GIT_NO_LAZY_FETCH: '1',
    GIT_ALLOW_PROTOCOL: 'none',
    // Windows would otherwise prefer a git.exe that lies among the notes.
    NoDefaultCurrentDirectoryInExePath: '1',
    ...extra,
  };
  return {
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
    windowsHide: true,
    argv: ['-C', cwd, ...SETTINGS, ...trustIn(cwd)],
  } as const;
}

/** Standard output, or null when git fails or is not installed. */
export function git(cwd: string, args: string[]): Promise<string | null> {
  const { argv, ...options } = optionsFor(cwd);
  return new Promise((resolve) => {
    execFile('git', [...argv, ...args], options, (error, output) => resolve(error ? null : output));
  });
}

export function gitSync(cwd: string, args: string[], env?: NodeJS.ProcessEnv): string | null {
  const { argv, ...options } = optionsFor(cwd, env);
  const { status, stdout } = spawnSync('git', [...argv, ...args], options);
  return status === 0 ? stdout : null;
}

/** Why git cannot read the repository at `root`, in its own words. Null when it can. */
export function gitRefusal(root: string): string | null {
  const { argv, ...options } = optionsFor(root);
  const { status, stderr, error } = spawnSync('git', [...argv, 'rev-parse', '--git-dir'], options);
  return status === 0 ? null : error ? 'git is not installed' : stderr.replace(/^fatal: |\s+/g, ' ').trim();
}

/** For commands that take standard input and print files' contents. */
export function gitBytes(cwd: string, args: string[], input: string): Buffer | null {
  const { argv, ...options } = optionsFor(cwd);
  const { status, stdout } = spawnSync('git', [...argv, ...args], {
    ...options,
    encoding: 'buffer',
    input: Buffer.from(input),
  });
  return status === 0 ? stdout : null;
}
