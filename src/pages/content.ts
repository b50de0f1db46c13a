import type { Body } from '../model/body.ts';
import type { DrawnChart } from '../model/chart.ts';
import type { ChartChoice } from '../model/explanation.ts';
import type { FigureGroup } from '../model/figures.ts';
import type { PublishedNote } from '../model/notebook.ts';
import type { Track } from '../model/track.ts';

/** The costly parts of pages. Each is made when first asked for, so the dev server pays only for the page in view. */
export interface PageContent {
  body(note: PublishedNote): Promise<Body>;
  /** Those of one table, or of the whole note. A chart that fails to draw is reported and left out. */
  charts(note: PublishedNote, table?: number): Promise<DrawnChart[]>;
  /** By table. */
  choices(note: PublishedNote): ChartChoice[];
  /** As `figuresOf` gives them. */
  figures(note: PublishedNote): FigureGroup[][];
  trackCharts(track: Track): Promise<DrawnChart[]>;
  /** Markdown to paste into a pull request, for a note or for what `anchor` names in it. `charts` are the note's. */
  snippet(note: PublishedNote, anchor: string | null, charts: DrawnChart[]): string;
  /** Whether each note has a social card, at `cardUrl`. */
  cards: boolean;
}
