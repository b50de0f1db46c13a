import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cyclebook, start } from '../support/cli.ts';
import { folderWith, writeFiles } from '../support/folder.ts';
import { commitAll, git, GIT_ENV } from '../support/git.ts';

/** A bare repository with the hook, a working tree that pushes to it, and the path that is served. */
export async function bareWithHook(args = ['notes']) {
  const server = folderWith();
  const bare = join(server, "it's kernels.git");
  const out = join(server, 'www/site');
  git(server, 'init', '--bare', '--initial-branch=master', bare);
  const init = await cyclebook(['init', '--ci', 'hook', '--out', out, ...args], { cwd: bare });
  if (init.code !== 0) throw new Error(init.stderr);

  const work = folderWith();
  function startPush(files = {}, { refspec = 'HEAD:refs/heads/main', env = {} } = {}) {
    writeFiles(work, files);
    commitAll(work);
    return start('git', ['push', bare, refspec], { cwd: work, env: { ...GIT_ENV, ...env } });
  }
  return {
    bare,
    out,
    work,
    startPush,
    push: (...given) => startPush(...given).done,
    served: (path) => readFileSync(join(out, path), 'utf8'),
  };
}

/** An executable shell script in a folder of its own. */
export function script(body) {
  const path = join(folderWith({ run: `#!/bin/sh\n${body}\n` }), 'run');
  chmodSync(path, 0o755);
  return path;
}
