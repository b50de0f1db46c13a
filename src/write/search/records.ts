import type { Block } from '../../model/document.ts';
import type { Correction, Notebook, PublishedNote, SessionRef } from '../../model/notebook.ts';
import { OUTCOME_NAMES } from '../../model/outcome.ts';
import type { HitNotice, SearchRecord, SearchSection } from '../../model/search.ts';
import type { NotePath } from '../../model/url.ts';
import { flagRetracted } from '../../text/retracted.ts';

const MOST_NOTICES = 8;

const distinct = (texts: (string | undefined)[]): string[] => [...new Set(texts.filter((text) => text !== undefined))];

function textOf(block: Block, note: PublishedNote): string {
  if (block.kind !== 'table')
    return note.retracted.length === 0 || block.kind === 'code'
      ? block.text
      : flagRetracted(block.text, note, block.line, block.line + block.text.split('\n').length - 1);
  return [{ line: 0, cells: block.header }, ...block.rows]
    .map(({ line, cells }) => flagRetracted(cells.map(({ text }) => text).join(' | '), note, line, line))
    .join(' · ');
}

function sectionsOf(note: PublishedNote): SearchSection[] {
  const { summary, tags = [], results = [], commit } = note.declared;
  const figures = results.map(({ track, before, value }) => `${track}: ${before ? `${before} → ` : ''}${value}`);
  let section = { anchor: null as string | null, heading: '', parts: distinct([summary, ...figures]) };
  const sections = [section];
  for (const block of note.document.blocks) {
    if (block.kind !== 'heading') section.parts.push(textOf(block, note));
    else if (block.line !== note.title.line)
      sections.push((section = { anchor: block.anchor, heading: block.text, parts: [] }));
  }
  sections[0]?.parts.push(...distinct([...tags, commit, note.path]));
  return sections.map(({ anchor, heading, parts }) => ({ anchor, heading, text: parts.join(' · ') }));
}

const nameOf = ({ label, title }: SessionRef): string => label ?? title;

function noticeOf({ kind, source, by, values, why, quote }: Correction): HitNotice {
  if (source === 'quoted' && quote) {
    return [
      values.length > 0 ? `${values.join(' and ')} retracted in` : `Cited as ${kind} in`,
      nameOf(quote.from),
      quote.from.url,
      quote.text,
      true,
    ];
  }
  const lead = kind === 'corrected' ? 'Corrected' : 'Superseded';
  const withdrawn = values.length > 0 ? `${values.join(' and ')} withdrawn.` : undefined;
  const text = distinct([withdrawn, why ?? undefined]).join(' ');
  return by ? [`${lead} by`, nameOf(by), by.url, text, false] : [lead, '', '', text, false];
}

function topicsByNote({ topics }: Notebook): Map<NotePath, string[]> {
  const found = new Map<NotePath, string[]>();
  for (const { name, sessions } of topics) {
    for (const { path } of sessions.flatMap((entry) => [entry, ...entry.companions])) {
      found.set(path, [...(found.get(path) ?? []), name]);
    }
  }
  return found;
}

function recordOf(note: PublishedNote, topics: string[]): SearchRecord {
  const machine = distinct([note, ...note.sessions].flatMap(({ machines }) => machines.map(({ value }) => value)));
  const outcome = distinct(note.sessions.map((session) => OUTCOME_NAMES[session.outcome?.value ?? 'unknown']));
  const title = note.title.value;
  const label = note.label && !title.includes(note.label.value) ? note.label.value : undefined;
  const shown = [label, note.date?.value, ...machine, note.outcome ? OUTCOME_NAMES[note.outcome.value] : undefined];
  return {
    url: note.url,
    name: distinct([label, title]).join(' '),
    details: [title, distinct(shown), note.corrections.slice(0, MOST_NOTICES).map(noticeOf)],
    filters: { machine, outcome, topic: distinct(topics) },
    sections: sectionsOf(note),
  };
}

/** Made from the notes' text and not from their pages, so that indexing need not wait for rendering. */
export function searchRecords(notebook: Notebook): SearchRecord[] {
  const topics = topicsByNote(notebook);
  return [...notebook.notes.values()].map((note) => recordOf(note, topics.get(note.path) ?? []));
}
