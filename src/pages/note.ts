import type { DrawnChart } from '../model/chart.ts';
import type { HeadingBlock } from '../model/document.ts';
import type { ChartChoice } from '../model/explanation.ts';
import { forgeFileUrl } from '../model/forge.ts';
import { groupBy } from '../model/group.ts';
import { clip } from '../text/markdown.ts';
import { flagRetracted } from '../text/retracted.ts';
import type { Notebook, PublishedNote, SessionRef } from '../model/notebook.ts';
import type { Exhibit, NoteView } from '../model/page.ts';
import { pointerFor } from '../model/pointer.ts';
import { pageOf, withFragment } from '../model/url.ts';
import type { PageContent } from './content.ts';
import { chartView } from './charts.ts';
import { copiesOf } from './copies.ts';
import { flagsAt, flagsOf, urlOfLine, withQuoteLinked } from './corrections.ts';
import { explainTable } from './explanation.ts';
import { factLine, provenance } from './facts.ts';
import { lookupOf } from './lookup.ts';
import type { Draft } from './page.ts';
import { headlineView } from './results.ts';
import { MOST_COMPANIONS, sessionRef } from './sessions.ts';

const MOST_BACKLINKS = 100;
const MOST_EXPLAINED = 12;

/** Past this many headings, the contents show the top level alone. */
const LONG_CONTENTS = 40;

export const notePage = (notebook: Notebook, note: PublishedNote): Draft => ({
  url: note.url,
  load: async (content) => ({
    title: note.title.value,
    description: note.summary && clip(note.summary.value, 300),
    view: await noteView(notebook, note, content),
  }),
});

async function noteView(notebook: Notebook, note: PublishedNote, content: PageContent): Promise<NoteView> {
  const body = await content.body(note);
  const charts = await content.charts(note);
  const choices = content.choices(note);
  const chartsByTable = groupBy(charts, ({ table }) => table);
  const share = (anchor: string | null): string => content.snippet(note, anchor, charts);
  const headings = note.document.blocks.filter((block) => block.kind === 'heading').filter(({ quoted }) => !quoted);
  const { forge } = notebook;
  return {
    kind: 'note',
    path: note.path,
    language: note.language,
    isDocument: note.kind.value === 'document',
    draft: note.declared.draft ?? false,
    summary: note.declared.summary ?? null,
    head: { ...factLine(notebook, note), anchor: null, snippet: share(null) },
    sessions: (note.sessions.length > 1 ? note.sessions : []).map((session) => ({
      ...factLine(notebook, session),
      anchor: session.anchor,
      snippet: share(session.anchor),
    })),
    companions: companionsOf(notebook, note),
    topics: [...(lookupOf(notebook).topics.get(note.path) ?? [])],
    facts: provenance(notebook, note),
    otherFrontmatter: note.document.otherFrontmatter,
    corrections: note.corrections.map((correction) => withQuoteLinked(notebook, correction)),
    flags: flagsOf(note.corrections),
    results: resultsOf(notebook, note),
    contents: contentsOf(headings.filter(({ text }, index) => index > 0 || text.trim() !== note.title.value)),
    parts: body.parts.map(({ html, table }) => ({
      html,
      exhibit:
        table === null ? null : exhibit(notebook, note, table, chartsByTable.get(table) ?? [], choices[table], share),
    })),
    forge: forge && { source: forgeFileUrl(forge, note.path), history: forgeFileUrl(forge, note.path, 'commits') },
    backlinks: note.backlinks.slice(0, MOST_BACKLINKS).map((link) => ({
      ...link,
      url: urlOfLine(notebook, link.from, link.line),
      sentence: clip(flagSentence(link.sentence, notebook.notes.get(link.from.path) ?? note, link.line), 400),
    })),
    moreBacklinks: Math.max(0, note.backlinks.length - MOST_BACKLINKS),
    previous: note.previous,
    next: note.next,
  };
}

/** A sentence may run over a few lines on each side of the one that is known. */
const flagSentence = (text: string, note: PublishedNote, line: number): string =>
  flagRetracted(text, note, line - 4, line + 4);

function exhibit(
  notebook: Notebook,
  note: PublishedNote,
  index: number,
  charts: DrawnChart[],
  choice: ChartChoice | undefined,
  share: (anchor: string) => string,
): Exhibit | null {
  const table = note.tables[index];
  if (!table) return null;
  const corrections = flagsAt(note, table.line);
  const noun = /output-[\d-]+$/.test(table.anchor)
    ? 'Output'
    : /data-[\d-]+$/.test(table.anchor)
      ? 'Data file'
      : 'Table';
  const timeline = timelineOf(notebook, note, index);
  const hasFigures =
    table.observations.length > 0 || table.rows.some(({ cells }) => cells.slice(1).some((text) => /^\W?\d/.test(text)));
  return {
    anchor: table.anchor,
    name: `${noun} ${table.ordinal}${table.heading ? ` of ${clip(table.heading.text, 80)}` : ''}`,
    charts: charts.map((chart) => chartView(chart, share(chart.anchor), corrections)),
    timeline,
    snippet: share(table.anchor),
    pointer: pointerFor(note, index),
    doubt: table.doubt,
    copies: copiesOf(note, index),
    explanation:
      choice?.why && hasFigures && timeline.length === 0 ? explainTable(table, [], choice, MOST_EXPLAINED) : [],
    corrections,
  };
}

/** A hand-written index is not kept up, so each of its entries shows what has been corrected since. */
function timelineOf(notebook: Notebook, note: PublishedNote, table: number): Exhibit['timeline'] {
  const { sessions } = lookupOf(notebook);
  const entries = note.timelines.find((timeline) => timeline.table === table)?.entries ?? [];
  return entries.map((entry) => {
    const session = entry.url === null ? undefined : (sessions.get(entry.url) ?? sessions.get(pageOf(entry.url)));
    return { ...entry, corrections: flagsOf(session?.corrections ?? []) };
  });
}

function companionsOf(notebook: Notebook, note: PublishedNote): SessionRef[] {
  const entry = lookupOf(notebook).sessions.get(note.url);
  const notes = entry ? [entry, ...entry.companions] : [];
  return notes
    .filter(({ path }) => path !== note.path)
    .slice(0, MOST_COMPANIONS)
    .map(sessionRef);
}

/** A declared result leads to its track, and any other to where it is written. */
function resultsOf(notebook: Notebook, note: PublishedNote): NoteView['results'] {
  const { tracks } = lookupOf(notebook);
  // The sessions of a journal each have their own, in the index.
  const shown = note.results.filter(({ track }) => track !== null || note.sessions.length === 1);
  return shown.map((result) => {
    const { track, cell, line, sentence = -1 } = result;
    const table = note.tables[cell?.table ?? -1];
    const written = table
      ? withFragment(note.url, table.anchor)
      : urlOfLine(notebook, { ...note, label: null, title: '', date: null }, line);
    const quote = line === note.title.line ? undefined : note.prose.observations[sentence]?.source.text;
    return {
      ...headlineView(result),
      url: track === null ? (written === note.url ? null : written) : (tracks.get(track) ?? null),
      sentence: quote ? flagSentence(quote, note, line) : null,
    };
  });
}

/** The two highest levels that the note uses. */
function contentsOf(headings: HeadingBlock[]): NoteView['contents'] {
  const depths = [...new Set(headings.map(({ depth }) => depth))].toSorted();
  const entries = headings
    .map(({ text, anchor, depth }) => ({ text: clip(text, 90), anchor, level: depths.indexOf(depth) }))
    .filter(({ text, anchor, level }) => text && anchor && level < 2);
  const top = entries.filter(({ level }) => level === 0);
  return entries.length > LONG_CONTENTS && top.length > 2 ? top : entries;
}
