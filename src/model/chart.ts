import type { ChartForm } from './forms.ts';
import type { Metric } from './table.ts';

/** One panel: what is drawn and why. The chart stage extends it with the marks of each form. */
export interface ChartPlan {
  form: ChartForm;
  metric: Metric;
  title: string;
  /** The metric, unit and direction, in words. */
  caption: string;
  /** The text alternative. */
  description: string;
  /** The rule that chose the form, its reason, and a hint that would change the choice. */
  why: { rule: string; reason: string; hint: string | null };
  /** Indexes into the table's measurements. Empty for a track. */
  observations: number[];
  /** By such an index: what is drawn in the figure's place, where that was worked out from it. `51.9% of peak`. */
  computed?: Record<number, string>;
}

/** A self-contained Vega-Lite spec, data included. */
export type ChartSpec = Record<string, unknown>;

/** A plan at its place on a page. */
export interface Chart<Plan extends ChartPlan = ChartPlan> {
  anchor: string;
  /** An index into the note's tables. Null for a track. */
  table: number | null;
  plan: Plan;
}

/**
 * SVG to put inline. Its colours are the theme's CSS variables, each with the light value as fallback.
 * It has no ids. A mark carries `data-tip`, and `data-cell="row:column"` when it comes from a cell.
 */
export interface Drawing {
  svg: string;
  width: number;
  height: number;
}

export interface DrawnChart extends Chart {
  drawing: Drawing;
  /** The same chart at the width of a page's text, where it gains by that. */
  wide?: Drawing | null;
}

/** What an image says of itself once it has left its page. */
export interface ImageCredits {
  source: string;
  machines: string[];
  date: string | null;
  correction: string | null;
}
