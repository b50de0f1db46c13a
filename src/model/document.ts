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
}

/** A paragraph: on its own, in a list item, or in a block quote. */
export interface ProseBlock extends PlainText {
  kind: 'paragraph' | 'item' | 'quote';
  line: number;
}

export interface CodeBlock {
  kind: 'code';
  line: number;
  language: string | null;
  text: string;
}

export interface TextRow {
  line: number;
  /** As many as the table has columns. A `<br>` is a `\n`. */
  cells: PlainText[];
}

export interface TableBlock {
  kind: 'table';
  /** The header's line. */
  line: number;
  anchor: string;
  /** The anchor of the heading above, and which of that heading's tables this is, from 1. */
  heading: string | null;
  ordinal: number;
  header: PlainText[];
  rows: TextRow[];
  hint: { value: Hint; line: number } | null;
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
  links: Link[];
  /** Ids that the author set in HTML. */
  htmlAnchors: string[];
}

export const tablesOf = (document: Document): TableBlock[] => document.blocks.filter((block) => block.kind === 'table');
