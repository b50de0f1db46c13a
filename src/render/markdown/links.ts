import type { Parents } from 'mdast';
import type { BodyContext } from '../../model/body.ts';
import { noteId } from '../../model/html.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { relativeUrl } from '../../model/url.ts';
import { openTag, type Attributes, type Writer } from './writer.ts';

const SAFE_SCHEMES = {
  link: /^(?:https?:|mailto:|ircs?:|xmpp:|\/\/)/i,
  // An SVG cannot run script as an image, but could once opened in a tab of its own.
  image: /^(?:https?:|\/\/|data:image\/(?:png|jpeg|gif|webp|avif)[;,])/i,
};

/** Where a target leads from this page. Null if it is broken, unknown, or of a scheme that could run script. */
export function resolveTarget(
  { links, url }: BodyContext,
  written: string,
  kind: keyof typeof SAFE_SCHEMES,
): string | null {
  const target = Object.hasOwn(links, written) ? links[written] : undefined;
  if (target?.kind === 'broken') return null;
  if (target?.kind === 'site') return relativeUrl(url, target.url);
  const address = (target?.url ?? written).trim();
  if (kind === 'link' && address.startsWith('#')) return `#${noteId(address.slice(1))}`;
  return SAFE_SCHEMES[kind].test(address) ? address : null;
}

export function writeLink(writer: Writer, content: Parents, written: string, attributes: Attributes): void {
  const href = resolveTarget(writer.context, written, 'link');
  if (href === null)
    writer.wrap(
      openTag('span', { class: 'broken', id: attributes.id, title: written || null }),
      content,
      '</span>',
      'links',
    );
  else writer.wrap(openTag('a', { href, ...attributes }), content, '</a>', 'links');
}

export function writeImage(writer: Writer, written: string, attributes: Attributes & { alt: string }): void {
  const src = resolveTarget(writer.context, written, 'image');
  if (src === null) {
    writer.write(
      `${openTag('span', { class: 'broken', title: written })}${escapeMarkup(attributes.alt || written)}</span>`,
    );
    return;
  }
  const remote = /^(?:https?:)?\/\//i.test(src);
  // An image that is all of a link must name it.
  const alt = attributes.alt || (writer.restrained.links ? 'Image' : '');
  writer.write(openTag('img', { src, ...attributes, alt, loading: 'lazy', referrerpolicy: remote && 'no-referrer' }));
}
