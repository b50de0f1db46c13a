/** The author's own HTML, cut down to what model/html.ts allows. */
import { firstSource, INERT_ATTRIBUTES, isAllowedTag, noteId, VOID_TAGS } from '../../model/html.ts';
import type { Element } from '../../model/tree.ts';
import { resolveTarget, writeImage, writeLink } from './links.ts';
import { openTag, type Attributes, type Writer } from './writer.ts';

/** Text in these is not searched for references. A link in a `summary` would be a control within a control. */
const LITERAL_TAGS = new Set(['code', 'kbd', 'pre', 'samp', 'summary', 'tt']);

export function writeElement(writer: Writer, element: Element): void {
  const { tag } = element;
  if (!isAllowedTag(tag)) return writer.children(element);
  const { href, src, srcset, alt = '' } = element.attributes;
  const attributes = safeAttributes(writer, element);

  if (tag === 'a' && href !== undefined) writeLink(writer, element, href, attributes);
  else if (tag === 'img') writeImage(writer, src ?? '', { ...attributes, alt });
  else if (tag === 'source') {
    const url = resolveTarget(writer.context, firstSource(srcset ?? ''), 'image');
    if (url) writer.write(openTag(tag, { ...attributes, srcset: url }));
  } else if (VOID_TAGS.has(tag)) writer.write(openTag(tag, attributes));
  else
    writer.wrap(
      openTag(tag, { ...attributes, tabindex: tag === 'pre' && 0 }),
      element,
      `</${tag}>`,
      LITERAL_TAGS.has(tag) ? 'links' : undefined,
    );
}

function safeAttributes(writer: Writer, { tag, attributes }: Element): Attributes {
  const safe: Attributes = Object.fromEntries(
    Object.entries(attributes).filter(([name]) => INERT_ATTRIBUTES.has(name)),
  );
  const id = noteId(attributes.id ?? (tag === 'a' ? attributes.name : undefined) ?? '');
  if (id && writer.claimId(id)) safe.id = id;
  return safe;
}
