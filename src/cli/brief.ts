import { loadAnswers } from '../pipeline/answers.ts';
import { openCache } from '../pipeline/cache/open.ts';
import { notebookCommand, notesFolder } from './command.ts';
import { displayPath, printable } from './terminal.ts';

/** In bytes. A longer path would not leave the brief within its size. */
const LONGEST_FOLDER = 140;

export const command = notebookCommand('brief', 'print where the work stands, and what not to retry')
  .option('--cache <DIR>', 'where to keep the cache (default: your cache folder)')
  .option('--no-cache', 'neither read nor write a cache')
  .action(async (given: string | undefined, { config, cache }: { config?: string; cache?: string | false }) => {
    const dir = notesFolder(given);
    const { brief } = await loadAnswers({ dir, config, cache: openCache(dir, cache) }, printable);
    const shown = printable(displayPath(dir));
    const folder =
      shown === '.'
        ? 'the current folder'
        : Buffer.byteLength(shown) > LONGEST_FOLDER
          ? 'the notes folder'
          : `${shown}/`;
    const head = `Paths are relative to ${folder}. Before you try an idea or quote a figure, run \`cyclebook find WORDS\`.`;
    process.stdout.write(`# Where the work stands\n\n${head}\n\n${brief}\n`);
  });
