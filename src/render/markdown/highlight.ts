/** Shiki's grammars tell the kinds of token apart, and the theme's style sheet colours them by class. */
import type { Code } from 'mdast';
import { createHighlighterCore, type LanguageInput, type RegexEngine } from 'shiki/core';
import { createOnigurumaEngine } from 'shiki/engine/oniguruma';
import { bundledLanguages } from 'shiki/langs';
import { escapeMarkup } from '../../text/markup.ts';
import { languageOf } from '../../model/tree.ts';
import { SHELL_GRAMMAR } from './shell.ts';

type Highlighter = (code: string) => string;

/** Grammars backtrack, so these bound the time that one note can take. Code past them is shown uncoloured. */
const LONGEST_LINE = 500;
const MOST_CODE_IN_NOTE = 100_000;

/** TextMate scopes by class. Shiki wants a colour for each, so a class's place in this list stands in for one. */
const SCOPES = Object.entries({
  '': ['keyword.operator', 'meta.template.expression', 'meta.interpolation'],
  comment: ['comment', 'punctuation.definition.comment', 'meta.diff.header', 'meta.diff.range'],
  keyword: ['keyword', 'storage', 'keyword.operator.word', 'keyword.operator.new', 'keyword.operator.expression'],
  string: ['string', 'punctuation.definition.string'],
  constant: [
    'constant',
    'support.constant',
    'support.type.property-name',
    'variable.language',
    'keyword.other.unit',
    'markup.heading',
  ],
  function: ['entity.name.function', 'support.function', 'entity.other.attribute-name'],
  type: ['entity.name.type', 'entity.name.class', 'entity.name.tag', 'support.type', 'support.class'],
  inserted: ['markup.inserted'],
  deleted: ['markup.deleted'],
});

const colourOf = (index: number): string => `#00000${index}`;
const CLASSES = new Map(SCOPES.map(([name], index) => [colourOf(index), name]));
const THEME = {
  name: 'classes',
  fg: colourOf(0),
  bg: '#ffffff',
  settings: SCOPES.map(([, scope], index) => ({ scope, settings: { foreground: colourOf(index) } })),
};

/** Names that Shiki does not know, or has several grammars for, by the grammar that serves them. */
const ALIASES = new Map(
  Object.entries({
    shell: 'sh bash zsh ksh shellscript console shellsession shell-session',
    cpp: 'c++ cc cxx hpp cu cuda hip metal msl sycl',
    c: 'h cl opencl',
    'system-verilog': 'systemverilog sv',
    llvm: 'll',
    asm: 'assembly nasm x86asm',
    diff: 'patch',
    python: 'py python3 triton',
    rust: 'rs',
    typescript: 'ts',
    javascript: 'js',
    yaml: 'yml',
  }).flatMap(([grammar, names]) => names.split(' ').map((name) => [name, grammar])),
);

let engine: Promise<RegexEngine> | undefined;
const loaded = new Map<string, Promise<Highlighter>>();

/** The HTML of one note's blocks of code. One in a language with no grammar gets none. */
export async function highlightAll(blocks: Code[]): Promise<Map<Code, string>> {
  const highlighted = new Map<Code, string>();
  let allowance = MOST_CODE_IN_NOTE;
  for (const block of blocks) {
    const language = languageOf(block.lang);
    const name = ALIASES.get(language) ?? language;
    if (!Object.hasOwn(bundledLanguages, name) || block.value.length > allowance) continue;
    const loading =
      loaded.get(name) ??
      load(name, name === 'shell' ? SHELL_GRAMMAR : bundledLanguages[name as keyof typeof bundledLanguages]);
    loaded.set(name, loading);
    allowance -= block.value.length;
    highlighted.set(block, (await loading)(block.value));
  }
  return highlighted;
}

/** Each language has a Shiki of its own. In a shared one, a note's colours would depend on what other notes loaded. */
async function load(lang: string, grammar: LanguageInput): Promise<Highlighter> {
  engine ??= createOnigurumaEngine(import('shiki/wasm'));
  const shiki = await createHighlighterCore({ engine, langs: [grammar], themes: [THEME], warnings: false });
  // A time limit would make the page depend on the machine's speed.
  const options = { lang, theme: THEME.name, tokenizeTimeLimit: 0, tokenizeMaxLineLength: LONGEST_LINE };
  const tokenHtml = ({ content, color = '' }: { content: string; color?: string }): string => {
    const name = CLASSES.get(color);
    return name ? `<span class="tk-${name}">${escapeMarkup(content)}</span>` : escapeMarkup(content);
  };
  return (code) =>
    shiki
      .codeToTokensBase(code, options)
      .map((line) => line.map(tokenHtml).join(''))
      .join('\n');
}
