import type { Code, Root, Table } from 'mdast';
import rehypeSanitize from 'rehype-sanitize';
import rehypeStringify from 'rehype-stringify';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import type { Body, BodyContext } from '../../model/body.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { formulaNotDrawn } from '../../model/messages/markdown.ts';
import { eachNode, isPlainLanguage, languageOf } from '../../model/tree.ts';
import type { NotePath } from '../../model/url.ts';
import { withoutControls } from '../../text/markup.ts';
import { codeHandlers, rehypeToolOutput, type Tools } from './code.ts';
import { withExtras } from './extras.ts';
import { noteHandlers } from './handlers.ts';
import { cutIntoParts, type Handlers } from './hast.ts';
import { rehypeLinks } from './links.ts';
import { rehypeProse } from './prose.ts';
import { SCHEMA } from './sanitize.ts';
import { markedTable } from './table.ts';

/** Writes a note's HTML, and leaves its tree unchanged. */
export async function renderBody(
  tree: Root,
  context: BodyContext,
  path: NotePath,
): Promise<{ body: Body; diagnostics: Diagnostic[] }> {
  const needs = findNeeds(tree);
  const tools = await loadTools(needs);
  const diagnostics: Diagnostic[] = [];
  const handlers: Handlers = {
    ...noteHandlers(tree, context),
    ...codeHandlers(tools, context, (line, problem) => diagnostics.push(formulaNotDrawn({ path, line }, problem))),
    table: (state, node: Table) => markedTable(state, node, context.tables),
  };
  const processor = unified()
    .use(remarkRehype, {
      handlers: withExtras(handlers, tree, context),
      footnoteLabelProperties: { className: ['visually-hidden'] },
      // The second character asks for the arrow as text, not as an emoji.
      footnoteBackContent: '↩\ufe0e',
    })
    .use(rehypeLinks, context)
    .use(rehypeProse, context)
    .use(rehypeSanitize, SCHEMA)
    .use(rehypeToolOutput)
    .use(rehypeStringify, { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } });
  const html = withoutControls(processor.stringify(processor.runSync(tree)));
  return { body: { parts: cutIntoParts(html), math: needs.math, mermaid: needs.mermaid }, diagnostics };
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
