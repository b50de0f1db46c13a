/** The notes, with all that is known only when they are read together. */
import type { Quantity } from '../quantity/quantity.ts';
import type { Document } from './document.ts';
import type { MetricIndex } from './figures.ts';
import type { Asset, LinkTargets, Redirect } from './links.ts';
import type { Decision, Note, Result } from './note.ts';
import type { Outcome } from './outcome.ts';
import type { Forge } from './source.ts';
import type { Track } from './track.ts';
import type { NotePath, SiteUrl } from './url.ts';

/** Enough of a session to name it and link to it. */
export interface SessionRef {
  path: NotePath;
  url: SiteUrl;
  label: string | null;
  title: string;
  date: string | null;
}

export interface Correction {
  kind: 'corrected' | 'superseded';
  /** A `quoted` one was found in a sentence: show it as a quotation, never as our own claim. */
  source: 'declared' | 'quoted';
  of: SessionRef;
  by: SessionRef | null;
  /** The figures that are crossed out, as written. */
  values: string[];
  why: string | null;
  /** The sentence, and where it stands. */
  quote: { text: string; from: SessionRef; line: number } | null;
}

/** One figure that a correction names. */
export interface Retraction {
  /** As the correction gives it. */
  written: string;
  /** With the unit that it has in its session. */
  figure: Quantity;
  correction: Correction;
}

/** A place where a note writes a retracted figure, whole or rounded. */
export interface RetractedQuote {
  line: number;
  /** As written there, without its unit and with it. */
  number: string;
  text: string;
  retraction: Retraction;
  /** Only a sure quote is crossed out. Another may be a figure of its own, so `check` asks. */
  isSure: boolean;
  /** Its session or its sentence tells of the correction. */
  isTold: boolean;
}

/** A run of a table's figures that an earlier session has digit for digit. */
export interface Copy {
  table: number;
  observations: number[];
  /** Its URL is that of the earlier table. */
  from: SessionRef;
}

export interface Backlink {
  from: SessionRef;
  line: number;
  sentence: string;
}

/** A row of a hand-written index of sessions. */
export interface TimelineEntry {
  row: number;
  label: string;
  date: string | null;
  machine: string | null;
  /** The row's own lead sentence. */
  summary: string;
  url: SiteUrl | null;
}

/** A note at its URL, with lent dates and machines filled in, and retracted values marked void. */
export interface PlacedNote extends Note {
  url: SiteUrl;
  document: Document;
}

export interface PublishedNote extends PlacedNote {
  links: LinkTargets;
  /** Bare labels and backticked paths that name one session, keyed as written. */
  references: Record<string, SiteUrl>;
  backlinks: Backlink[];
  /** Those of this note's sessions. */
  corrections: Correction[];
  retracted: RetractedQuote[];
  copies: Copy[];
  timelines: { table: number; entries: TimelineEntry[] }[];
  previous: SessionRef | null;
  next: SessionRef | null;
}

/** A line of the session index. A log and a write-up of one session share it. */
export interface SessionEntry extends SessionRef {
  machines: string[];
  outcome: Outcome;
  summary: string | null;
  headline: Result | null;
  corrections: Correction[];
  /** The other notes of the same session. */
  companions: SessionRef[];
}

/** The sessions of one machine, topic or outcome, newest first. */
export interface Group {
  name: string;
  url: SiteUrl;
  /** A machine's other names, or a topic's keywords. */
  aliases: string[];
  sessions: SessionEntry[];
}

export interface Topic extends Group {
  /** Where the config's keywords occur, newest first. */
  excerpts: { session: SessionRef; url: SiteUrl; text: string }[];
}

/** Its `subject` is never empty, and its `machine` is its session's unless it has its own. */
export interface DecisionEntry extends Decision {
  session: SessionRef;
  url: SiteUrl;
  /** Those of its session's corrections that concern it. */
  corrections: Correction[];
}

/** `/s/<label>/`: a redirect when it has one session, and otherwise a list. */
export interface ShortLink {
  label: string;
  url: SiteUrl;
  sessions: SessionRef[];
}

export interface Notebook {
  title: string;
  /** The site's absolute URL, ending in a slash. */
  site: string | null;
  forge: Forge | null;
  /** In order of path. */
  notes: Map<NotePath, PublishedNote>;
  /** Newest first, as are the corrections and decisions. Documents are left out. */
  sessions: SessionEntry[];
  machines: Group[];
  topics: Topic[];
  outcomes: (Group & { outcome: Outcome })[];
  metrics: MetricIndex[];
  tracks: Track[];
  corrections: Correction[];
  decisions: DecisionEntry[];
  shortLinks: ShortLink[];
  /** From aliases, renames and folders with a README. */
  redirects: Redirect[];
  assets: Asset[];
}
