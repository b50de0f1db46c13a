/**
 * An SVG image runs no script inside a page, but does when it is opened by itself, with the rights of the whole site.
 * So it is parsed and written afresh: only what the parser understood, and what is known to be inert, comes out.
 */
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import sax, { type QualifiedAttribute, type QualifiedTag } from 'sax';
import { escapeMarkup } from '../text/markup.ts';

const SVG = 'http://www.w3.org/2000/svg';
const XLINK = 'http://www.w3.org/1999/xlink';

const ELEMENTS = new RegExp(
  `^(?:${[
    'svg|g|defs|symbol|use|switch|a|view|title|desc|style|image',
    'path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath',
    'marker|pattern|clipPath|mask|linearGradient|radialGradient|stop|filter|fe[A-Z][A-Za-z]+',
    'animate|animateMotion|animateTransform|set|mpath',
  ].join('|')})$`,
);

const REMOTE_STYLE = /@import\b[^;]{0,2000};?|url\(\s{0,20}["']?\s{0,20}(?:https?:)?\/\/[^)]{0,2000}\)/gi;

interface Element {
  name: string;
  attributes: Map<string, string>;
  children: (Element | string)[];
}

/** Browsers give up on deeper documents too. */
const DEEPEST = 500;

/** What to publish for an SVG file that a note links to. */
export function safeSvg(bytes: Buffer): string {
  const declared = /^<\?xml[^>]*encoding=["']((?!utf)[\w-]+)/i.exec(bytes.toString('latin1', 0, 100))?.[1];
  const root = parse(legacyHookDecode(bytes, normalizeEncoding(declared ?? '') ?? 'utf-8'));
  const image: Element = root?.name === 'svg' ? root : { name: 'svg', attributes: new Map(), children: [] };
  image.attributes = new Map([['xmlns', SVG], ['xmlns:xlink', XLINK], ...image.attributes]);
  return `${write(image, null)}\n`;
}

/** Elements of other namespaces get a prefix, and so are never written. */
function parse(xml: string): Element | undefined {
  const top: Element = { name: '', attributes: new Map(), children: [] };
  const open = [top];
  const parser = sax.parser(true, { xmlns: true });
  const add = (child: Element | string): void => void open.at(-1)?.children.push(child);
  Object.assign(parser, {
    onerror(error: Error) {
      throw error;
    },
    ontext: add,
    oncdata: add,
    onclosetag: () => open.pop(),
    onopentag({ uri, local, attributes }: QualifiedTag) {
      const name = uri === SVG || uri === '' ? local : `other:${local}`;
      const kept = Object.values(attributes).flatMap((attribute) => safeAttribute(name, attribute));
      const element = { name, attributes: new Map(kept), children: [] };
      add(element);
      if (open.push(element) > DEEPEST) throw new RangeError('Nested too deeply');
    },
    // Illustrator names its namespaces and styles through entities. They are not expanded within one another.
    ondoctype(doctype: string) {
      for (const [, name = '', value = ''] of doctype.matchAll(/<!ENTITY\s{1,9}(\w{1,99})\s{1,9}"([^"<&]{0,300})"/g)) {
        Object.defineProperty(parser.ENTITIES, name, { value, configurable: true });
      }
    },
  });
  try {
    parser.write(xml).close();
  } catch {
    // A browser stops at the first fault too. What came before it is kept.
  }
  return top.children.find((child) => typeof child !== 'string');
}

function safeAttribute(element: string, { uri, prefix, local, value }: QualifiedAttribute): [string, string][] {
  const name = uri === XLINK ? `xlink:${local}` : prefix === 'xml' ? `xml:${local}` : local;
  if (
    prefix ? !/^(?:xlink:(?:href|title)|xml:(?:space|lang))$/.test(name) : !/^(?!on|xmlns|ping)[a-z][\w-]*$/i.test(name)
  ) {
    return [];
  }
  if (local === 'href') return isSafeAddress(element, value.trim()) ? [[name, value.trim()]] : [];
  // An animation could set what may not be written.
  if (name === 'attributeName' && /href|^\s*on/i.test(value)) return [];
  return [[name, value.replace(REMOTE_STYLE, '')]];
}

function isSafeAddress(element: string, address: string): boolean {
  if (element === 'a') return /^(?:#|https?:\/\/)/i.test(address);
  return address.startsWith('#') || (/^(?:image|feImage)$/.test(element) && /^data:image\//i.test(address));
}

function write(node: Element | string, parent: string | null): string {
  if (typeof node === 'string') return escapeMarkup(node);
  // Within a `switch` the image brings its own fallback.
  if (node.name === 'foreignObject' && parent !== 'switch') return write(asLabel(node), parent);
  if (!ELEMENTS.test(node.name)) return '';
  const attributes = Array.from(node.attributes, ([name, value]) => ` ${name}="${escapeMarkup(value)}"`).join('');
  const children = node.name === 'style' ? [textOf(node).replace(REMOTE_STYLE, '')] : node.children;
  const content = children.map((child) => write(child, node.name)).join('');
  return content ? `<${node.name}${attributes}>${content}</${node.name}>` : `<${node.name}${attributes}/>`;
}

function textOf(node: Element | string): string {
  if (typeof node === 'string') return node;
  if (node.name === 'other:br') return ' ';
  return /^(?:other:)?script$|^other:style$/.test(node.name) ? '' : node.children.map(textOf).join('');
}

/** Mermaid sets its labels in HTML. Their words are kept, as plain text in the middle of the same box. */
function asLabel(box: Element): Element {
  const size = (name: string): number => Number.parseFloat(box.attributes.get(name) ?? '') || 0;
  const place = { x: `${size('x') + size('width') / 2}`, y: `${size('y') + size('height') / 2}` };
  const attributes = new Map(Object.entries({ ...place, 'text-anchor': 'middle', 'dominant-baseline': 'central' }));
  return { name: 'text', attributes, children: [textOf(box).trim()] };
}
