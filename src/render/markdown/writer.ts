import type { Code, FootnoteDefinition, Nodes, Parents, Root } from 'mdast';
import type { Body, BodyContext } from '../../model/body.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { escapeMarkup } from '../../text/markup.ts';
import type { NotePath } from '../../model/url.ts';
import { proseWriter, type ProseWriter } from './prose.ts';

/** The heavy packages, loaded only for a note that needs them. */
export interface Tools {
  typeset: ((tex: string, display: boolean) => { html: string } | { problem: string }) | null;
  highlighted: Map<Code, string>;
}

interface Setup {
  tree: Root;
  context: BodyContext;
  path: NotePath;
  tools: Tools;
  writeNode: (writer: Writer, node: Nodes) => void;
}

/** What the text being written may not get: links within a link or heading, a second line through a void cell. */
type Restraint = 'links' | 'retractions';

export type Attributes = Record<string, string | number | null | undefined | false>;

export function openTag(tag: string, attributes: Attributes): string {
  let html = `<${tag}`;
  for (const name in attributes) {
    const value = attributes[name];
    if (typeof value === 'string' || typeof value === 'number') html += ` ${name}="${escapeMarkup(String(value))}"`;
  }
  return `${html}>`;
}

/** The HTML of one note so far, and what its nodes must know of each other. */
export class Writer {
  readonly context: BodyContext;
  readonly path: NotePath;
  readonly tools: Tools;
  readonly prose: ProseWriter;
  readonly diagnostics: Diagnostic[] = [];
  readonly restrained: Record<Restraint, number> = { links: 0, retractions: 0 };
  readonly footnotes: FootnoteDefinition[] = [];
  /** The footnotes that were cited, by identifier, in order. */
  readonly citations = new Map<string, { number: number; count: number }>();
  readonly #ids: Set<string>;
  readonly #writeNode: Setup['writeNode'];
  readonly #parts: Body['parts'] = [];
  #html: string[] = [];

  constructor({ tree, context, path, tools, writeNode }: Setup) {
    this.context = context;
    this.path = path;
    this.tools = tools;
    this.prose = proseWriter(context);
    this.#ids = new Set(tree.data?.anchors);
    this.#writeNode = writeNode;
  }

  write(html: string): void {
    this.#html.push(html);
  }

  node(node: Nodes): void {
    this.#writeNode(this, node);
  }

  children(parent: Parents): void {
    for (const child of parent.children) this.#writeNode(this, child);
  }

  wrap(open: string, parent: Parents, close: string, restraint?: Restraint): void {
    this.write(open);
    if (restraint) this.restrained[restraint]++;
    this.children(parent);
    if (restraint) this.restrained[restraint]--;
    this.write(close);
  }

  /** What `write` writes becomes the part for that table. */
  tablePart(table: number, write: () => void): void {
    this.#cut(null);
    write();
    this.#cut(table);
  }

  /** False if the page already has that id. */
  claimId(id: string): boolean {
    return !this.#ids.has(id) && Boolean(this.#ids.add(id));
  }

  finish(): Body['parts'] {
    this.#cut(null);
    return this.#parts;
  }

  #cut(table: number | null): void {
    const html = this.#html.join('');
    if (html || table !== null) this.#parts.push({ html, table });
    this.#html = [];
  }
}
