/** Where a note's nodes become other HTML than remark-rehype would make of them. */
import type { Element as HtmlElement } from 'hast';
import type { Blockquote, FootnoteDefinition, Heading, Image, Link, List, ListItem, Nodes, Root, Text } from 'mdast';
import { defaultHandlers } from 'remark-rehype';
import type { BodyContext } from '../../model/body.ts';
import { noteId } from '../../model/html.ts';
import { childrenOf, lineOf, type Element, type Folded } from '../../model/tree.ts';
import { element, text, type Handlers, type State } from './hast.ts';

export function noteHandlers(tree: Root, { titleLine, links }: BodyContext): Handlers {
  const ids = new Set(tree.data?.anchors);
  const footnotes: FootnoteDefinition[] = [];
  return {
    root(state, node: Root) {
      const nodes = state.wrap(state.all(node));
      keepUncited(state, footnotes);
      return nodes;
    },
    footnoteDefinition: (_, node: FootnoteDefinition) => void footnotes.push(node),
    comment: () => undefined,
    // The spaces of a `<pre>` stay, and targets stay as written, which is how they are looked up.
    text: (_, { value, position }: Text) => ({ type: 'text', value, position }),
    break: () => element('br', {}),
    link(state, node: Link) {
      // `[[nodiscard]]` names no note, and may never have been meant as a link.
      const wiki = node.data?.wiki;
      if (wiki && !wiki.includes('|') && (links[node.url]?.kind ?? 'broken') === 'broken') return text(wiki);
      return element('a', { href: node.url, title: node.title }, state.all(node));
    },
    image: (_, { url, alt, title, data }: Image) =>
      element('img', { src: url, alt, title, width: /\|(\d+)(?:x\d+)?\]\]$/.exec(data?.wiki ?? '')?.[1] }),
    heading: (state, node: Heading) => heading(state, node, titleLine),
    folded: (_, { value }: Folded) =>
      element('details', { className: ['folded'] }, [
        element('summary', {}, [text('Buttons and notices of the pasted page')]),
        element('p', {}, [text(value)]),
      ]),
    blockquote,
    list,
    element(state, node: Element) {
      const { tag, attributes } = node;
      const id = noteId(attributes.id ?? (tag === 'a' ? attributes.name : undefined) ?? '');
      const isFree = id !== '' && !ids.has(id);
      ids.add(id);
      const own = { id: isFree ? id : null, className: null, tabIndex: tag === 'pre' ? 0 : null };
      return element(tag, { ...attributes, ...own }, state.all(node));
    },
  };
}

/** GitHub drops a footnote that nothing cites, or that repeats a name. Here it follows the others. */
function keepUncited(state: State, footnotes: FootnoteDefinition[]): void {
  footnotes.forEach((definition, at) => {
    const name = definition.identifier.toUpperCase();
    const identifier = state.footnoteById.get(name) === definition ? name : `${name} ${at}`;
    if (state.footnoteCounts.has(identifier)) return;
    state.footnoteById.set(identifier, { ...definition, identifier });
    state.footnoteCounts.set(identifier, 0);
    state.footnoteOrder.push(identifier);
  });
}

const isAnchor = (node: Nodes): boolean => node.type === 'element' && node.tag === 'a' && node.children.length === 0;

function heading(state: State, node: Heading, titleLine: number | null): HtmlElement {
  const id = node.data?.anchor ?? '';
  // The page shows the title, but links to its anchor must still land.
  if (lineOf(node) === titleLine)
    return element('span', { id }, state.all({ ...node, children: node.children.filter(isAnchor) }));
  const href = `#${encodeURIComponent(id)}`;
  const link = { className: ['anchor'], href, ariaLabel: 'Link to this section', dataPagefindIgnore: '' };
  return element(`h${node.depth}`, { id }, [...state.all(node), element('a', link, [text('#')])]);
}

function blockquote(state: State, node: Blockquote): HtmlElement {
  const { alert, label, open } = node.data ?? {};
  const content = state.all(node);
  if (!alert) return element('blockquote', {}, content);
  const first = label === undefined ? content.shift() : undefined;
  const title = first?.type === 'element' ? first.children : [text(label ?? '')];
  const [tag, titleTag] = open === undefined ? (['div', 'p'] as const) : (['details', 'summary'] as const);
  return element(tag, { className: ['alert', `alert-${alert}`], role: 'note', open }, [
    element(titleTag, { className: ['alert-title'] }, title),
    ...content,
  ]);
}

/** For each item, the default handler would look at all the others to see whether the list is loose. */
function list(state: State, node: List): HtmlElement {
  // It also passes the nodes of a tight item as arguments, of which there may only be so many.
  const isLoose = (item: ListItem): boolean =>
    item.spread || item.children.some((block) => childrenOf(block).length > 10_000);
  const parent = { ...node, spread: node.spread || node.children.some(isLoose), children: [] };
  const items = node.children.map((item) => labelled(defaultHandlers.listItem(state, item, parent), item));
  return element(node.ordered ? 'ol' : 'ul', { start: node.start === 1 ? null : node.start }, state.wrap(items));
}

function labelled(item: HtmlElement, { checked }: ListItem): HtmlElement {
  if (typeof checked !== 'boolean') return item;
  const first = item.children.find((child) => child.type === 'element');
  const box = first?.tagName === 'p' ? first.children[0] : first;
  if (box?.type === 'element') box.properties.ariaLabel = checked ? 'Done' : 'Not done';
  return item;
}
