import type { Code } from 'mdast';
import { escapeMarkup } from '../../text/markup.ts';
import { formulaNotDrawn } from '../../model/messages/markdown.ts';
import { languageOf, lineOf, type Formula } from '../../model/tree.ts';
import { writeFencedTables } from './table.ts';
import { openTag, type Writer } from './writer.ts';

export function writeCode(writer: Writer, node: Code): void {
  const language = languageOf(node.lang);
  if (language === 'math') return writeFormula(writer, { ...node, type: 'formula', display: true });
  if (language === 'mermaid')
    return writer.write(`<pre class="mermaid" tabindex="0">${escapeMarkup(node.value)}</pre>\n`);
  const open = `${openTag('pre', { class: 'code', tabindex: 0, 'data-language': language || null })}<code>`;
  if (node.data?.tables) return writeFencedTables(writer, node.value, node.data.tables, open);
  writer.write(`${open}${writer.tools.highlighted.get(node) ?? escapeMarkup(node.value)}</code></pre>\n`);
}

/** A span even when displayed, as `$$` may stand within a paragraph. */
export function writeFormula(writer: Writer, formula: Formula): void {
  const { value, display } = formula;
  const result = writer.tools.typeset?.(value, display);
  if (result && 'html' in result) {
    writer.write(
      `${display ? '<span class="math-display" tabindex="0">' : '<span class="math">'}${result.html}</span>`,
    );
    return;
  }
  if (result) writer.diagnostics.push(formulaNotDrawn({ path: writer.path, line: lineOf(formula) }, result.problem));
  const fence = display ? '$$' : '$';
  writer.write(`<code>${escapeMarkup(fence + value + fence)}</code>`);
}
