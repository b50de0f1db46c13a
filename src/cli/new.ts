import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { UserError } from '../model/diagnostic.ts';
import { oneLine } from '../text/markdown.ts';
import { EMPTY_TITLE, noteExists, noteNotIncluded } from '../model/messages/review.ts';
import type { PublishedNote } from '../model/notebook.ts';
import type { Config } from '../model/schema/config.ts';
import { SPEED } from '../model/dataset.ts';
import type { NotePath } from '../model/url.ts';
import { linesOf } from '../parse/outputs/grid.ts';
import { readLines } from '../parse/outputs/read.ts';
import { readInputs } from '../pipeline/inputs.ts';
import { analyse } from '../pipeline/load.ts';
import { defaultConfig, readConfig } from '../read/config.ts';
import { NoNotes } from '../read/notes.ts';
import { gitSync } from '../read/run-git.ts';
import { selectionOf } from '../read/select.ts';
import { configOption, DIR_HELP, notesFolder } from './command.ts';
import { isTaken } from './init/plan.ts';
import { fileNames } from './new/file-name.ts';
import { commonest, nextLabel, recent, sessionNotes } from './new/habits.ts';
import { thisMachine } from './new/machine.ts';
import { readPiped } from './new/stdin.ts';
import { blankNote, type Blank } from './new/template.ts';
import { displayPath, printable, printableLines } from './terminal.ts';

const FIRST_LABEL = { series: 'S', number: '1' };

export const command = new Command('new')
  .description("start a note with today's date, the next label, the commit, this machine and a table to fill in")
  .argument('<TITLE>', 'what the session is about')
  .option('--dir <DIR>', DIR_HELP)
  .option('--stdin', 'put the piped output in the note, in place of the table')
  .addOption(configOption())
  .action(async (typed: string, flags: { dir?: string; config?: string; stdin?: true }) => {
    const title = oneLine(typed);
    if (!title) throw new UserError(EMPTY_TITLE);
    const dir = notesFolder(flags.dir);
    // The notebook is read only once the benchmark has ended, so as not to disturb it.
    const output = flags.stdin ? await readPiped(process.stdin) : null;
    try {
      await addNote(dir, flags.config, title, output);
    } catch (error) {
      // The run may have taken hours, and the pipe held its only copy.
      if (output) process.stderr.write(`${printableLines(output)}\n\n`);
      throw error;
    }
  });

async function addNote(
  dir: string,
  configFile: string | undefined,
  title: string,
  output: string | null,
): Promise<void> {
  const { notes, config } = await readAll(dir, configFile);
  const isAccelerated = readLines(linesOf(output ?? '', 1)).some(({ tool }) => tool.accelerated);
  const machine = thisMachine(config.machines, hostname(), isAccelerated ? '' : (cpus()[0]?.model ?? ''));
  const path = startNote(dir, notes, { title, output, machine });

  const { includes, excludes } = await selectionOf(config);
  if (excludes(path) || !includes(path)) process.stderr.write(`${printable(noteNotIncluded(path))}\n`);
  process.stdout.write(`${printable(displayPath(dir, path))}\n`);
}

function startNote(dir: string, notes: PublishedNote[], given: Pick<Blank, 'title' | 'output' | 'machine'>): NotePath {
  const neighbours = sessionNotes(
    notes.map((note) => ({ note, path: note.path, label: note.label?.value ?? null, date: note.date?.value ?? null })),
  );
  const labels = notes.flatMap((note) => [note, ...note.sessions].flatMap(({ label }) => label?.value ?? []));
  const label = neighbours.length > 0 || labels.length > 0 ? nextLabel(neighbours, labels) : FIRST_LABEL;
  const date = today();
  const paths = fileNames(neighbours, { title: given.title, date, label });
  const path = paths.find((one) => !isTaken(join(dir, one)));
  if (!path) throw new UserError(noteExists(displayPath(dir, paths.at(-1) ?? '')));

  const models = recent(neighbours).map(({ note }) => note);
  const text = blankNote({
    ...given,
    date,
    session: label && label.series + label.number,
    commit: gitSync(dir, ['rev-parse', '--short', 'HEAD'])?.trim() ?? null,
    unit: usualUnit(models),
  });
  writeWhole(join(dir, path), text);
  return path;
}

/** A full disk lets the file be made, and then refuses its text. */
function writeWhole(file: string, text: string): void {
  const folder = mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') rmSync(file, { force: true });
    if (folder && readdirSync(dirname(file)).length === 0) rmSync(folder, { recursive: true });
    throw error;
  }
}

/** Drafts count, since each has taken a label. The first note of a notebook needs no folder yet. */
async function readAll(dir: string, file: string | undefined): Promise<{ notes: PublishedNote[]; config: Config }> {
  if (!existsSync(dir)) return { notes: [], config: defaultConfig() };
  const { config } = await readConfig({ dir, file, cwd: process.cwd() });
  const inputs = await readInputs({ dir, config: file }).catch((error: unknown) =>
    error instanceof NoNotes ? null : Promise.reject(error),
  );
  const notes = inputs ? [...(await analyse(inputs, { drafts: true })).notebook.notes.values()] : [];
  return { notes, config };
}

/** In the author's own zone. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Each table has one vote. */
function usualUnit(notes: PublishedNote[]): string {
  const leading = notes.flatMap(({ tables }) =>
    tables.map(({ observations }) =>
      observations.find(({ metric, role }) => SPEED.includes(metric) && role === 'value'),
    ),
  );
  return commonest(leading.flatMap((value) => value?.unit ?? [])) ?? 'ms';
}
