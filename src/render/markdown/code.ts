import type { Element, ElementContent, Nodes, Root } from 'hast';
import type { Code } from 'mdast';
import type { BodyContext } from '../../model/body.ts';
import { languageOf, lineOf, type Formula } from '../../model/tree.ts';
import { element, text, withHtml, type Handlers } from './hast.ts';
import { fencedTables } from './table.ts';

/** The heavy packages, loaded only for a note that needs them. */
export interface Tools {
  typeset: ((tex: string, display: boolean) => { html: string } | { problem: string }) | null;
  highlighted: Map<Code, string>;
}

export function codeHandlers(
  { typeset, highlighted }: Tools,
  { tables }: BodyContext,
  reportFormula: (line: number, problem: string) => void,
): Handlers {
  /** A span even when displayed, as `$$` may stand within a paragraph. */
  function formula(node: Formula): Element {
    const { value, display } = node;
    const result = typeset?.(value, display);
    const properties = display ? { className: ['math-display'], tabIndex: 0 } : { className: ['math'] };
    if (result && 'html' in result) return withHtml(element('span', properties), result.html);
    if (result) reportFormula(lineOf(node), result.problem);
    const fence = display ? '$$' : '$';
    return element('code', {}, [text(fence + value + fence)]);
  }

  function code(node: Code): Element | ElementContent[] {
    const language = languageOf(node.lang);
    if (language === 'math') return formula({ ...node, type: 'formula', display: true });
    if (language === 'mermaid') return element('pre', { className: ['mermaid'], tabIndex: 0 }, [text(node.value)]);
    const block = (children: ElementContent[], html?: string): Element =>
      element('pre', { className: ['code'], tabIndex: 0, dataLanguage: language || null }, [
        withHtml(element('code', {}, children), html),
      ]);
    if (node.data?.tables) return fencedTables(node.value, node.data.tables, tables, block);
    const anchors = (node.data?.anchors ?? []).map((id) => element('span', { id }));
    return [...anchors, block([text(node.value)], highlighted.get(node))];
  }

  return { formula: (_, node: Formula) => formula(node), code: (_, node: Code) => code(node) };
}

/** Sets in what Shiki and KaTeX wrote. It comes after the sanitizer, which knows no MathML. */
export const rehypeToolOutput = (): ((tree: Root) => void) =>
  function fill(node: Nodes): void {
    if (node.type === 'element' && node.data && 'html' in node.data)
      node.children = [{ type: 'raw', value: String(node.data.html) }];
    else if ('children' in node) node.children.forEach(fill);
  };
