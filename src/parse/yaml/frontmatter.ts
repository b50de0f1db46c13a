import type { Diagnostic } from '../../model/diagnostic.ts';
import type { Document } from '../../model/document.ts';
import { frontmatterNotYaml, frontmatterRepeated, frontmatterValue } from '../../model/messages/markdown.ts';
import { DECLARED_OUTCOMES } from '../../model/outcome.ts';
import { frontmatterSchema, type Frontmatter } from '../../model/schema/frontmatter.ts';
import { salvageMapping, type Entry } from './entries.ts';
import { SPELLINGS } from './spellings.ts';

type Key = keyof Frontmatter;

export type Declared = Pick<Document, 'frontmatter' | 'otherFrontmatter' | 'frontmatterLines'>;

const NAMES = 'a name, or a list of names';

const EXPECTED: Record<Key, string> = {
  title: 'one line of text',
  date: 'a day as YYYY-MM-DD',
  session: 'a label such as S42',
  machine: NAMES,
  commit: 'one commit hash',
  pr: 'the number of a pull request',
  outcome: `one of ${DECLARED_OUTCOMES.join(', ')}`,
  summary: 'one sentence',
  tags: NAMES,
  corrects: 'a list of labels or paths',
  supersedes: 'a list of labels or paths',
  aliases: 'a list of paths',
  draft: 'true or false',
  results: 'a list of entries such as { track: gemm, before: 4 ms, value: 3 ms }',
};

const isKey = (name: string): name is Key => Object.hasOwn(EXPECTED, name);

/** To YAML, a no-break space is a letter, and `pr: #357` is an empty value and a comment. */
const asMeant = (yaml: string): string => yaml.replaceAll('\u00a0', ' ').replace(/^(pr: +)#(?=\d)/gim, '$1');

/** `yaml` starts on line 2, under the opening `---`. */
export function readFrontmatter(yaml: string, path: string): Declared & { diagnostics: Diagnostic[] } {
  const values: Record<string, unknown> = {};
  const otherFrontmatter: Declared['otherFrontmatter'] = [];
  const frontmatterLines: Declared['frontmatterLines'] = {};
  const diagnostics: Diagnostic[] = [];

  function refuse(key: Key, { text, line }: { text: string; line: number }, reported = false): void {
    otherFrontmatter.push({ key, value: text, line });
    if (!reported) diagnostics.push(frontmatterValue({ path, line }, key, text, EXPECTED[key]));
  }

  function accept(key: Key, value: unknown, line: number): void {
    values[key] = value;
    frontmatterLines[key] = line;
  }

  /** A bad item costs only itself. */
  function readList(key: Key, list: unknown[], entry: Entry): void {
    const kept: unknown[] = [];
    list.forEach((item, index) => {
      const written = entry.items[index] ?? entry;
      const { data } = frontmatterSchema.shape[key].safeParse([item]);
      if (Array.isArray(data)) frontmatterLines[`${key}.${kept.push(data[0]) - 1}`] = written.line;
      else if (item !== '') refuse(key, written);
    });
    if (kept.length > 0) accept(key, kept, entry.line);
  }

  function read(key: Key, entry: Entry): void {
    const { value, text, problem } = entry;
    const schema = frontmatterSchema.shape[key];
    if (Array.isArray(value) && schema.safeParse([]).success) return readList(key, value, entry);
    const { data } = schema.safeParse(typeof value === 'string' ? (SPELLINGS[key]?.(text) ?? text) : value);
    // A colon in a title is still a title, but a list or a quotation that never closes is no value.
    if (data === undefined || (problem && /^[[{"']|\n/.test(text) && key !== 'title'))
      refuse(key, entry, problem !== undefined);
    else accept(key, data, entry.line);
  }

  for (const entry of salvageMapping(asMeant(yaml), 2)) {
    const { line, text, problem } = entry;
    const key = entry.key.toLowerCase();
    if (problem) diagnostics.push(frontmatterNotYaml({ path, line }, entry.key, problem));
    if (!isKey(key)) otherFrontmatter.push({ key: entry.key, value: text, line });
    else if (Object.hasOwn(values, key)) {
      diagnostics.push(frontmatterRepeated({ path, line }, key));
      refuse(key, entry, true);
    } else if (entry.value !== null && text !== '') read(key, entry);
  }
  return { frontmatter: values as Frontmatter, otherFrontmatter, frontmatterLines, diagnostics };
}
