/** Links, backticked paths and bare labels that name a session. */
import type { Mention } from '../model/note.ts';
import type { PublishedNote } from '../model/notebook.ts';
import type { SiteUrl } from '../model/url.ts';
import type { Directory, Found } from './sessions/directory.ts';
import { sittingsOfRow } from './sessions/lend.ts';
import { leadOf, refOf, type Sitting } from './sessions/sitting.ts';
import type { MachineNames } from './machines.ts';

export interface Citation extends Found {
  mention: Mention;
  from: Sitting;
}

/** A note's mentions of other sessions. Its own label, wherever it stands, names no other. */
export function citationsOf(note: PublishedNote, directory: Directory): Citation[] {
  const citations: Citation[] = [];
  for (const mention of note.mentions) {
    const found = directory.resolve(mention, note);
    const from = found && directory.at(note, mention.line);
    if (!found || !from) continue;
    const { sitting, url } = found;
    const isOwn = mention.kind === 'label' ? leadOf(from) === sitting : sitting.note === note;
    if (!isOwn) citations.push({ sitting, url, mention, from });
  }
  return citations;
}

/** A label of one of the note's own sessions stays text, since its own heading would be linked too. */
export function referencesOf(citations: Citation[]): Record<string, SiteUrl> {
  const references = new Map<string, SiteUrl>();
  for (const { mention, from, sitting, url } of citations) {
    const isOwn = sitting.records.some(({ note }) => note === from.note);
    if (mention.kind === 'path' || (mention.kind === 'label' && !isOwn)) references.set(mention.target, url);
  }
  return Object.fromEntries(references);
}

/** A label cites every record of its session. A path or a link cites one note. */
const citedBy = ({ mention, sitting }: Citation): Sitting[] => (mention.kind === 'label' ? sitting.records : [sitting]);

/** One from each citing session, with its most telling sentence. `citations` are in the order to show. */
export function addBacklinks(citations: Citation[]): void {
  const chosen = new Map<PublishedNote, Map<Sitting, Mention>>();
  for (const citation of citations) {
    for (const { note } of citedBy(citation)) {
      if (note === citation.from.note) continue;
      const ofNote = chosen.get(note) ?? new Map<Sitting, Mention>();
      chosen.set(note, ofNote);
      const known = ofNote.get(citation.from);
      if (!known || worth(citation.mention) > worth(known)) ofNote.set(citation.from, citation.mention);
    }
  }
  for (const [note, mentions] of chosen) {
    note.backlinks = [...mentions].map(([from, { line, sentence }]) => ({ from: refOf(from), line, sentence }));
  }
}

/** A claim says most, and a bare name least. */
const worth = ({ claim, sentence, target }: Mention): number =>
  claim ? 2 : Number(sentence.length > target.length + 30);

export function timelinesOf(
  note: PublishedNote,
  directory: Directory,
  names: MachineNames,
): PublishedNote['timelines'] {
  return note.indexes.map(({ table, rows }) => ({
    table,
    entries: rows.map((entry) => {
      const { row, label, date, machines, summary } = entry;
      const [linked] = sittingsOfRow(entry, note, directory);
      const url = (linked ?? directory.resolve({ kind: 'label', target: label }, note))?.url ?? null;
      const machine = machines.map((name) => names.get(name) ?? name).join(' + ') || null;
      return { row, label, date, machine, summary, url };
    }),
  }));
}
