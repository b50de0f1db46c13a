import type { FootnoteDefinition, FootnoteReference } from 'mdast';
import type { Writer } from './writer.ts';

/** No heading's anchor holds a colon. */
const citationId = (number: number, count: number): string => `fnref:${number}${count > 1 ? `:${count}` : ''}`;

export function writeCitation(writer: Writer, { identifier }: FootnoteReference): void {
  const citation = writer.citations.get(identifier) ?? { number: writer.citations.size + 1, count: 0 };
  writer.citations.set(identifier, citation);
  const { number } = citation;
  const id = citationId(number, ++citation.count);
  writer.write(
    `<sup><a id="${id}" href="#fn:${number}" role="doc-noteref" aria-label="Footnote ${number}">${number}</a></sup>`,
  );
}

/** In the order of citation. GitHub drops a footnote that nothing cites; here it follows the others. */
export function writeFootnotes(writer: Writer): void {
  if (writer.footnotes.length === 0) return;
  const byIdentifier = new Map(writer.footnotes.toReversed().map((definition) => [definition.identifier, definition]));
  const written = new Set<FootnoteDefinition>();
  writer.write('<section class="footnotes"><h2 class="visually-hidden">Footnotes</h2><ol>\n');
  // A footnote may cite another, which then joins the map during the loop.
  for (const [identifier, { number }] of writer.citations) {
    const definition = byIdentifier.get(identifier);
    if (!definition) continue;
    written.add(definition);
    const back = `<a class="footnote-back" href="#${citationId(number, 1)}" role="doc-backlink" aria-label="Back to citation ${number}">↩︎</a>`;
    writeFootnote(writer, definition, `<li id="fn:${number}" value="${number}">`, back);
  }
  for (const definition of writer.footnotes) {
    if (written.has(definition)) continue;
    const number = writer.citations.get(definition.identifier)?.number;
    const citedLate = number !== undefined && byIdentifier.get(definition.identifier) === definition;
    writeFootnote(writer, definition, citedLate ? `<li id="fn:${number}" value="${number}">` : '<li>', '');
  }
  writer.write('</ol></section>\n');
}

function writeFootnote(writer: Writer, { children }: FootnoteDefinition, open: string, back: string): void {
  const last = children.at(-1);
  writer.write(open);
  for (const child of children) {
    if (child === last && child.type === 'paragraph') writer.wrap('<p>', child, ` ${back}</p>`);
    else writer.node(child);
  }
  writer.write(`${last?.type === 'paragraph' ? '' : back}</li>\n`);
}
