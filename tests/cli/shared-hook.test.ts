import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, start } from '../support/cli.ts';
import { folderWith, writeFiles } from '../support/folder.ts';
import { commitAll, git, GIT_ENV } from '../support/git.ts';

const TEAM = 61000;
const [FIRST, SECOND, WEB_SERVER] = [61001, 61002, 61003];
const asUser = (id) => ['setpriv', `--reuid=${id}`, `--regid=${id}`, `--groups=${id === WEB_SERVER ? id : TEAM}`];

/** It takes root, and a Node and a checkout that other users may read. */
const [program, ...words] = asUser(FIRST);
const canSwitch = spawnSync(program, [...words, process.execPath, BIN, '--version']).status === 0;

/** `prefixOf` gives the words that run a command as that user. Everyone's umask is 077. Gives the site's files that are closed to someone. */
async function pushAsTwo(prefixOf, group) {
  const server = folderWith({ gitconfig: '[safe]\ndirectory = *\n' });
  const [bare, out] = [join(server, 'team/kernels.git'), join(server, 'team/www/site')];
  chmodSync(server, 0o755);
  chmodSync(join(server, 'gitconfig'), 0o644);
  mkdirSync(join(server, 'team'));
  chmodSync(join(server, 'team'), 0o775);
  git(server, 'init', '--bare', '--shared=group', bare);
  if (group) execFileSync('chgrp', ['-R', String(group), join(server, 'team')]);

  const env = { ...GIT_ENV, GIT_CONFIG_GLOBAL: join(server, 'gitconfig'), HOME: server };
  const run = (user, cwd, ...command) =>
    start('sh', ['-c', 'umask 077; exec "$@"', 'sh', ...prefixOf(user), ...command], { cwd, env }).done;
  const init = await run(FIRST, bare, process.execPath, BIN, 'init', 'notes', '--ci', 'hook', '--out', out);
  expect(init).toMatchObject({ code: 0 });

  const work = folderWith();
  // The third push removes the first one's build.
  for (const [index, user] of [FIRST, SECOND, SECOND].entries()) {
    writeFiles(work, { 'notes/a.md': `# Push ${index}` });
    commitAll(work);
    execFileSync('chmod', ['-R', 'a+rX', work]);
    const { stderr } = await run(user, work, 'git', 'push', bare, 'HEAD:refs/heads/main');
    expect(stderr).toMatch(/cyclebook: published/);
    expect((await run(WEB_SERVER, server, 'cat', join(out, 'notes/a/index.html'))).stdout).toContain(`Push ${index}`);
  }
  expect(readdirSync(`${out}.builds`)).toHaveLength(2);
  return readdirSync(out, { recursive: true }).filter((path) => {
    const stats = statSync(join(out, path));
    const wanted = stats.isDirectory() ? 0o775 : 0o664;
    return (stats.mode & wanted) !== wanted;
  });
}

test.skipIf(!canSwitch)(
  'two users push to a shared repository, and a third can read the site',
  async () => expect(await pushAsTwo(asUser, TEAM)).toEqual([]),
  180_000,
);

test(
  "the site of a shared repository does not take the pusher's umask",
  async () => expect(await pushAsTwo(() => [])).toEqual([]),
  180_000,
);
