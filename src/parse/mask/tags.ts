/** Tells markup that opens with `<` from a template argument or a placeholder: `Tile<half>`, `run_<a>.log`. */
import { isAllowedTag, VOID_TAGS } from '../../model/html.ts';

const TAG = /<(\/?)([a-z][a-z0-9]*)(?=[\s/>])((?:[^<>"]*"[^<"]*"){0,30}[^<>"]*)>/iy;
/** Narrower than CommonMark, for which `Vec<std::string>` holds a link. */
const AUTOLINK = /<(?:[a-z][a-z0-9+.-]{1,31}:\/\/|mailto:|[\w.+-]{1,64}@)[^\s<>]+>/iy;
const BEFORE_DESTINATION = /\](?:\(|:) {0,3}$/;

/** Tags whose end may be left out, with the end tags that then vouch for them. */
const IMPLIED_ENDS = new Map([
  ...['td', 'th', 'tr', 'thead', 'tbody', 'tfoot', 'colgroup'].map((tag): [string, string[]] => [tag, ['table']]),
  ['li', ['ul', 'ol']],
  ['dt', ['dl']],
  ['dd', ['dl']],
  ['details', ['summary']],
]);

const NEEDS_SOURCE = new Set(['img', 'source']);

/** The judge says whether the `<` at an offset opens markup. Ask it in reading order. */
export function tagJudge(text: string): (offset: number) => boolean {
  const opened = new Set<string>();
  let lastEnds: Map<string, number> | undefined;

  function endsAfter(tag: string, offset: number): boolean {
    lastEnds ??= new Map(
      Array.from(text.matchAll(/<\/([a-z][a-z0-9]*)|-->/gi), (end) => [end[1]?.toLowerCase() ?? '--', end.index]),
    );
    return (lastEnds.get(tag) ?? -1) > offset;
  }

  function isElement(offset: number): boolean {
    TAG.lastIndex = offset;
    const [, slash, name = '', attributes = ''] = TAG.exec(text) ?? [];
    const tag = name.toLowerCase();
    if (!isAllowedTag(tag)) return false;
    if (slash) return opened.has(tag) || tag === 'br';
    if (NEEDS_SOURCE.has(tag)) return /src/i.test(attributes);
    if (tag === 'col') return endsAfter('table', offset);
    if (VOID_TAGS.has(tag)) return true;
    const ends = [tag, ...(IMPLIED_ENDS.get(tag) ?? [])].some((end) => endsAfter(end, offset));
    if (ends) opened.add(tag);
    return ends;
  }

  return (offset) => {
    if (text.startsWith('<!--', offset)) return endsAfter('--', offset);
    AUTOLINK.lastIndex = offset;
    return (
      AUTOLINK.test(text) || BEFORE_DESTINATION.test(text.slice(Math.max(0, offset - 5), offset)) || isElement(offset)
    );
  };
}
