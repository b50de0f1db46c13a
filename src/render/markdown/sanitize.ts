import type { Options } from 'rehype-sanitize';
import { BLOCK_TAGS, INLINE_TAGS } from '../../model/html.ts';

const INERT = 'align alt colSpan dateTime dir height lang media open reversed rowSpan scope start title vAlign width';
const CELL = ['dataCell', 'dataValue'];

/** All that a page may hold of a note. Classes are ours, as the author's are dropped before. */
export const SCHEMA: Options = {
  tagNames: [...INLINE_TAGS, ...BLOCK_TAGS, 'input'],
  attributes: {
    '*': [...INERT.split(' '), 'id', 'className'],
    a: ['href', 'ariaLabel', 'dataPagefindIgnore'],
    div: [['role', 'note']],
    img: ['src', ['loading', 'lazy'], ['referrerPolicy', 'no-referrer']],
    input: [['type', 'checkbox'], 'checked', 'disabled', 'ariaLabel'],
    pre: [['tabIndex', 0], 'dataLanguage'],
    s: CELL,
    source: ['srcSet'],
    span: [...CELL, ['tabIndex', 0]],
    td: CELL,
  },
  protocols: {
    href: ['http', 'https', 'mailto', 'irc', 'ircs', 'xmpp'],
    src: ['http', 'https', 'data'],
    srcSet: ['http', 'https', 'data'],
  },
  // Headings keep GitHub's anchors. `noteId` keeps a note's ids apart from the theme's.
  clobber: [],
  // The author's comments never get this far. Ours mark where the body is cut.
  allowComments: true,
};
