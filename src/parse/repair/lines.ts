import type { Draft } from './draft.ts';

/** A line as the marks of its containers and its own content. */
export interface Line {
  index: number;
  /** Indent and quote marks. */
  prefix: string;
  content: string;
}

export const LIST_MARKER = /^(?:[-*+]|\d{1,9}[.)])[ \t]+/;

export function lineAt(draft: Draft, index: number): Line | null {
  const text = draft.free(index);
  if (text === undefined) return null;
  const prefix = /^[ \t>]*/.exec(text)?.[0] ?? '';
  return { index, prefix, content: text.slice(prefix.length).trimEnd() };
}

export const quoteDepth = (line: Line): number => line.prefix.split('>').length - 1;

export const isBlankAt = (draft: Draft, index: number): boolean => /^[\s>]*$/.test(draft.lines[index] ?? '');

/** The line at `index`, or the one after it if that is blank. */
export const lineFrom = (draft: Draft, index: number): Line | null =>
  lineAt(draft, isBlankAt(draft, index) ? index + 1 : index);
