import type { Element, Nodes, Root } from 'hast';
import type { BodyContext } from '../../model/body.ts';
import { firstSource, noteId } from '../../model/html.ts';
import { relativeUrl } from '../../model/url.ts';
import { element, text } from './hast.ts';

const SAFE_SCHEMES = {
  link: /^(?:https?:|mailto:|ircs?:|xmpp:|\/\/)/i,
  // An SVG cannot run script as an image, but could once opened in a tab of its own.
  image: /^(?:https?:|\/\/|data:image\/(?:png|jpeg|gif|webp|avif)[;,])/i,
};

/** Where a target leads from this page. Nowhere if it is broken, unknown, or of a scheme that could run script. */
function resolveTarget(
  { links, url }: BodyContext,
  written: string,
  kind: keyof typeof SAFE_SCHEMES,
): string | undefined {
  const target = Object.hasOwn(links, written) ? links[written] : undefined;
  if (target?.kind === 'broken') return undefined;
  if (target?.kind === 'site') return relativeUrl(url, target.url);
  const address = (target?.url ?? written).trim();
  if (kind === 'link' && address.startsWith('#')) return `#${noteId(address.slice(1))}`;
  // The sanitizer knows schemes in lower case only.
  return SAFE_SCHEMES[kind].test(address) ? address.replace(/^\w+/, (scheme) => scheme.toLowerCase()) : undefined;
}

/** Points links and images, from Markdown and HTML alike, at what is published. A broken one becomes text. */
export function rehypeLinks(context: BodyContext): (tree: Root) => void {
  function visit(node: Nodes, inLink: boolean): void {
    const tag = node.type === 'element' ? node.tagName : null;
    if ('children' in node) for (const child of node.children) visit(child, inLink || tag === 'a');
    if (node.type !== 'element') return;
    if (tag === 'a') resolveLink(node, context);
    else if (tag === 'img') resolveImage(node, context, inLink);
    else if (tag === 'source')
      node.properties.srcSet = resolveTarget(context, firstSource(String(node.properties.srcSet ?? '')), 'image');
  }
  return (tree) => visit(tree, false);
}

function resolveLink(node: Element, context: BodyContext): void {
  const { href, id } = node.properties;
  if (typeof href !== 'string') return;
  node.properties.href = resolveTarget(context, href, 'link');
  if (node.properties.href === undefined)
    Object.assign(node, element('span', { className: ['broken'], id, title: href || null }, node.children));
}

function resolveImage(node: Element, context: BodyContext, inLink: boolean): void {
  const written = String(node.properties.src ?? '');
  const alt = String(node.properties.alt ?? '');
  const src = resolveTarget(context, written, 'image');
  if (src === undefined)
    Object.assign(node, element('span', { className: ['broken'], title: written }, [text(alt || written)]));
  else
    Object.assign(node.properties, {
      src,
      // An image that is all of a link must name it.
      alt: alt || (inLink ? 'Image' : ''),
      loading: 'lazy',
      referrerPolicy: /^(?:https?:)?\/\//.test(src) ? 'no-referrer' : null,
    });
}
