/** Reads the tree into the blocks of a `Document`, and marks on the tree the anchors that it gives out. */
import GithubSlugger from 'github-slugger';
import type { Code, Heading, Nodes, Root, Table } from 'mdast';
import type { Block, Link, PlainText, ProseBlock, TableBlock, TextRow } from '../model/document.ts';
import { INLINE_TAGS, noteId } from '../model/html.ts';
import { childrenOf, isPlainLanguage, languageOf, lineOf } from '../model/tree.ts';
import { tableAnchor } from '../model/url.ts';
import { isDelimiter } from './cells.ts';
import { findFencedTables } from './fenced.ts';
import { readHeader, type Header } from './header.ts';
import { checkLimit } from './limit.ts';
import { plainText, type Findings } from './plain.ts';
import type { Repair } from './repair/draft.ts';
import { isMeasured } from './repair/found.ts';

export interface WrittenHint {
  yaml: string;
  line: number;
  table: TableBlock | null;
}

export interface Digest {
  blocks: Block[];
  links: Link[];
  htmlAnchors: string[];
  hints: WrittenHint[];
  repairs: Repair[];
}

const INLINE = new Set([
  'text',
  'emphasis',
  'strong',
  'delete',
  'inlineCode',
  'break',
  'link',
  'image',
  'formula',
  'footnoteReference',
]);

/** An inline element may wrap whole blocks, as a link around a heading does. */
const isInline = (node: Nodes): boolean =>
  node.type === 'element'
    ? INLINE_TAGS.has(node.tag) && node.children.every((child) => child.type === 'comment' || isInline(child))
    : INLINE.has(node.type);

/** `lines` are the note's, as saved. */
export function digestTree(tree: Root, lines: () => string[]): Digest {
  const reader = new BlockReader(lines);
  reader.readAll(tree.children, 'paragraph');
  tree.data = { anchors: reader.nameTables() };
  return reader.digest;
}

class BlockReader {
  readonly digest: Digest = { blocks: [], links: [], htmlAnchors: [], hints: [], repairs: [] };
  readonly #lines: () => string[];
  readonly #slugger = new GithubSlugger();
  readonly #anchors = new Set<string>();
  /** Each table, with the place on the tree where the renderer looks for its index and anchor. */
  readonly #tables: [TableBlock, { index?: number; anchor?: string }][] = [];
  #heading: string | null = null;
  #ordinal = 0;
  /** The headings that bare output in this section would pass for. */
  #underlined: { headings: string[]; anchors: string[]; count: number } | null = null;
  readonly #answered = new Set<string>();
  /** The hint that no block has followed yet. */
  #hint: WrittenHint | null = null;

  constructor(lines: () => string[]) {
    this.#lines = lines;
  }

  readAll(nodes: Nodes[], kind: ProseBlock['kind']): void {
    let run: Nodes[] = [];
    for (const node of nodes) {
      if (isInline(node)) run.push(node);
      else {
        this.#readProse(run, kind);
        run = [];
        this.#read(node, kind);
      }
    }
    this.#readProse(run, kind);
  }

  /** Tables are named last, as a heading keeps GitHub's anchor even if it is called "Results table 1". */
  nameTables(): string[] {
    this.#tables.forEach(([block, mark], index) => {
      while (this.#anchors.has(block.anchor)) block.anchor += '-1';
      this.#anchors.add(block.anchor);
      Object.assign(mark, { index, anchor: block.anchor });
    });
    return [...this.#anchors];
  }

  #read(node: Nodes, kind: ProseBlock['kind']): void {
    if (node.type === 'paragraph') this.#readProse(node.children, kind);
    else if (node.type === 'heading') this.#readHeading(node, kind === 'quote');
    else if (node.type === 'table') this.#readTable(node);
    else if (node.type === 'code') this.#readCode(node);
    else if (node.type === 'element' && node.tag === 'pre')
      this.#add({
        kind: 'code',
        line: lineOf(node),
        textLine: lineOf(node.children[0] ?? node),
        language: null,
        text: this.#plain(node.children, 'cell').text,
      });
    else {
      const hint = this.#hint;
      const name = node.type === 'element' ? node.tag : node.type;
      this.#noteHtml(node);
      if (node.type === 'element' && name === 'a') this.#plain([{ ...node, children: [] }], 'prose');
      this.readAll(
        childrenOf(node),
        name === 'blockquote' ? 'quote' : name === 'listItem' || name === 'li' ? 'item' : kind,
      );
      if (node.type === 'element' && node.data?.caption) this.#hint = hint;
    }
  }

  #add(block: Block): void {
    this.digest.blocks.push(block);
    if (this.#hint && block.kind === 'table') this.#hint.table = block;
    // A hint at the end of a paragraph is for the block after it.
    if (this.#hint && (block.kind === 'table' || this.#hint.line < block.line)) this.#hint = null;
  }

  #noteHtml(node: Nodes): void {
    if (node.type === 'element') {
      const id = node.attributes.id ?? (node.tag === 'a' ? node.attributes.name : undefined);
      if (id) this.digest.htmlAnchors.push(noteId(id));
    } else if (node.type === 'comment' && /^\s*cyclebook\s*(?::|\{)/i.test(node.value)) {
      this.#hint = { yaml: node.value.replace(/^\s*cyclebook\s*:?/i, ''), line: lineOf(node), table: null };
      this.digest.hints.push(this.#hint);
    }
  }

  /** The text of a run, whose links are recorded as those of the next block to be added. */
  #plain(nodes: Nodes[], within: 'prose' | 'cell', cell?: Link['cell']): PlainText {
    const findings: Findings = { links: [], html: [] };
    const plain = plainText(nodes, within, findings);
    for (const link of findings.links)
      this.digest.links.push({ ...link, block: this.digest.blocks.length, ...(cell && { cell }) });
    for (const node of findings.html) this.#noteHtml(node);
    return plain;
  }

  #readProse(nodes: Nodes[], kind: ProseBlock['kind']): void {
    const first = nodes.find((node) => node.type !== 'text' || node.value.trim() !== '');
    if (!first) return;
    const links = this.digest.links.length;
    const plain = this.#plain(nodes, 'prose');
    const blankLines = first.type === 'text' ? (/^\s*/.exec(first.value)?.[0].split('\n').length ?? 1) - 1 : 0;
    if (plain.text || this.digest.links.length > links) this.#add({ kind, line: lineOf(first) + blankLines, ...plain });
  }

  #readHeading(node: Heading, quoted: boolean): void {
    const plain = this.#plain(node.children, 'prose');
    const anchor = noteId(this.#slugger.slug(node.data?.written ?? '') || this.#slugger.slug('section'));
    node.data = { anchor };
    this.#anchors.add(anchor);
    this.#heading = anchor;
    this.#ordinal = 0;
    this.#underlined = null;
    this.#add({ kind: 'heading', line: lineOf(node), depth: node.depth, anchor, ...plain, ...(quoted && { quoted }) });
  }

  #readTable(node: Table): void {
    const headerWidth = node.children[0]?.children.length ?? 0;
    // Blank cells past the header's width are stray pipes, not a column.
    const widths = node.children.map(({ children }) =>
      Math.max(headerWidth, children.findLastIndex((cell) => cell.children.length > 0) + 1),
    );
    const width = widths.reduce((widest, next) => Math.max(widest, next), 0);
    checkLimit('tableColumns', width, lineOf(node));
    checkLimit('tableRows', node.children.length - 1, lineOf(node));
    if (node.data?.html) this.digest.repairs.push({ kind: 'html-table', line: lineOf(node) });
    const links = this.digest.links.length;
    const rows = node.children.map((row, index): TextRow => {
      if ((widths[index] ?? 0) > headerWidth) this.digest.repairs.push({ kind: 'long-row', line: lineOf(row) });
      while (row.children.length < width) row.children.push({ type: 'tableCell', children: [] });
      row.children.length = width;
      return {
        line: lineOf(row),
        cells: row.children.map((cell, column) => this.#plain(cell.children, 'cell', { row: index - 1, column })),
      };
    });
    const stated = rows.slice(0, 3).findIndex(({ line }) => isDelimiter(this.#lines()[line] ?? '')) + 1;
    const header = readHeader(
      rows,
      rows.slice(0, stated).some(({ cells }) => cells.some(({ text }) => isMeasured(text))) ? 1 : stated,
    );
    for (const { cell } of this.digest.links.slice(links))
      if (cell) cell.row = Math.max(-1, cell.row + 1 - header.rows);
    this.#addTable(rows, header, Object.assign((node.data ??= {}), { headerRows: header.rows }));
  }

  #readCode(node: Code): void {
    const line = lineOf(node);
    const language = languageOf(node.lang);
    const hint = this.#hint;
    const textLine = /```|~~~/.test(this.#lines()[line - 1] ?? '') ? line + 1 : line;
    this.#add({ kind: 'code', line, textLine, language: language || null, text: node.value });
    this.#keepPlaces(node);
    if (!isPlainLanguage(language)) return;
    for (const rows of findFencedTables(node.value, textLine)) {
      if (!hint?.table) this.#hint = hint;
      const header = readHeader(rows);
      const mark = { index: 0, anchor: '', cells: rows.slice(header.rows).map((row) => row.spans) };
      ((node.data ??= {}).tables ??= []).push(mark);
      this.digest.repairs.push({ kind: 'fenced-table', line: rows[0]?.line ?? line });
      this.#addTable(
        rows.map((row) => ({ line: row.line, cells: row.cells })),
        header,
        mark,
      );
    }
  }

  /**
   * Bare output answers to the anchors of the tables that it would pass for. Where a table follows, they count in
   * `table: N` too. If it would pass for a heading, it also answers to the anchors that this would give to later tables.
   */
  #keepPlaces(node: Code): void {
    const [, places, counted, headings] = /^places=(\d{1,2})( counted)? headings=(\S*)$/.exec(node.meta ?? '') ?? [];
    if (places === undefined) return;
    const anchors = ((node.data ??= {}).anchors = []);
    if (headings) this.#underlined = { headings: headings.split(','), anchors, count: 0 };
    for (let left = Number(places); left > 0; left--) {
      if (counted) this.#addTable([{ line: lineOf(node), cells: [] }], { rows: 1, cells: [] }, {});
      else this.#countTable();
      this.#answerTo(tableAnchor(this.#heading, this.#ordinal), anchors);
    }
  }

  #answerTo(anchor: string, anchors: string[]): void {
    if (this.#answered.size === this.#answered.add(anchor).size) return;
    anchors.push(anchor);
    this.digest.htmlAnchors.push(anchor);
  }

  #countTable(): number {
    const above = this.#underlined;
    if (above) {
      above.count++;
      for (const heading of above.headings) this.#answerTo(tableAnchor(heading, above.count), above.anchors);
    }
    return ++this.#ordinal;
  }

  #addTable(
    rows: TextRow[],
    { rows: headerRows, cells, caption }: Header,
    mark: { index?: number; anchor?: string },
  ): void {
    const line = rows[0]?.line ?? 1;
    if (headerRows > 1) this.digest.repairs.push({ kind: 'header-rows', line });
    const heading = this.#heading;
    const ordinal = this.#countTable();
    const block: TableBlock = {
      kind: 'table',
      line,
      anchor: tableAnchor(heading, ordinal),
      heading,
      ordinal,
      header: cells,
      rows: rows.slice(headerRows),
      hint: null,
      ...(caption && { caption }),
    };
    this.#tables.push([block, mark]);
    this.#add(block);
  }
}
