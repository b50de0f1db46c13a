/** What plain text gains on the page: links to sessions and to the forge, and a line through retracted figures. */
import type { ElementContent, Root } from 'hast';
import type { BodyContext } from '../../model/body.ts';
import { forgeIssueUrl, forgePullUrl } from '../../model/forge.ts';
import { groupBy } from '../../model/group.ts';
import { relativeUrl } from '../../model/url.ts';
import { figuresPattern } from '../../text/retracted.ts';
import { element, text as textNode, type Properties } from './hast.ts';

interface Decoration {
  start: number;
  end: number;
  tag: string;
  properties: Properties;
  after?: ElementContent;
}

/** Text in these gains no links. One in a `summary` would be a control within a control. */
const UNLINKED = /^(?:a|code|h\d|kbd|pre|samp|summary|tt)$/;

/** Chinese and Japanese put no space around a word, so only alphabets continue one. */
const LETTER = '\\w\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u052f';

const anyOf = (words: string[]): string =>
  words
    .filter((word) => word !== '')
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
    .join('|') || '(?!)';

export function rehypeProse(context: BodyContext): (tree: Root) => void {
  const { references } = context;
  const findRetracted = retractionFinder(context);
  const findReferences = referenceFinder(context);

  function decorated(node: ElementContent, links: boolean, retractions: boolean): ElementContent | ElementContent[] {
    // Only the author's prose has a position.
    if (node.type === 'text' && node.position) {
      const found = retractions ? findRetracted(node.value, node.position.start.line, links) : [];
      const all = links ? found.concat(findReferences(node.value), findForgeNumbers(node.value, context)) : found;
      return all.length > 0 ? decorate(node.value, all) : node;
    }
    if (node.type !== 'element') return node;
    const { tagName, properties, children } = node;
    const only = tagName === 'code' && children.length === 1 ? children[0] : undefined;
    const classes = Array.isArray(properties.className) ? properties.className : [];
    const linksWithin = links && !UNLINKED.test(tagName) && !classes.includes('broken');
    const retractionsWithin = retractions && tagName !== 'del' && !classes.includes('void');
    const nodes = children.map((child) => decorated(child, linksWithin, retractionsWithin));
    // Most nodes gain nothing, and `flat` is slow.
    node.children = nodes.some(Array.isArray) ? nodes.flat() : (nodes as ElementContent[]);
    const isReference = links && only?.type === 'text' && Object.hasOwn(references, only.value);
    return isReference ? element('a', referenceTo(only.value, context), [node]) : node;
  }

  return (tree) => {
    tree.children = (tree.children as ElementContent[]).flatMap((node) => decorated(node, true, true));
  };
}

function decorate(value: string, decorations: Decoration[]): ElementContent[] {
  const nodes: ElementContent[] = [];
  let done = 0;
  for (const { start, end, tag, properties, after } of decorations.sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    nodes.push(textNode(value.slice(done, start)), element(tag, properties, [textNode(value.slice(start, end))]));
    if (after) nodes.push(after);
    done = end;
  }
  return [...nodes, textNode(value.slice(done))];
}

const around = (match: RegExpExecArray, tag: string, properties: Properties): Decoration => ({
  start: match.index,
  end: match.index + match[0].length,
  tag,
  properties,
});

const referenceTo = (name: string, { references, url }: BodyContext): Properties => ({
  className: ['reference'],
  href: relativeUrl(url, references[name] ?? ''),
});

function retractionFinder({
  retracted,
  url,
}: BodyContext): (text: string, line: number, links: boolean) => Decoration[] {
  if (retracted.length === 0) return () => [];
  const byText = groupBy(retracted, ({ text }) => text);
  const pattern = new RegExp(`\\n|${figuresPattern([...byText.keys()])}`, 'g');
  return (text, firstLine, links) => {
    let line = firstLine;
    return [...text.matchAll(pattern)].flatMap((match) => {
      if (match[0] === '\n') line++;
      const found = byText.get(match[0])?.find(({ fromLine, toLine }) => fromLine <= line && line <= toLine);
      if (!found) return [];
      const struck = around(match, 's', { className: ['retracted'], title: 'Retracted' });
      if (found.see === undefined) return [struck];
      const properties = { className: ['void-reason'], href: links ? relativeUrl(url, found.see) : null };
      return [{ ...struck, after: element(links ? 'a' : 'small', properties, [textNode('retracted')]) }];
    });
  };
}

/** `S4` is not found in `S42` or `S4.md`, nor `a.md` in `old/a.md`. */
function referenceFinder(context: BodyContext): (text: string) => Decoration[] {
  const names = Object.keys(context.references);
  if (names.length === 0) return () => [];
  const pattern = new RegExp(`(?<![${LETTER}])(?:${anyOf(names)})(?![${LETTER}]|\\.\\w)`, 'g');
  return (text) => {
    const found: Decoration[] = [];
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const withinPath = /[./]/.test(match[0]) && /[./-]/.test(text.charAt(match.index - 1));
      if (!withinPath) found.push(around(match, 'a', referenceTo(match[0], context)));
    }
    return found;
  };
}

const NUMBER = /(?<![\w&/#])#([1-9]\d{0,5})(?![\w#]|[.,]\d)/g;
const PULL_WORD = /\b(?:PRs?|MRs?|pulls?|(?:pull|merge) requests?):? ?$/i;
const FORGE_WORD =
  /\b(?:issues?|fix(?:e[sd])|close[sd]|resolve[sd]|revert(?:s|ed)|merged|landed)(?: in| as| by)?:? ?$/i;
/** What authors count with `#`. */
const COUNTED_WORD =
  /\b(?:attempt|batch|block|box|bug|build|call|candidate|case|colou?r|core|cycle|decision|discussion|entry|error|event|experiment|finding|frame|gpu|hypothesis|idea|item|iteration|job|kernel|layer|lever|line|machine|no\.|node|option|packet|pass|phase|point|priority|question|rank|request|round|row|rule|run|sample|section|session|slot|stage|step|task|test|thread|tile|token|trial|try)s?:? ?$/i;
/** Below this, a number with no word for it is more often a place in a list than an issue. */
const SMALLEST_BARE_NUMBER = 20;

function findForgeNumbers(text: string, { forge }: BodyContext): Decoration[] {
  if (!forge || !text.includes('#')) return [];
  let previous = { end: -1, url: null as string | null, isPull: false };
  return [...text.matchAll(NUMBER)].flatMap((match) => {
    const number = Number(match[1]);
    const before = text.slice(Math.max(0, match.index - 24), match.index);
    // In "runs #31 and #32", the second is whatever the first is.
    const continues =
      previous.end >= 0 && /^ ?(?:[,/+&–-]|,? ?and|or|to|vs\.?) ?$/.test(text.slice(previous.end, match.index));
    const isPull = continues ? previous.isPull : PULL_WORD.test(before);
    const links = continues
      ? previous.url !== null
      : isPull || FORGE_WORD.test(before) || (number >= SMALLEST_BARE_NUMBER && !COUNTED_WORD.test(before));
    const url = links ? (isPull ? forgePullUrl : forgeIssueUrl)(forge, number) : null;
    previous = { end: match.index + match[0].length, url, isPull };
    return url ? [around(match, 'a', { href: url })] : [];
  });
}
