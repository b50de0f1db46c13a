import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Command } from 'commander';
import { cyclebook, type Subject } from './cyclebook.ts';
import { generate } from './generate.ts';
import { bytesIn, filesIn } from './measure.ts';
import { commit, copyNotes, multiply, notesIn } from './notes.ts';
import { eleventy, starlight } from './peers.ts';
import { megabytes, printComparison, printSteps, ratio, seconds, timeOf, type Comparison } from './report.ts';

const GENERATED_NOTES = 900;
const WITH_CARDS = ['--site', 'https://example.com/'];

const program = new Command('npm run bench --')
  .argument('[DIR]', `the notes (default: ${GENERATED_NOTES} generated ones)`)
  .option('--runs <N>', 'runs of each case', Number, 3)
  .option('--cards', 'also measure the cost of social cards')
  .option('--tenfold', 'also build ten times the notes')
  .parse();
const options = program.opts<{ runs: number; cards?: boolean; tenfold?: boolean }>();

const scratch = mkdtempSync(join(tmpdir(), 'cyclebook-bench-'));
try {
  const notes = prepareNotes(program.args[0]);
  const ours = cyclebook(notes, scratch);
  const cold = await compare(notes, ours);
  if (options.cards) await measureCards(ours, cold);
  if (options.tenfold) await measureTenfold(notes, cold);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function prepareNotes(dir: string | undefined): string {
  const notes = join(scratch, 'notes');
  if (dir) copyNotes(resolve(process.env.INIT_CWD ?? '.', dir), notes);
  else generate(notes, GENERATED_NOTES);
  commit(notes);
  const paths = notesIn(notes);
  console.log(`${paths.length} notes, ${megabytes(bytesIn(notes, paths))}. Medians of ${options.runs}.`);
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}.`);
  return notes;
}

/** The tools take turns, so that a slow minute of the machine falls on them all. Gives our cold time. */
async function compare(notes: string, ours: Subject): Promise<number> {
  const peers = { starlight: starlight(notes), eleventy: eleventy(notes) };
  const runs: Comparison['runs'] = {
    starlight: [],
    eleventy: [],
    cold: [],
    unchanged: [],
    edited: [],
  };
  for (let round = 1; round <= options.runs; round += 1) {
    console.error(`Round ${round} of ${options.runs}`);
    runs.starlight.push(await peers.starlight.cold());
    runs.eleventy.push(await peers.eleventy.cold());
    runs.cold.push(await ours.cold());
    runs.unchanged.push(await ours.again());
    ours.edit();
    runs.edited.push(await ours.again());
  }
  const saves = await ours.saves(Math.max(5, options.runs));

  console.log(`Cyclebook: ${runs.cold[0]?.stdout.split(' in ')[0]}.\n`);
  printComparison({ runs, saves, peers, out: ours.out });
  printSteps({ Cold: runs.cold, 'One edit': runs.edited });
  return timeOf(runs.cold);
}

async function measureCards(ours: Subject, withoutCards: number): Promise<void> {
  const cold = await ours.cold(WITH_CARDS);
  ours.edit();
  const cached = await ours.again(WITH_CARDS);
  console.log(
    `\nWith social cards, one run: cold ${seconds(cold.seconds)} (${seconds(cold.seconds - withoutCards)} more),`,
  );
  console.log(`and ${seconds(cached.seconds)} after one edit, with the other cards cached.`);
}

async function measureTenfold(notes: string, once: number): Promise<void> {
  const folder = join(scratch, 'tenfold');
  multiply(notes, join(folder, 'notes'), 10);
  commit(join(folder, 'notes'));
  const ours = cyclebook(join(folder, 'notes'), folder);
  const run = await ours.cold();
  const [largest] = filesIn(ours.out)
    .filter((path) => path.endsWith('.html') && !path.startsWith('notes/'))
    .map((path) => ({ path, bytes: gzipSync(readFileSync(join(ours.out, path))).length }))
    .toSorted((a, b) => b.bytes - a.bytes);
  console.log(
    `\nTen times the notes, one run: ${seconds(run.seconds)} (${ratio(run.seconds / once)}), peak ${megabytes(run.peakBytes)}.`,
  );
  console.log(`Largest index page: ${largest?.path}, ${Math.round((largest?.bytes ?? 0) / 1000)} KB gzipped.`);
}
