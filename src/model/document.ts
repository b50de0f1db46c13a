/** A note as the parser understood it: plain text with positions. Later stages read this, and never Markdown. */
import type { Frontmatter } from './schema/frontmatter.ts';
import type { Hint } from './schema/hint.ts';
import type { NotePath } from './url.ts';

/** Offsets into a `text`: the start, and one past the end. */
export type Span = [start: number, end: number];

/** Text with its markup taken off. Soft line breaks stay as `\n`, so that an offset gives a line. */
export interface PlainText {
  text: string;
  bold?: Span[];
  struck?: Span[];
  code?: Span[];
}

export interface HeadingBlock extends PlainText {
  kind: 'heading';
  line: number;
  depth: number;
  /** As on GitHub, and unique in the note. */
  anchor: string;
  /** It stands in a block quote, and so is no part of the note's own outline. */
  quoted?: true;
}

/** A paragraph: on its own, in a list item, or in a block quote. */
export interface ProseBlock extends PlainText {
  kind: 'paragraph' | 'item' | 'quote';
  line: number;
}

export interface CodeBlock {
  kind: 'code';
  line: number;
  /** The line of the text's first character. */
  textLine: number;
  language: string | null;
  text: string;
}

export interface TextRow {
  line: number;
  /** As many as the table has columns. A `<br>` is a `\n`. */
  cells: PlainText[];
  /** Each cell's own line, where a row was gathered from several lines of output, or lies in a data file. */
  lines?: number[];
}

/** What a tool's reader knows of a column. It stands over all that could be inferred. What is left out is inferred. */
export interface DeclaredColumn {
  role?: 'identity' | 'setting' | 'result' | 'spread' | 'derived' | 'status' | 'remark';
  /** What was measured, less its unit and side. */
  name?: string;
  /** Of cells that state none. Null is a bare number. */
  unit?: string | null;
  metric?:
    | 'cycles'
    | 'utilization'
    | 'time'
    | 'throughput'
    | 'bandwidth'
    | 'memory'
    | 'frequency'
    | 'ratio'
    | 'count'
    | 'other';
  /** Null is neither. */
  better?: 'higher' | 'lower' | null;
  /** Of a spread: the column that it surrounds. Of a derived figure: the column that it compares with its base. */
  of?: number;
  statistic?: 'min' | 'median' | 'mean' | 'max' | 'percentile' | 'spread';
  /** Of a derived figure: it sets two programs against each other, and tells of no change. */
  rival?: true;
  /** Columns of one `name` on the two sides are one comparison in each row. */
  side?: 'before' | 'after';
  /** A result that is worth keeping but is not what the tool is run for, so it needs no chart. */
  minor?: true;
}

export interface TableBlock {
  kind: 'table';
  /** The first line of its header, which is one row here however many were written. */
  line: number;
  anchor: string;
  /** The anchor of the heading above, and which of that heading's tables this is, from 1. */
  heading: string | null;
  ordinal: number;
  header: PlainText[];
  rows: TextRow[];
  hint: { value: Hint; line: number } | null;
  /** From a title row above the header. */
  caption?: string;
  /** The tool that printed it, or the path of its data file. */
  source?: { kind: 'output' | 'data'; name: string };
  /** By column. */
  declared?: DeclaredColumn[];
  /** The mark of its numbers, where that is known and owes nothing to the note's. */
  decimal?: 'point' | 'comma';
}

/**
 * A table that was read from a code block or a data file. It is none of the note's blocks, its anchor and `ordinal` are
 * of its own series, and it never counts in `table: N`.
 */
export interface ExtractedTable extends TableBlock {
  source: NonNullable<TableBlock['source']>;
  /** The index of the block that holds its output, or names its file. It is shown after that block. */
  block: number;
  /** The `#` lines above a data file's header. */
  comments?: string;
}

export type Block = HeadingBlock | ProseBlock | CodeBlock | TableBlock;

/** A link or image, from Markdown or HTML. */
export interface Link {
  kind: 'link' | 'image';
  /** As written, with percent escapes and fragment. */
  target: string;
  text: string;
  line: number;
  /** An index into `blocks`, and where `text` starts in that block's text, or in that cell's. */
  block: number;
  offset: number;
  /** From 0. The header is row -1. An image's `text` is its description, which is no part of the block's text. */
  cell?: { row: number; column: number };
  /** Written as `[[name]]`, which finds its file in other folders too. */
  wiki?: true;
}

export interface Document {
  path: NotePath;
  /** The valid values of known keys. */
  frontmatter: Frontmatter;
  /** Other keys, and known ones with a bad value, as text to show. */
  otherFrontmatter: { key: string; value: string; line: number }[];
  /** Keyed by path, such as `date` or `results.0`. */
  frontmatterLines: Record<string, number>;
  /** In reading order, however deeply they were nested. */
  blocks: Block[];
  extracted?: ExtractedTable[];
  links: Link[];
  /** Ids that the author set in HTML. */
  htmlAnchors: string[];
}

export const writtenTables = (document: Document): TableBlock[] =>
  document.blocks.filter((block) => block.kind === 'table');

/** In the order of a note's `tables`. The written ones come first, so that no other moves their charts' anchors. */
export const tablesOf = (document: Document): TableBlock[] => [
  ...writtenTables(document),
  ...(document.extracted ?? []),
];
