/** All that the theme is told about a page. It is plain data, and every URL in it is relative to the site's root. */
import type { Change } from './change.ts';
import type { ChartPlan, Drawing } from './chart.ts';
import type { Metric } from './dataset.ts';
import type { ExplanationPart } from './explanation.ts';
import type { FigureGroup } from './figures.ts';
import type { Backlink, Correction, DecisionEntry, SessionRef, TimelineEntry, Topic } from './notebook.ts';
import type { Outcome } from './outcome.ts';
import type { Direction, CellObservation } from './table.ts';
import type { SiteUrl } from './url.ts';

export interface PageLink {
  name: string;
  url: SiteUrl;
}

export interface CountedLink extends PageLink {
  count: number;
}

/** What every page says of the notebook. Its size does not grow with the notebook. */
export interface Site {
  /** Whether pages have social cards. */
  cards?: boolean;
  title: string;
  /** Absolute, ending in a slash. */
  url: string | null;
  repository: string | null;
  /** Only the sections that have something in them. */
  sections: PageLink[];
}

/** Where a page stands in a list that runs over several. */
export interface Paging {
  first: SiteUrl;
  /** From 1. */
  page: number;
  pages: number;
  /** Items on all the pages together. */
  total: number;
}

/** A filter of a list. Its options cover every page of the list. */
export interface Facet {
  key: string;
  name: string;
  options: { value: string; name: string; count: number }[];
}

export interface Listing<Item> {
  items: Item[];
  paging: Paging;
  facets: Facet[];
}

/** A headline figure, ready to print. */
export interface ResultView {
  name: string;
  before: string | null;
  value: string;
  /** What it is set against, where that is no before. */
  versus: string | null;
  change: Change | null;
  void: CellObservation['void'];
}

export interface SessionRow extends SessionRef {
  machines: string[];
  topics: string[];
  outcome: Outcome;
  summary: string | null;
  headline: ResultView | null;
  corrections: CorrectionFlag[];
  companions: SessionRef[];
}

/** A correction, in as few words as a list has room for. */
export type CorrectionFlag = Pick<Correction, 'kind' | 'source' | 'by'>;

export interface ChartView {
  title: string;
  caption: string;
  drawing: Drawing;
  anchor: string;
  /** Shown in place of `drawing` where the screen has room. */
  wide: Drawing | null;
  why: ChartPlan['why'];
  /** Markdown for a pull request. */
  snippet: string | null;
  corrections: CorrectionFlag[];
}

/** A table of a note, with all that the theme sets beside it. */
export interface Exhibit {
  anchor: string;
  /** What a screen reader calls its scrolling box. */
  name: string;
  charts: ChartView[];
  timeline: (TimelineEntry & { corrections: CorrectionFlag[] })[];
  snippet: string;
  /** YAML that names one of its cells in the config. Empty when none can be named. */
  pointer: string;
  /** Why its numbers got no chart, when they could not be trusted. */
  doubt: string | null;
  /** The figures that an earlier session has digit for digit, by that session. */
  copies: { what: string; from: PageLink }[];
  /** Of a table that has digits and no chart. Otherwise empty. */
  explanation: ExplanationPart[];
  corrections: CorrectionFlag[];
}

/** A fact of a session, and where it was read. */
export interface FactView {
  name: string;
  value: string;
  origin: string;
  /** The line on the forge, or the index that lent it. */
  href: { site: SiteUrl } | { forge: string } | null;
}

export interface SessionView {
  title: string;
  anchor: string | null;
  label: string | null;
  date: string | null;
  machines: { name: string; url: SiteUrl | null }[];
  commit: { id: string; href: string | null } | null;
  pr: { number: number; href: string | null } | null;
  outcome: { value: Outcome; url: SiteUrl | null } | null;
  snippet: string;
}

export interface NoteView {
  kind: 'note';
  path: string;
  language: string;
  isDocument: boolean;
  draft: boolean;
  /** A declared summary. An inferred one is already in the text. */
  summary: string | null;
  head: SessionView;
  /** Empty unless the note holds several. */
  sessions: SessionView[];
  /** The other notes of its session: a log beside a write-up. */
  companions: SessionRef[];
  topics: PageLink[];
  facts: FactView[];
  otherFrontmatter: { key: string; value: string }[];
  corrections: Correction[];
  /** They stay in view for a reader who arrives halfway down. */
  flags: CorrectionFlag[];
  /** Each leads to its track, or to where it is written. One that was read from a sentence quotes it. */
  results: (ResultView & { url: SiteUrl | null; sentence: string | null })[];
  contents: { text: string; anchor: string; level: number }[];
  parts: { html: string; exhibit: Exhibit | null }[];
  /** Of a note that runs over several pages. Its sessions, contents and parts are then those of this page. */
  paging?: Paging;
  forge: { source: string; history: string } | null;
  backlinks: (Backlink & { url: SiteUrl })[];
  /** Citing sentences that the page has no room for. */
  moreBacklinks: number;
  previous: SessionRef | null;
  next: SessionRef | null;
}

/** Where a track stands on one machine. */
export interface Standing {
  machine: string | null;
  /** With the label of its session, and a link to where it is written. */
  current: (PageLink & { value: string; label: string; idea: string }) | null;
  /** The start, the best, each rival, the target and the peak. `share` runs from 0 to 1. */
  facts: { name: string; value: string; detail: string; url: SiteUrl | null; share?: number }[];
}

/** A track in brief: the panel of the machine that has the most points. */
export interface TrackCard extends PageLink, Standing {
  better: Direction | null;
  points: number;
  discarded: number;
  otherMachines: number;
  drawing: Drawing | null;
  wide: Drawing | null;
}

export interface HomeView {
  kind: 'home';
  totals: CountedLink[];
  span: { from: string; to: string } | null;
  outcomes: (CountedLink & { outcome: Outcome })[];
  sessions: SessionRow[];
  /** The leading tracks in full, and a few short ones. */
  tracks: { leading: TrackCard[]; short: TrackCard[] };
  metrics: CountedLink[];
  corrections: Correction[];
  /** The discarded attempts: how many, and the first few. */
  failed: { count: number; attempts: DecisionRow[] };
  machines: CountedLink[];
  topics: CountedLink[];
}

export interface SessionsView {
  kind: 'sessions';
  /** The index that this list belongs to. */
  parent: PageLink | null;
  /** A machine's other names, or a topic's keywords. */
  aliases: { name: string; values: string[] } | null;
  list: Listing<SessionRow & { excerpts: Omit<Topic['excerpts'][number], 'session'>[] }>;
}

export interface GroupRow extends CountedLink {
  aliases: string[];
  outcomes: { outcome: Outcome; count: number }[];
  latest: SessionRef | null;
}

export interface GroupsView {
  kind: 'groups';
  /** How to fill the page, for when it is empty. */
  advice: string;
  list: Listing<GroupRow>;
}

export interface MetricView {
  kind: 'metric';
  metrics: CountedLink[];
  /** Null on the page of all metrics. */
  metric: Metric | null;
  /** What shows until the reader asks something. A group counts the figures that it has no room for. */
  lists: { link: PageLink | null; groups: (FigureGroup & { more: number })[] }[];
  paging: Paging | null;
}

export interface TracksView {
  kind: 'tracks';
  list: Listing<TrackCard>;
}

export interface PointRow {
  url: SiteUrl;
  label: string;
  title: string;
  date: string | null;
  machine: string | null;
  result: ResultView;
  note: string | null;
  /** The value that stood, where the point's own before is another. */
  gap: string | null;
  isBest: boolean;
  notKept: 'Discarded' | 'Deferred' | null;
  corrections: CorrectionFlag[];
}

export interface TrackView {
  kind: 'track';
  source: 'declared' | 'chain';
  unit: string | null;
  better: Direction | null;
  standings: Standing[];
  charts: ChartView[];
  points: PointRow[];
  /** Markdown that shows the badge. */
  badge: string;
}

export interface DecisionRow extends Pick<
  DecisionEntry,
  'url' | 'session' | 'subject' | 'verdict' | 'reason' | 'stance' | 'machine'
> {
  result: ResultView | null;
  corrections: CorrectionFlag[];
}

export interface DecisionsView {
  kind: 'decisions';
  list: Listing<DecisionRow>;
}

export interface NotesView {
  kind: 'notes';
  folders: {
    /** It ends in a slash. The top folder has none. */
    name: string;
    notes: { url: SiteUrl; title: string; file: string; date: string | null; isDocument: boolean }[];
  }[];
  paging: Paging;
}

type View =
  | HomeView
  | NoteView
  | SessionsView
  | GroupsView
  | MetricView
  | TracksView
  | TrackView
  | DecisionsView
  | NotesView
  | { kind: 'short-link'; sessions: SessionRef[] }
  | { kind: 'redirect'; to: SiteUrl }
  | { kind: 'search' }
  | { kind: 'not-found' };

export interface PageData {
  url: SiteUrl;
  site: Site;
  title: string;
  description: string | null;
  view: View;
}

/** The URL of a list's nth page. */
export const pagedUrl = (first: SiteUrl, page: number): SiteUrl => (page === 1 ? first : `${first}page/${page}/`);
