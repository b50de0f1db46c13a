import { correctionsOfSession } from '../text/citation.ts';
import { sessionAt } from '../model/note.ts';
import type { Correction, Notebook, PublishedNote, SessionRef } from '../model/notebook.ts';
import type { CorrectionFlag } from '../model/page.ts';
import { withFragment, type SiteUrl } from '../model/url.ts';

const MOST_FLAGS = 3;

/** One flag for each correcting session, the declared ones first. */
export function flagsOf(corrections: Correction[]): CorrectionFlag[] {
  const flags = new Map<string, CorrectionFlag>();
  for (const wanted of ['declared', 'quoted'])
    for (const { kind, source, by } of corrections) {
      const key = by?.url ?? kind;
      if (source === wanted && !flags.has(key)) flags.set(key, { kind, source, by });
    }
  return [...flags.values()].slice(0, MOST_FLAGS);
}

/** The flags of the session that a line of a note belongs to. */
export function flagsAt(note: PublishedNote, line: number): CorrectionFlag[] {
  return flagsOf(correctionsOfSession(note, sessionAt(note, line)));
}

/** The section in which a session says something, since a line has no anchor. */
export function urlOfLine(notebook: Notebook, session: SessionRef, line: number): SiteUrl {
  const blocks = notebook.notes.get(session.path)?.document.blocks ?? [];
  const heading = blocks.findLast((block) => block.kind === 'heading' && block.line <= line);
  return heading?.kind === 'heading' && heading !== blocks[0] ? withFragment(session.url, heading.anchor) : session.url;
}

/** Its quotation, if it has one, links to the section that it was taken from. */
export function withQuoteLinked(notebook: Notebook, correction: Correction): Correction {
  const { quote } = correction;
  if (!quote) return correction;
  return {
    ...correction,
    quote: { ...quote, from: { ...quote.from, url: urlOfLine(notebook, quote.from, quote.line) } },
  };
}
