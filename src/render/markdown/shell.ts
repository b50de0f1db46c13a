import type { LanguageRegistration } from 'shiki/core';

const WORD_START = '(?<![^\\s;|&(])';

/**
 * Most code in performance notes is command lines, on which Shiki's full shell grammar is about ten times slower than
 * this one. A quote that never closes, as in pasted output, colours nothing.
 */
export const SHELL_GRAMMAR: LanguageRegistration = {
  name: 'shell',
  scopeName: 'source.shell',
  repository: {},
  patterns: [
    { name: 'comment', match: '(?<!\\S)#.*' },
    { match: '\\\\.' },
    { name: 'string', match: `"(?:[^"\\\\]|\\\\.)*+"|'[^']*+'` },
    {
      name: 'keyword',
      match: `${WORD_START}(?:if|then|elif|else|fi|for|while|until|do|done|case|esac|function|export|local|return)(?![^\\s;])`,
    },
    { name: 'entity.name.type', match: `\\$(?:\\{[^}]*+\\}|\\w++)|${WORD_START}[A-Za-z_]\\w*+(?==)` },
    { name: 'constant', match: '(?<!\\S)--?[A-Za-z][\\w-]*+' },
    { name: 'entity.name.function', match: '(?<=^|^\\$ |\\| |&& |; |\\$\\()[A-Za-z./~][\\w./+-]*+(?!\\S)' },
  ],
};
