/** The cases that Cyclebook is measured in, each through the compiled CLI. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { assignNoteUrls } from '../src/model/url.ts';
import { measure, plainEnv, type Run } from './measure.ts';
import { notesIn } from './notes.ts';

const BIN = fileURLToPath(new URL('../lib/cyclebook.js', import.meta.url));
const PAUSE_BETWEEN_SAVES_MS = 2500;

export interface Subject {
  out: string;
  /** With an empty cache and no output folder. */
  cold(flags?: string[]): Promise<Run>;
  /** With the cache and the output of the last build. */
  again(flags?: string[]): Promise<Run>;
  /** A command that answers from the notes, with the cache of the last build. */
  ask(args: string[]): Promise<Run>;
  /** Adds a sentence and a table to one note, and gives a word that only the new page has. */
  edit(): string;
  /** Seconds from each save until the dev server has served the new page. */
  saves(count: number): Promise<number[]>;
}

export function cyclebook(notes: string, scratch: string): Subject {
  const out = join(scratch, 'site');
  const cache = join(scratch, 'cache');
  const paths = notesIn(notes);
  const path = paths[Math.floor(paths.length / 2)] ?? '';
  const original = readFileSync(join(notes, path), 'utf8');
  let edits = 0;

  const subject: Subject = {
    out,
    again: (flags = []) =>
      measure([BIN, 'build', notes, '--out', out, '--cache', cache, ...flags], notes, { NODE_DEBUG: 'cyclebook' }),
    ask: (args) => measure([BIN, ...args, ...(args[0] === 'find' ? ['--dir'] : []), notes, '--cache', cache], notes),
    cold(flags) {
      for (const folder of [out, cache]) rmSync(folder, { recursive: true, force: true });
      return subject.again(flags);
    },
    edit() {
      const word = `revision${(edits += 1)}x`;
      const table = `| Kernel | Before | After |\n|---|--:|--:|\n| gemm | 9,000 cycles | ${8000 - edits} cycles |\n| conv | 7,000 cycles | 6,500 cycles |`;
      writeFileSync(join(notes, path), `${original}\n\nThis is ${word}.\n\n${table}\n`);
      return word;
    },
    saves: (count) => timeSaves(notes, assignNoteUrls([path]).get(path) ?? '', subject.edit, count),
  };
  return subject;
}

async function timeSaves(notes: string, page: string, edit: () => string, count: number): Promise<number[]> {
  const server = spawn(process.execPath, [BIN, 'dev', notes, '--port', '0'], {
    env: plainEnv(),
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const [greeting] = (await once(server.stdout, 'data')) as [Buffer];
    const url = `${/http:\S+/.exec(greeting.toString())?.[0]}${page}`;
    const served = async (): Promise<string> => (await fetch(url)).text();
    await served();

    const seconds: number[] = [];
    while (seconds.length < count) {
      await setTimeout(PAUSE_BETWEEN_SAVES_MS);
      const saved = performance.now();
      const word = edit();
      while (!(await served()).includes(word)) {
        if (performance.now() - saved > 60_000) throw new Error('The dev server never showed the edit');
        await setTimeout(10);
      }
      seconds.push((performance.now() - saved) / 1000);
    }
    return seconds;
  } finally {
    server.kill();
  }
}

/** Seconds that the main thread spent in each step, from the build's debug lines. */
export function stepsOf(stderr: string): Map<string, number> {
  return new Map(
    [...stderr.matchAll(/^CYCLEBOOK \d+: (\w+) (\d+) ms$/gm)].map(([, step = '', ms]) => [step, Number(ms) / 1000]),
  );
}
