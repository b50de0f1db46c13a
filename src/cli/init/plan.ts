import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '../../model/diagnostic.ts';
import { wouldOverwrite } from '../../model/messages/publish.ts';
import { displayPath } from '../terminal.ts';

export interface InitFlags {
  ci: 'github' | 'gitlab' | 'hook';
  package?: string;
  branch?: string;
  site?: string;
  out?: string;
}

export interface NewFile {
  /** Absolute. */
  path: string;
  content: string | Uint8Array;
  executable?: boolean;
}

/** What `init` is going to write, and what is then left to do by hand. */
export interface Plan {
  /** Which folder will be published, and how much that is. */
  scope: string;
  files: NewFile[];
  steps: string[];
  warnings: string[];
}

/** A symlink counts even when it leads nowhere. */
export const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

export function requireFree(path: string): void {
  if (isTaken(path)) throw new UserError(wouldOverwrite(displayPath(path)));
}

/** All or nothing. A file that is already there with the same bytes, such as a shared tarball, is left alone. */
export function writeNewFiles(files: NewFile[]): NewFile[] {
  const fresh = files.filter(({ path, content }) => !isTaken(path) || !readFileSync(path).equals(Buffer.from(content)));
  for (const { path } of fresh) requireFree(path);
  for (const { path, content, executable } of fresh) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { flag: 'wx', mode: executable ? 0o777 : 0o666 });
  }
  return fresh;
}
