import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UserError } from '../../model/diagnostic.ts';
import { gitSync } from '../../read/run-git.ts';
import { bareGit } from './repository.ts';

/** A working tree of `commit` with all its history. It borrows the repository's objects, and runs no hook or filter. */
export function checkOut(repository: string, commit: string, within: string): string {
  // A notebook with no title takes its folder's name.
  const tree = join(within, basename(repository).replace(/(?<=.)\.git$|^\.git$/, '') || 'notes');
  rmSync(tree, { recursive: true, force: true });
  mkdirSync(tree, { recursive: true });
  const run = (...args: string[]): void => {
    if (gitSync(tree, args) === null) throw new UserError(`\`git ${args[0]}\` failed in ${tree}.`);
  };

  const format = bareGit(repository, ['rev-parse', '--show-object-format'])?.trim() ?? 'sha1';
  run('init', '--template=', `--object-format=${format}`);
  mkdirSync(join(tree, '.git/info'));
  // A pushed .gitattributes could otherwise choose a filter program from the server's git config.
  writeFileSync(join(tree, '.git/info/attributes'), '* -filter\n');
  writeFileSync(join(tree, '.git/objects/info/alternates'), `${join(repository, 'objects')}\n`);
  run('checkout', '--detach', commit);
  return tree;
}
