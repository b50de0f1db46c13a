import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Command, Option } from 'commander';
import { addTo } from '../src/model/group.ts';
import { cyclebook } from './cyclebook.ts';
import { generate } from './generate.ts';
import { bytesIn, filesIn, type Run } from './measure.ts';
import { commit, copyNotes, multiply, notesIn } from './notes.ts';
import { eleventy, PEERS, starlight } from './peers.ts';
import { megabytes, peakOf, printCases, printSteps, ratio, seconds, timeOf, type Sample } from './report.ts';

const GENERATED_NOTES = 900;
const WITH_CARDS = ['--site', 'https://example.com/'];
const OPTIONAL = ['starlight', 'published', 'answers', 'dev', 'tenfold'] as const;
const [COLD, EDITED] = ['Cold', 'After one edit'];

const program = new Command('npm run bench --')
  .argument('[DIR]', `the notes (default: ${GENERATED_NOTES} generated ones)`)
  .option('--runs <N>', 'runs of each case', Number, 3)
  .addOption(new Option('--skip <CASES...>', 'cases to leave out').choices(OPTIONAL))
  .option('--peers <DIR>', 'where the other tools are installed, and kept', PEERS)
  .parse();
const options = program.opts<{ runs: number; skip?: string[]; peers: string }>();
const wanted = (name: (typeof OPTIONAL)[number]): boolean => !options.skip?.includes(name);
const given = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

const scratch = mkdtempSync(join(tmpdir(), 'cyclebook-bench-'));
try {
  const notes = prepareNotes(program.args[0]);
  const cold = await compare(notes);
  if (wanted('tenfold')) await measureTenfold(notes, cold);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function prepareNotes(dir: string | undefined): string {
  const notes = join(scratch, 'notes');
  if (dir) copyNotes(given(dir), notes);
  else generate(notes, GENERATED_NOTES);
  commit(notes);
  const paths = notesIn(notes);
  console.log(`${paths.length} notes, ${megabytes(bytesIn(notes, paths))}. Medians of ${options.runs}.`);
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}.`);
  return notes;
}

/** The tools take turns, so that a slow minute of the machine falls on them all. Gives our cold time. */
async function compare(notes: string): Promise<number> {
  const floor = eleventy(notes, given(options.peers));
  const full = wanted('starlight') ? starlight(notes, given(options.peers)) : null;
  const ours = cyclebook(notes, scratch);
  const cases = new Map<string, Sample[]>();
  const samples = (name: string): Sample[] => cases.get(name) ?? [];

  async function record(name: string, running: Promise<Run>, out?: string): Promise<void> {
    const run = await running;
    console.error(`${name}: ${seconds(run.seconds)}`);
    addTo(cases, name, { ...run, outputBytes: out ? bytesIn(out) : NaN });
  }

  for (let round = 1; round <= options.runs; round += 1) {
    if (full) await record(full.name, full.cold(), full.out);
    await record(floor.name, floor.cold(), floor.out);
    if (wanted('published')) {
      await record('Cold, with `--site` and cards', ours.cold(WITH_CARDS), ours.out);
      ours.edit();
      await record('After one edit, with cards', ours.again(WITH_CARDS));
    }
    await record(COLD, ours.cold(), ours.out);
    ours.edit();
    await record(EDITED, ours.again());
    await record('Nothing changed', ours.again());
    if (wanted('answers')) {
      await ours.ask(['brief']);
      await record('`brief`, from the cache', ours.ask(['brief']));
      await record('`find`, from the cache', ours.ask(['find', 'kernel']));
    }
    // Every ratio rests on this time, so it is taken twice.
    await record(floor.name, floor.cold(), floor.out);
  }
  if (wanted('dev'))
    for (const time of await ours.saves(5)) addTo(cases, '`dev`, from a save to the page', { seconds: time });

  console.log(`Cyclebook: ${samples(COLD)[0]?.stdout?.split(' in ')[0]}.`);
  // A peer can leave notes out and still succeed, which would flatter it.
  for (const { name, out } of full ? [full, floor] : [floor])
    console.log(`${name}: ${filesIn(out).filter((path) => path.endsWith('.html')).length} pages.`);
  console.log();
  printCases(cases, timeOf(samples(floor.name)));
  if (full) {
    const [time, peak] = [timeOf, peakOf].map((of) => ratio(of(samples(COLD)) / of(samples(full.name))));
    console.log(`\nCold, against Starlight: ${time} its time, ${peak} its peak memory.`);
  }
  console.log();
  printSteps({ [COLD]: samples(COLD), [EDITED]: samples(EDITED) });
  return timeOf(samples(COLD));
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
    `\nTen times the notes, one run: ${seconds(run.seconds)} (${ratio(run.seconds / once)} the cold build), peak ${megabytes(run.peakBytes)}.`,
  );
  console.log(`Largest index page: ${largest?.path}, ${Math.round((largest?.bytes ?? 0) / 1000)} KB gzipped.`);
}
