import type { LinkTargets } from './links.ts';
import type { Forge } from './source.ts';
import type { SiteUrl } from './url.ts';

/** A cell as `row:column`, both from 0. Cells and chart marks carry it as `data-cell`. */
export type CellKey = `${number}:${number}`;

export interface TableLayout {
  numericColumns: number[];
  /** The number that a cell sorts by, carried as `data-value`. */
  values: Record<CellKey, number>;
  /** Crossed out on the page, with the reason. */
  voids: Record<CellKey, string>;
  /** Cells that a track links to, which get an id. */
  linked: CellKey[];
  /** Rows that sum or average others, and so stay in place when those are sorted. */
  totals?: number[];
}

/** All that a note's HTML depends on, beside its text. It is part of the cache key. */
export interface BodyContext {
  url: SiteUrl;
  links: LinkTargets;
  references: Record<string, SiteUrl>;
  forge: Forge | null;
  /** The line of the heading that the page shows as its title, and that the body leaves out. */
  titleLine: number | null;
  /** Retracted figures, as written, to cross out in the prose of those lines. `see` is for where nothing else explains it. */
  retracted: { text: string; fromLine: number; toLine: number; see?: SiteUrl }[];
  tables: TableLayout[];
  /** Tables that the note does not write out. Each is shown folded under its `summary`, after the block that holds its line. */
  extras?: { index: number; line: number; folded: { anchor: string; summary: string; rows: string[][] } }[];
}

/**
 * Safe HTML, cut at each table so that the theme can set its charts beside it. A table may lie within a list or
 * `<details>`, so only the parts joined in order are balanced.
 */
export interface Body {
  parts: { html: string; table: number | null }[];
  math: boolean;
  mermaid: boolean;
}
