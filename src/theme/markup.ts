/** What `set:html` compiles to. It sets safe HTML among other nodes, without the cost of a Fragment for each piece. */
export { unescapeHTML as asMarkup } from 'astro/runtime/server/index.js';
