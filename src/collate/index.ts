import type { Diagnostic } from '../model/diagnostic.ts';
import type { Document } from '../model/document.ts';
import type { Note } from '../model/note.ts';
import type { Notebook, PublishedNote } from '../model/notebook.ts';
import { compareText } from '../text/order.ts';
import type { Config } from '../model/schema/config.ts';
import type { FileLookup, Repository } from '../model/source.ts';
import { assignNoteUrls, folderUrl } from '../model/url.ts';
import { checkConfig } from './config.ts';
import { findCopies } from './copies.ts';
import { applyCorrections } from './corrections/index.ts';
import { findBorrowing } from './data-files.ts';
import { registerDecisions } from './decisions.ts';
import { byMachine, byOutcome, shortLinksOf } from './groups.ts';
import { judgeNote } from './judge/index.ts';
import { resolveLinks } from './links/index.ts';
import { machineNames, renameMachines } from './machines.ts';
import { indexMetrics } from './metrics.ts';
import { settleOutcomes } from './outcomes.ts';
import { findRedirects } from './redirects.ts';
import { addBacklinks, citationsOf, referencesOf, timelinesOf, type Citation } from './references.ts';
import { joinCompanions } from './sessions/companions.ts';
import { Directory } from './sessions/directory.ts';
import { entriesOf } from './sessions/entries.ts';
import { lendAmongCompanions, lendFromGit, lendFromIndexes, settleDate } from './sessions/lend.ts';
import { inOrder } from './sessions/order.ts';
import { place, refOf } from './sessions/sitting.ts';
import { byTopic } from './topics.ts';
import { buildTracks } from './tracks/index.ts';

export interface CollateInput {
  notes: { note: Note; document: Document }[];
  config: Config;
  repository: Repository;
  files: FileLookup;
  /** The folder's name, which is the title when the config gives none. */
  name: string;
}

/** In order of path. */
function placeNotes(notes: CollateInput['notes']): PublishedNote[] {
  const sorted = notes.toSorted((a, b) => compareText(a.note.path, b.note.path));
  const urls = assignNoteUrls(sorted.map(({ note }) => note.path));
  return sorted.map(({ note, document }) => place(note, document, urls.get(note.path) ?? ''));
}

/** What the author wrote anywhere comes before git. */
function completeFacts(notes: PublishedNote[], directory: Directory, repository: Repository): Diagnostic[] {
  lendFromIndexes(notes, directory);
  joinCompanions(directory);
  lendAmongCompanions(directory.sittings);
  const diagnostics = lendFromGit(notes, repository);
  notes.forEach(settleDate);
  return diagnostics;
}

/** Gives the citations, those of the newest note first. */
function crossReference(oldestFirst: PublishedNote[], directory: Directory): Citation[] {
  const sessions = oldestFirst.filter(({ kind }) => kind.value === 'session');
  sessions.forEach((note, index) => {
    const [previous, next] = [sessions[index - 1], sessions[index + 1]];
    note.previous = previous ? refOf({ note: previous }) : null;
    note.next = next ? refOf({ note: next }) : null;
  });
  const citations = oldestFirst.map((note) => {
    const own = citationsOf(note, directory);
    note.references = referencesOf(own);
    return own;
  });
  const newestFirst = citations.toReversed().flat();
  addBacklinks(newestFirst);
  return newestFirst;
}

/** Reads the notes together. It works on copies, so that its input can come from a cache and go back there. */
export function collate(input: CollateInput): { notebook: Notebook; diagnostics: Diagnostic[] } {
  const { config, repository, files } = input;
  const { forge } = repository;
  const notes = placeNotes(input.notes);
  const redirected = findRedirects(notes, config, repository);
  const linked = resolveLinks({ notes, files, forge, redirects: redirected.redirects });
  for (const note of notes) note.links = linked.links.get(note.path) ?? {};

  const directory = new Directory(notes, forge?.prefix ?? null);
  const undated = completeFacts(notes, directory, repository);
  const names = machineNames(notes, config);
  for (const note of notes) {
    renameMachines(note, names, config);
    note.timelines = timelinesOf(note, directory, names);
  }

  const ordered = inOrder(directory.sittings, repository);
  const oldestFirst = [...new Set(ordered.map(({ note }) => note))];
  const citations = crossReference(oldestFirst, directory);
  const corrected = applyCorrections({ notes, ordered, citations, directory, config });
  findCopies(ordered);
  const isBorrowed = findBorrowing(oldestFirst);
  for (const note of notes) {
    note.results = note.results.filter(({ cell, track }) => !cell || track !== null || !isBorrowed(note, cell.table));
    judgeNote(note, config);
  }
  settleOutcomes(notes, directory, isBorrowed);
  const tracked = buildTracks(
    oldestFirst,
    config,
    ordered.map(({ session }) => session),
  );
  const entries = entriesOf(ordered, notes, directory);
  const sessions = [...entries.values()];

  const notebook: Notebook = {
    title: config.title ?? input.name,
    site: config.site ?? null,
    forge,
    notes: new Map(notes.map((note) => [note.path, note])),
    sessions,
    machines: byMachine(sessions, names, config),
    topics: byTopic(notes, entries, directory, config),
    outcomes: byOutcome(sessions),
    metrics: indexMetrics(oldestFirst, isBorrowed),
    tracks: tracked.tracks,
    corrections: corrected.corrections,
    decisions: registerDecisions(oldestFirst, names),
    shortLinks: shortLinksOf(sessions),
    // The top folder has a page of its own, which lists the notes.
    redirects: redirected.redirects.filter(({ from }) => from !== folderUrl('')),
    assets: linked.assets,
  };
  const unused = checkConfig(config, [...notebook.notes.keys()], files);
  const diagnostics = [redirected, linked, corrected, tracked].flatMap((step) => step.diagnostics);
  return { notebook, diagnostics: [...unused, ...undated, ...diagnostics] };
}
