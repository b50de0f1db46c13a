import type { Root } from 'mdast';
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
  const needs = findNeeds(tree);
  const writer = new Writer({ tree, context, path, tools: await loadTools(needs), writeNode });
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
  languages: Set<string>;
}

function findNeeds(tree: Root): Needs {
  const needs: Needs = { math: false, mermaid: false, languages: new Set() };
  eachNode(tree, (node) => {
    if (node.type === 'formula') needs.math = true;
    if (node.type !== 'code') return;
    const language = languageOf(node.lang);
    if (language === 'math' || language === 'mermaid') needs[language] = true;
    else if (!isPlainLanguage(language)) needs.languages.add(language);
  });
  return needs;
}

async function loadTools({ math, languages }: Needs): Promise<Tools> {
  return {
    typeset: math ? (await import('./math.ts')).typeset : null,
    highlighters: languages.size > 0 ? await (await import('./highlight.ts')).loadHighlighters(languages) : new Map(),
  };
}
