/** The HTML that a note may use. Any other tag is shown as text. */

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

export const INLINE_TAGS = words(
  'a abbr b bdo br cite code del dfn em i img ins kbd mark picture q rp rt ruby s samp small source span strike strong sub sup time tt u var wbr',
);

export const BLOCK_TAGS = words(
  'blockquote caption center col colgroup dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 hr li ol p pre section summary table tbody td tfoot th thead tr ul',
);

export const VOID_TAGS = words('br col hr img source wbr');

export const isAllowedTag = (tag: string): boolean => INLINE_TAGS.has(tag) || BLOCK_TAGS.has(tag);

/** Ids that begin `cb-` are the theme's. A note's own get the prefix that GitHub gives to all of them. */
export const noteId = (id: string): string => (/^cb(?:-|$)/.test(id) ? `user-content-${id}` : id);

/** The first URL of a `srcset`. Only that one is published. */
export const firstSource = (srcset: string): string => (srcset.trim().split(/\s/, 1)[0] ?? '').replace(/,$/, '');
