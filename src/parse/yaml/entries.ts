/** Reads a YAML mapping entry by entry. Every scalar stays text, so that `0123456` and `4.10` are not numbers. */
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document, type Pair } from 'yaml';
import { LIMITS } from '../../model/limits.ts';
import { bracketDepth } from '../../text/nesting.ts';

export interface Entry {
  key: string;
  /** Strings, in lists and objects. Null for an empty value. */
  value: unknown;
  /** The value as it should be shown. */
  text: string;
  line: number;
  /** For a list, each item as written. */
  items: { line: number; text: string }[];
  /** Why the entry is not YAML. Its value is then the text after the colon. */
  problem?: string;
}

/** Running out of stack within the YAML parser can end the process. Each indent and indicator may open a level. */
const isTooDeep = (yaml: string): boolean =>
  bracketDepth(yaml) > LIMITS.nesting ||
  yaml.split('\n').some((line) => line.split(/[-?:]\s/).length + line.search(/\S|$/) > 2 * LIMITS.nesting);

/** The entries, or why there are none. `firstLine` is the line of the first character. */
export function readMapping(yaml: string, firstLine: number): Entry[] | { problem: string } {
  if (isTooDeep(yaml)) return { problem: 'it is nested too deeply' };
  const lineCounter = new LineCounter();
  const lineAt = (node: unknown): number =>
    firstLine + lineCounter.linePos(isNode(node) ? (node.range?.[0] ?? 0) : 0).line - 1;
  const sourceOf = (node: unknown): string => {
    if (isScalar(node)) return String(node.value).trim();
    return isNode(node) && node.range ? yaml.slice(node.range[0], node.range[1]).trim() : '';
  };

  function entryOf({ key, value: node }: Pair, document: Document): Entry {
    const items = isSeq(node) ? node.items : [];
    const value: unknown = isNode(node) ? node.toJS(document) : null;
    const isEmpty = isScalar(node) && node.type === 'PLAIN' && /^(?:|~|null)$/i.test(String(value));
    const isFlat = isSeq(node) && items.every(isScalar);
    return {
      key: sourceOf(key),
      value: isEmpty ? null : value,
      text: typeof value === 'string' ? value.trim() : isFlat ? items.map(sourceOf).join(', ') : sourceOf(node),
      line: lineAt(key),
      items: items.map((item) => ({ line: lineAt(item), text: sourceOf(item) })),
    };
  }

  try {
    const document = parseDocument(yaml, {
      schema: 'failsafe',
      uniqueKeys: false,
      prettyErrors: false,
      logLevel: 'silent',
      lineCounter,
    });
    const [error] = document.errors;
    if (error) return { problem: error.message };
    if (document.contents === null) return [];
    return isMap(document.contents)
      ? document.contents.items.map((pair) => entryOf(pair, document))
      : { problem: 'expected "key: value"' };
  } catch (error) {
    // An alias with no anchor, or aliases that multiply.
    return { problem: error instanceof Error ? error.message : String(error) };
  }
}

/** One bad entry does not cost the others: where the whole is not YAML, each entry is read alone. */
export function salvageMapping(yaml: string, firstLine: number): Entry[] {
  const whole = readMapping(yaml, firstLine);
  if (Array.isArray(whole)) return whole;
  let next = firstLine;
  return yaml.split(/\n(?=[^\s#\]}-])/).flatMap((source): Entry[] => {
    const line = next;
    next += source.split('\n').length;
    const read = readMapping(source, line);
    if (Array.isArray(read)) return read;
    const colon = source.indexOf(':');
    const text = source.slice(colon + 1).trim();
    return [
      {
        key: colon < 0 ? 'text' : source.slice(0, colon).trim(),
        value: text,
        text,
        line,
        items: [],
        problem: read.problem,
      },
    ];
  });
}
