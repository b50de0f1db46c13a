import type { Diagnostic } from '../model/diagnostic.ts';
import { frontmatterNotKeys, frontmatterToml, frontmatterUnclosed } from '../model/messages/markdown.ts';
import type { Source } from '../model/source.ts';
import type { Declared } from './yaml/frontmatter.ts';

export interface Preamble extends Declared {
  /** The note with its frontmatter blanked, so that every line keeps its number. */
  markdown: string;
  diagnostics: Diagnostic[];
}

const LONGEST_FRONTMATTER = 30_000;
const TOML = /^\+{3}[ \t]*\n[\w"[#]/;
const KEY = /^ {0,8}(?:["']?[\p{L}\p{N}_$][^:]{0,60}:(?!\/\/)|\{)/u;

/** A note may also open with a rule. What follows is frontmatter only if it starts with a key. */
export async function readPreamble({ path, text }: Source): Promise<Preamble> {
  const none = (...diagnostics: Diagnostic[]): Preamble => ({
    frontmatter: {},
    otherFrontmatter: [],
    frontmatterLines: {},
    markdown: text,
    diagnostics,
  });
  const opening = /^---[ \t]*\n/.exec(text)?.[0];
  if (!opening) return TOML.test(text) ? none(frontmatterToml({ path, line: 1 })) : none();
  const rest = text.slice(opening.length);
  const closing = /(?<=^|\n)(?:---|\.\.\.)[ \t]*(?=\n|$)/.exec(rest);
  const yaml = rest.slice(0, closing?.index);
  const first = yaml.split('\n').find((line) => !/^\s*(?:#|$)/.test(line));
  // After a blank line, `#` opens a heading, not a comment.
  const startsWithKey = !/^\s*\n#/.test(yaml) && (first === undefined || KEY.test(first));
  const place = { path, line: 1 };
  // A rule has a blank line or a heading under it.
  const isRule = /^(?:\n|#|$)/.test(rest);

  if (!closing) return startsWithKey && !isRule ? none(frontmatterUnclosed(place)) : none();
  if (!startsWithKey) return isRule ? none() : none(frontmatterNotKeys(place));
  if (yaml.length > LONGEST_FRONTMATTER) return none(frontmatterNotKeys(place));
  const { readFrontmatter } = await import('./yaml/frontmatter.ts');
  const markdown = '\n'.repeat(yaml.split('\n').length) + rest.slice(closing.index + closing[0].length);
  return { ...readFrontmatter(yaml, path), markdown };
}
