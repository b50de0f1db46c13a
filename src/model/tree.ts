/**
 * The tree that `parse` hands to `render`: mdast with the additions below. It holds no raw HTML and no link
 * references, and of its positions only the lines can be relied on.
 */
import type { Data, Literal, Nodes, Parent, RootContent } from 'mdast';
import type { Span } from './document.ts';

/** An element that the author wrote in HTML. Nothing in it has been made safe. */
export interface Element extends Parent {
  type: 'element';
  tag: string;
  /** By their names in hast, such as `colSpan`. */
  attributes: Record<string, string>;
  data?: Data & { caption?: true };
}

interface Comment extends Literal {
  type: 'comment';
}

/** The buttons and notices of a pasted page, a line each. */
export interface Folded extends Literal {
  type: 'folded';
}

export interface Formula extends Literal {
  type: 'formula';
  display: boolean;
}

export const ALERTS = ['note', 'tip', 'important', 'warning', 'caution'] as const;

/** A table inside a code block: its index in the note, and where each body cell lies in the block's text. */
export interface FencedTable {
  index: number;
  anchor: string;
  cells: Span[][];
}

declare module 'mdast' {
  interface RootContentMap {
    folded: Folded;
    element: Element;
    comment: Comment;
    formula: Formula;
  }
  interface PhrasingContentMap {
    element: Element;
    comment: Comment;
    formula: Formula;
  }
  interface HeadingData {
    anchor?: string;
    written?: string;
  }
  interface LinkData {
    /** A wikilink as it was written. */
    wiki?: string;
  }
  interface ImageData {
    wiki?: string;
  }
  interface TableData {
    headerRows?: number;
    html?: true;
    index?: number;
    anchor?: string;
  }
  interface CodeData {
    tables?: FencedTable[];
    /** Of the tables that bare output would pass for. */
    anchors?: string[];
  }
  interface BlockquoteData {
    alert?: (typeof ALERTS)[number];
    /** The title, where the author gave none. Otherwise that is the first paragraph. */
    label?: string;
    /** Set on one that folds. */
    open?: boolean;
  }
  interface BreakData {
    /** Written as `<br>`, so that it is no line break of the file. */
    tag?: true;
  }
  interface RootData {
    /** The ids of headings and tables, which the author's HTML may not take. */
    anchors?: string[];
  }
}

export const lineOf = (node: Nodes): number => node.position?.start.line ?? 1;

export const positionAt = (line: number, last = line): NonNullable<Nodes['position']> => ({
  start: { line, column: 1 },
  end: { line: last, column: 1 },
});

export const childrenOf = (node: Nodes): Nodes[] => ('children' in node ? node.children : []);

/** Calls `visit` on each node, parents first. */
export function eachNode(node: Nodes, visit: (node: Nodes) => void): void {
  visit(node);
  if ('children' in node) for (const child of node.children) eachNode(child, visit);
}

/** Puts what `replace` gives, if anything, in the place of each node. Children come before their parents. */
export function replaceNodes(
  parent: { children: RootContent[] },
  replace: (node: RootContent, before?: RootContent, after?: RootContent) => RootContent[] | undefined,
): void {
  const siblings = parent.children;
  let changed: RootContent[] | undefined;
  siblings.forEach((node, index) => {
    if ('children' in node) replaceNodes(node, replace);
    const nodes = replace(node, siblings[index - 1], siblings[index + 1]);
    if (nodes) changed ??= siblings.slice(0, index);
    if (changed) for (const next of nodes ?? [node]) changed.push(next);
  });
  if (changed) parent.children = changed;
}

const PLAIN_LANGUAGES = new Set(['', 'text', 'txt', 'plain', 'plaintext', 'none', 'output', 'log']);

/** A fence's language, less what some generators append to it: `cpp{3-5}`, `rust,ignore`, `js:file.js`. */
export const languageOf = (info: string | null | undefined): string =>
  /^[^{,:]*/.exec(info ?? '')?.[0].toLowerCase() ?? '';

export const isPlainLanguage = (language: string): boolean => PLAIN_LANGUAGES.has(language);
