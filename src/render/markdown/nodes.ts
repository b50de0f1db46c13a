import type { Blockquote, Heading, InlineCode, List, ListItem, Nodes } from 'mdast';
import { escapeMarkup } from '../../text/markup.ts';
import { lineOf } from '../../model/tree.ts';
import { relativeUrl } from '../../model/url.ts';
import { writeCode, writeFormula } from './code.ts';
import { writeElement } from './elements.ts';
import { writeCitation } from './footnotes.ts';
import { writeImage, writeLink } from './links.ts';
import { writeTable } from './table.ts';
import { openTag, type Writer } from './writer.ts';

export function writeNode(writer: Writer, node: Nodes): void {
  switch (node.type) {
    case 'text':
      return writer.write(
        writer.prose(node.value, lineOf(node), {
          links: !writer.restrained.links,
          retractions: !writer.restrained.retractions,
        }),
      );
    case 'paragraph':
      return writer.wrap('<p>', node, '</p>\n');
    case 'emphasis':
      return writer.wrap('<em>', node, '</em>');
    case 'strong':
      return writer.wrap('<strong>', node, '</strong>');
    case 'delete':
      return writer.wrap('<del>', node, '</del>', 'retractions');
    case 'inlineCode':
      return writeInlineCode(writer, node);
    case 'break':
      return writer.write('<br>');
    case 'thematicBreak':
      return writer.write('<hr>\n');
    case 'heading':
      return writeHeading(writer, node);
    case 'blockquote':
      return writeQuote(writer, node);
    case 'list':
      return writeList(writer, node);
    case 'link':
      return writeLink(writer, node, node.url, { title: node.title });
    case 'image':
      return writeImage(writer, node.url, { alt: node.alt ?? '', title: node.title });
    case 'table':
      return writeTable(writer, node);
    case 'code':
      return writeCode(writer, node);
    case 'formula':
      return writeFormula(writer, node);
    case 'element':
      return writeElement(writer, node);
    case 'footnoteReference':
      return writeCitation(writer, node);
    case 'footnoteDefinition':
      return void writer.footnotes.push(node);
    case 'comment':
      return;
    default:
      return 'children' in node ? writer.children(node) : writer.write(escapeMarkup('value' in node ? node.value : ''));
  }
}

function writeInlineCode(writer: Writer, node: InlineCode): void {
  const { references, url } = writer.context;
  const code = `<code>${writer.prose(node.value, lineOf(node), { links: false, retractions: !writer.restrained.retractions })}</code>`;
  const target = !writer.restrained.links && Object.hasOwn(references, node.value) ? references[node.value] : undefined;
  writer.write(
    target === undefined ? code : `${openTag('a', { class: 'reference', href: relativeUrl(url, target) })}${code}</a>`,
  );
}

function writeHeading(writer: Writer, node: Heading): void {
  const id = node.data?.anchor ?? '';
  // The page shows the title, but links to its anchor must still land.
  if (lineOf(node) === writer.context.titleLine) return writer.write(`${openTag('span', { id })}</span>`);
  const link = openTag('a', {
    class: 'anchor',
    href: `#${encodeURIComponent(id)}`,
    'aria-label': 'Link to this section',
    'data-pagefind-ignore': '',
  });
  writer.wrap(openTag(`h${node.depth}`, { id }), node, `${link}#</a></h${node.depth}>\n`, 'links');
}

function writeQuote(writer: Writer, node: Blockquote): void {
  const alert = node.data?.alert;
  if (!alert) return writer.wrap('<blockquote>', node, '</blockquote>\n');
  const title = alert.charAt(0).toUpperCase() + alert.slice(1);
  writer.wrap(`<div class="alert alert-${alert}" role="note"><p class="alert-title">${title}</p>`, node, '</div>\n');
}

function writeList(writer: Writer, node: List): void {
  const tag = node.ordered ? 'ol' : 'ul';
  const loose = Boolean(node.spread) || node.children.some((item) => item.spread);
  writer.write(openTag(tag, { start: node.start !== 1 && node.start }));
  for (const item of node.children) writeItem(writer, item, loose);
  writer.write(`</${tag}>\n`);
}

function writeItem(writer: Writer, item: ListItem, loose: boolean): void {
  const isTask = typeof item.checked === 'boolean';
  let box = isTask
    ? `<input type="checkbox" disabled${item.checked ? ' checked aria-label="Done"' : ' aria-label="Not done"'}> `
    : '';
  writer.write(isTask ? '<li class="task">' : '<li>');
  for (const child of item.children) {
    if (child.type === 'paragraph') writer.wrap(loose ? `<p>${box}` : box, child, loose ? '</p>' : '');
    else {
      writer.write(box);
      writer.node(child);
    }
    box = '';
  }
  writer.write('</li>\n');
}
