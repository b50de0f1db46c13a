/** What Obsidian adds to Markdown within a line: `[[wikilinks]]`, `![[embeds]]` and `==marks==`. */
import { slug } from 'github-slugger';
import type { Image, Link, Nodes, Root, RootContent, Text } from 'mdast';
import { hasNoteExtension, isDataFile, isImage } from '../model/file-kinds.ts';
import { lineOf, positionAt } from '../model/tree.ts';

/** Not `[[1, 2]]`, `[[ -f x ]]` or `a[[i]]`. */
const WIKILINK = /(?<![A-Za-z\d_\]])(!?\[\[(?![\s\d,.-]*\]\]|\s)[^[\]\n]{1,300}\]\])/;
const MARK = /((?<!=)==(?!=))/;
const LITERAL = new Set(['link', 'a', 'code', 'kbd', 'pre', 'samp', 'tt']);

export const remarkObsidian = (): ((tree: Root) => void) =>
  function visit(node: Nodes): void {
    if (!('children' in node) || LITERAL.has(node.type === 'element' ? node.tag : node.type)) return;
    const parent: { children: RootContent[] } = node;
    const holds = (mark: string): boolean =>
      parent.children.some((child) => child.type === 'text' && child.value.includes(mark));
    parent.children.forEach(visit);
    if (holds('[[')) parent.children = splitTexts(parent.children, WIKILINK, wikilink);
    if (holds('==')) parent.children = pairMarks(splitTexts(parent.children, MARK, (text) => text));
  };

function splitTexts(nodes: RootContent[], pattern: RegExp, convert: (match: Text) => RootContent): RootContent[] {
  return nodes.flatMap((node) => {
    if (node.type !== 'text') return node;
    let line = lineOf(node);
    return node.value.split(pattern).flatMap((value, at) => {
      const text: Text = { type: 'text', value, position: positionAt(line, (line += value.split('\n').length - 1)) };
      return at % 2 === 1 ? convert(text) : value ? text : [];
    });
  });
}

/** An embedded note is linked to, so that its figures count once. */
function wikilink({ value, position }: Text): Link | Image {
  const [target = '', alias] = value.replace(/^!?\[\[|\]\]$/g, '').split('|');
  const [name = '', ...headings] = target.split('#').map((part) => part.trim());
  const isFile = name === '' || hasNoteExtension(name) || isImage(name) || isDataFile(name);
  const path = (isFile ? name : `${name}.md`).replace(/[%?:]/g, encodeURIComponent);
  if (value.startsWith('!') && isImage(name))
    return {
      type: 'image',
      url: path,
      alt: /^[\dx]*$/.test(alias ?? '') ? '' : alias,
      data: { wiki: value },
      position,
    };
  // `#^id` names a block, which has no anchor here.
  const heading = headings.filter((part) => !part.startsWith('^')).at(-1);
  const text = alias?.trim() || [name, heading].filter(Boolean).join(' › ') || value;
  const url = heading ? `${path}#${slug(heading)}` : path;
  return { type: 'link', url, children: [{ type: 'text', value: text, position }], data: { wiki: value }, position };
}

/** A mark hugs its text and stands clear of other words, unlike `a == b`, `x==1` and valgrind's `==1234== error`. */
function pairMarks(nodes: RootContent[]): RootContent[] {
  const textAt = (at: number, otherwise: string): string => {
    const node = nodes[at];
    return node?.type === 'text' ? node.value : node ? otherwise : '';
  };
  const paired: RootContent[] = [];
  let open = -1;
  nodes.forEach((node, at) => {
    paired.push(node);
    if (node.type !== 'text' || node.value !== '==') return;
    const [before, after] = [textAt(at - 1, '*').slice(-1), textAt(at + 1, '*').slice(0, 2)];
    if (open >= 0 && /\S/.test(before) && !/^\w/.test(after)) {
      const [first, ...children] = paired.splice(open).slice(0, -1);
      paired.push({ type: 'element', tag: 'mark', attributes: {}, children, position: first?.position });
      open = -1;
    } else if (/^\S/.test(after) && !/[\w)\]]/.test(before)) {
      const isProcessId =
        /^\n?$/.test(before) && /^\d{3,7}$/.test(textAt(at + 1, '')) && /^(?: +[A-Za-z]| *\n)/.test(textAt(at + 3, ''));
      open = isProcessId ? -1 : paired.length - 1;
    }
  });
  return paired;
}
