/** Takes the markup off a run of inline nodes. */
import type { Nodes } from 'mdast';
import type { Link, PlainText, Span } from '../model/document.ts';
import { BLOCK_TAGS, firstSource } from '../model/html.ts';
import { lineOf } from '../model/tree.ts';

type Mark = 'bold' | 'struck' | 'code';

/** What a run holds beside its text. */
export interface Findings {
  links: Pick<Link, 'kind' | 'target' | 'text' | 'line' | 'offset' | 'wiki'>[];
  /** Elements and comments, which may carry an id or a hint. */
  html: Nodes[];
}

const MARKS = new Map<string, Mark>([
  ['strong', 'bold'],
  ['b', 'bold'],
  ['mark', 'bold'],
  ['delete', 'struck'],
  ['del', 'struck'],
  ['s', 'struck'],
  ['strike', 'struck'],
  ['inlineCode', 'code'],
  ['code', 'code'],
  ['tt', 'code'],
]);

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** In prose `\n` is a line of the file, so `<br>` is a space. In a cell, `<br>` is the only line break. */
export function plainText(nodes: Nodes[], within: 'prose' | 'cell', findings?: Findings): PlainText {
  const plain: PlainText = { text: '' };
  const tagBreak = within === 'cell' ? '\n' : ' ';
  const links: [link: NonNullable<ReturnType<typeof linkOf>>, line: number, span: Span][] = [];
  // Reading from `plain.text` while it grows would copy it each time.
  let lastPiece = '';

  function append(piece: string): void {
    plain.text += piece;
    lastPiece = piece;
  }

  function add(node: Nodes, raised: boolean): void {
    if (node.type === 'text')
      return append(raised ? raise(node.value) : plain.text ? node.value : node.value.trimStart());
    if (node.type === 'element' && BLOCK_TAGS.has(node.tag) && plain.text) append(tagBreak);
    const offset = plain.text.length;
    const isExponent = node.type === 'element' && node.tag === 'sup' && /\d/.test(lastPiece.slice(-1));
    if (node.type === 'break') append(node.data?.tag ? tagBreak : '\n');
    else if (node.type === 'inlineCode' || node.type === 'formula') append(node.value);
    else if ('children' in node) for (const child of node.children) add(child, raised || isExponent);

    const mark = MARKS.get(node.type === 'element' ? node.tag : node.type);
    if (mark && plain.text.length > offset) (plain[mark] ??= []).push([offset, plain.text.length]);
    if (node.type === 'element' || node.type === 'comment') findings?.html.push(node);
    const link = linkOf(node);
    if (link) links.push([link, lineOf(node), [offset, plain.text.length]]);
  }

  for (const node of nodes) add(node, false);
  for (const [link, line, span] of links)
    findings?.links.push({ ...link, text: link.text ?? plain.text.slice(...span), line, offset: span[0] });
  plain.text = narrowed(plain.text, within);
  return trimmed(plain);
}

/** A figure typed in full width, with its point, sign and unit. Each character stays one, so spans hold. */
const WIDE_FIGURE = /[＋－]?[\d０-９]+(?:．[\d０-９]+)?(?: ?[％ａ-ｚＡ-Ｚ／]+)?/g;
/** In Chinese prose this comma also parts a list, so it groups thousands only in a cell that holds one figure. */
const WIDE_THOUSANDS = /^[^\d，]{0,3}[1-9]\d{0,2}(?:，\d{3})+(?:\.\d+)?[^\d，]{0,12}$/;

function narrowed(text: string, within: 'prose' | 'cell'): string {
  if (!/[％-ｚ]/.test(text)) return text;
  const narrow = text.replace(WIDE_FIGURE, (figure) => figure.normalize('NFKC'));
  return within === 'cell' && WIDE_THOUSANDS.test(narrow) ? narrow.replaceAll('，', ',') : narrow;
}

/** `10<sup>6</sup>` must not read as 106. */
const raise = (text: string): string => text.replace(/[\d-]/g, (mark) => SUPERSCRIPTS[Number(mark)] ?? '⁻');

function trimmed(plain: PlainText): PlainText {
  const text = plain.text.trimEnd();
  if (text.length === plain.text.length) return plain;
  const clip = ([start, end]: Span): Span => [Math.min(start, text.length), Math.min(end, text.length)];
  for (const mark of ['bold', 'struck', 'code'] as const) if (plain[mark]) plain[mark] = plain[mark].map(clip);
  return { ...plain, text };
}

function linkOf(node: Nodes): { kind: Link['kind']; target: string; text?: string; wiki?: true } | null {
  if (node.type === 'link' || node.type === 'image') {
    const link = { kind: node.type, target: node.url, ...(node.data?.wiki && { wiki: true as const }) };
    return node.type === 'image' ? { ...link, text: node.alt ?? '' } : link;
  }
  if (node.type !== 'element') return null;
  const { href, src, srcSet, alt = '' } = node.attributes;
  if (node.tag === 'a' && href !== undefined) return { kind: 'link', target: href };
  if (node.tag === 'img' && src !== undefined) return { kind: 'image', target: src, text: alt };
  return node.tag === 'source' && srcSet ? { kind: 'image', target: firstSource(srcSet), text: '' } : null;
}
