/** Copies of the notes for each tool. The originals are only read. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { filesIn } from './measure.ts';

const isContent = (path: string): boolean => !/(?:^|[\\/])(?:\.|node_modules[\\/])/.test(path);

export const notesIn = (folder: string): string[] =>
  filesIn(folder).filter((path) => path.endsWith('.md') && isContent(path));

export function write(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

export function copyNotes(from: string, to: string, change = (text: string, _path: string): string => text): void {
  for (const path of filesIn(from).filter(isContent)) {
    const bytes = readFileSync(join(from, path));
    write(join(to, path), path.endsWith('.md') ? change(bytes.toString(), path) : bytes);
  }
}

/** Real notebooks live in git, and reading its history is part of a build. */
export function commit(folder: string): void {
  const git = (...args: string[]): Buffer =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0', ...args], {
      cwd: folder,
    });
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '--no-gpg-sign', '--message', 'Add the notes');
}

/** The peers stop at frontmatter that is not theirs, at a missing title, and at a missing image. */
export function copyForPeer(from: string, to: string): void {
  copyNotes(from, to, (text, path) => {
    const body = text
      .replace(/^---\r?\n[\s\S]*?\n---\r?\n/, '')
      .replace(/!(\[[^\]\n]*\]\(([^)\s]+)[^)\n]*\))/g, (image, link: string, target: string) =>
        /^https?:/.test(target) || existsSync(join(from, dirname(path), target)) ? image : link,
      );
    return `---\ntitle: ${JSON.stringify(/^# (.+)/m.exec(body)?.[1] ?? basename(path))}\n---\n${body}`;
  });
}

/** Each copy's decimals and long numbers end in other digits, so that no chart can be reused between copies. */
export function multiply(from: string, to: string, copies: number): void {
  for (let copy = 0; copy < copies; copy += 1) {
    const shift = (row: string): string =>
      row.replace(/(?<=\d[.,]\d*|\d{4})\d(?![\d.,])/g, (digit) => String((Number(digit) + copy) % 10));
    copyNotes(from, join(to, `copy-${copy}`), (text) => text.replace(/^\|.*/gm, shift));
  }
}
