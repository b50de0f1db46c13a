/** What a change does to a notebook, as data. `report.ts` words it. */
import type { Diagnostic, Place } from '../model/diagnostic.ts';
import type { Highlights } from '../text/highlights.ts';
import type { Correction, Notebook, SessionRef } from '../model/notebook.ts';
import type { Outcome } from '../model/outcome.ts';
import type { Track, TrackPoint } from '../model/track.ts';
import type { NotePath, SiteUrl } from '../model/url.ts';

/** The notebook at the merge base, or in the working tree. Drafts are in neither. */
export interface Side {
  notebook: Notebook;
  texts: Map<NotePath, string>;
  /** All that `check` finds. */
  diagnostics: Diagnostic[];
}

export interface AddedSession extends SessionRef {
  machines: string[];
  outcome: Outcome;
  summary: string | null;
  results: Highlights;
  /** The heading above the table that they come from, when they are not the session's own headline. */
  under: string | null;
}

/** A table, or rows of one, added to a session that was there before. */
export interface AddedResults extends Place {
  url: SiteUrl;
  under: string | null;
  /** Null for a whole table. */
  rows: number | null;
  results: AddedSession['results'];
}

/** The first few places of `count`. */
export interface Quotes {
  places: Place[];
  count: number;
}

export interface Written {
  text: string;
  struck?: boolean;
}

/** A value of an old note. An edit is never called better or worse: nothing new was measured. */
export interface Edit extends Place {
  url: SiteUrl;
  what: string;
  was: Written;
  /** Null when its row or table is gone. */
  now: Written | null;
  /** The numbers that it no longer holds, as they were written. */
  dropped: string[];
}

export interface NewCorrection {
  correction: Correction;
  /** The places that still quote a figure of the corrected session. */
  quotes: Quotes;
  /** The other notes that cite it, when the correction names no figure. */
  citedBy: SessionRef[];
}

export interface ExtendedTrack {
  track: Track;
  isNew: boolean;
  /** Each with the current and the best point of its machine until then. */
  points: { point: TrackPoint; previous: TrackPoint | null; best: TrackPoint | null }[];
}

export interface NoteChange {
  /** `uncorrected`: a declared correction of the note is gone. */
  kind: 'edited' | 'renamed' | 'removed' | 'uncorrected';
  path: NotePath;
  url: SiteUrl | null;
  from: NotePath | null;
}

export interface Review {
  site: string | null;
  added: AddedSession[];
  results: AddedResults[];
  edits: (Edit & { quotes: Quotes })[];
  corrections: NewCorrection[];
  tracks: ExtendedTrack[];
  findings: Diagnostic[];
  /** Those that the lists above do not account for. */
  notes: NoteChange[];
  /** What limits the comparison. */
  remarks: string[];
}

export const isEmpty = ({ added, results, edits, corrections, tracks, findings, notes }: Review): boolean =>
  [added, results, edits, corrections, tracks, findings, notes].every((list) => list.length === 0);
