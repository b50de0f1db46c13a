import GithubSlugger from 'github-slugger';
import type { Nodes, Root } from 'mdast';
import { markdownToMdast } from 'satteri';
import { parse } from 'yaml';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Document, Link, PlainText } from '../model/document.ts';
import { frontmatterSchema } from '../model/schema/frontmatter.ts';
import type { Source } from '../model/source.ts';
import { tableAnchor } from '../model/url.ts';

export interface ParsedNote {
  /** Both are null when the note is past a limit. */
  document: Document | null;
  tree: Root | null;
  diagnostics: Diagnostic[];
}

export async function parseNote({ path, text }: Source): Promise<ParsedNote> {
  const tree = markdownToMdast(text) as Root;
  const document: Document = {
    path,
    frontmatter: {},
    otherFrontmatter: [],
    frontmatterLines: {},
    blocks: [],
    links: [],
    htmlAnchors: [],
  };
  const slugger = new GithubSlugger();
  let heading: string | null = null;
  let ordinal = 0;

  function plain(node: Nodes, cell?: Link['cell'], into: PlainText = { text: '' }): PlainText {
    const offset = into.text.length;
    if ('children' in node) for (const child of node.children) plain(child, cell, into);
    else if ('value' in node) into.text += node.value;
    const mark =
      node.type === 'strong' ? 'bold' : node.type === 'delete' ? 'struck' : node.type === 'inlineCode' ? 'code' : null;
    if (mark) (into[mark] ??= []).push([offset, into.text.length]);
    if (node.type === 'link' || node.type === 'image') {
      const place = { line: lineOf(node), block: document.blocks.length, offset, ...(cell && { cell }) };
      document.links.push({ kind: node.type, target: node.url, text: into.text.slice(offset), ...place });
    }
    return into;
  }

  function walk(node: Nodes, kind: 'paragraph' | 'item' | 'quote'): void {
    const line = lineOf(node);
    if (node.type === 'yaml') document.frontmatter = frontmatterOf(node.value);
    else if (node.type === 'paragraph') document.blocks.push({ kind, line, ...plain(node) });
    else if (node.type === 'code')
      document.blocks.push({ kind: 'code', line, language: node.lang ?? null, text: node.value });
    else if (node.type === 'heading') {
      const content = plain(node);
      heading = slugger.slug(content.text);
      ordinal = 0;
      document.blocks.push({ kind: 'heading', line, depth: node.depth, anchor: heading, ...content });
    } else if (node.type === 'table') {
      const width = Math.max(...node.children.map((row) => row.children.length));
      const [header, ...rows] = node.children.map((row, index) => ({
        line: lineOf(row),
        cells: Array.from({ length: width }, (_, column) => {
          const cell = row.children[column];
          return cell ? plain(cell, { row: index - 1, column }) : { text: '' };
        }),
      }));
      const anchor = tableAnchor(heading, ++ordinal);
      document.blocks.push({
        kind: 'table',
        line,
        anchor,
        heading,
        ordinal,
        header: header?.cells ?? [],
        rows,
        hint: null,
      });
    } else if ('children' in node) {
      const inner = node.type === 'listItem' ? 'item' : node.type === 'blockquote' ? 'quote' : kind;
      for (const child of node.children) walk(child, inner);
    }
  }

  walk(tree, 'paragraph');
  return { document, tree, diagnostics: [] };
}

const lineOf = (node: Nodes): number => node.position?.start.line ?? 1;

function frontmatterOf(yaml: string): Document['frontmatter'] {
  try {
    return frontmatterSchema.parse(parse(yaml));
  } catch {
    return {};
  }
}
