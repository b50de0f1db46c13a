import type { Code, Root } from 'mdast';
import type { Body, BodyContext } from '../../model/body.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { eachNode, isPlainLanguage, languageOf } from '../../model/tree.ts';
import type { NotePath } from '../../model/url.ts';
import { writeFootnotes } from './footnotes.ts';
import { writeNode } from './nodes.ts';
import { Writer, type Tools } from './writer.ts';

/** Writes a note's HTML. It is safe by construction: all text is escaped, and every tag and attribute is chosen here. */
export async function renderBody(
  tree: Root,
  context: BodyContext,
  path: NotePath,
): Promise<{ body: Body; diagnostics: Diagnostic[] }> {
  const { needs, tools } = await prepareBody(tree);
  const writer = new Writer({ tree, context, path, tools, writeNode });
  writer.children(tree);
  writeFootnotes(writer);
  return {
    body: { parts: writer.finish(), math: needs.math, mermaid: needs.mermaid },
    diagnostics: writer.diagnostics,
  };
}

interface Needs {
  math: boolean;
  mermaid: boolean;
  code: Code[];
}

function findNeeds(tree: Root): Needs {
  const needs: Needs = { math: false, mermaid: false, code: [] };
  eachNode(tree, (node) => {
    if (node.type === 'formula') needs.math = true;
    if (node.type !== 'code') return;
    const language = languageOf(node.lang);
    if (language === 'math' || language === 'mermaid') needs[language] = true;
    else if (!isPlainLanguage(language)) needs.code.push(node);
  });
  return needs;
}

async function loadTools({ math, code }: Needs): Promise<Tools> {
  return {
    typeset: math ? (await import('./math.ts')).typeset : null,
    highlighted: code.length > 0 ? await (await import('./highlight.ts')).highlightAll(code) : new Map(),
  };
}

const prepared = new WeakMap<Root, { needs: Needs; tools: Tools }>();

/** The costly half of rendering, which needs no other note and so can be done early. */
export async function prepareBody(tree: Root): Promise<{ needs: Needs; tools: Tools }> {
  const known = prepared.get(tree);
  if (known) return known;
  const needs = findNeeds(tree);
  const made = { needs, tools: await loadTools(needs) };
  prepared.set(tree, made);
  return made;
}
