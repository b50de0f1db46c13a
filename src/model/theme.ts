/** Stands for the site's root in the asset tags that Astro writes. Each page gets its own relative path instead. */
export const ROOT_PLACEHOLDER = '/cyclebook-site-root';

/** Stands for the site's URL in text to copy, when the build does not know it. The browser does, and fills it in. */
export const SITE_PLACEHOLDER = 'https://cyclebook.invalid/';

/** A site gets this file only when a note has a diagram. */
export const MERMAID_URL = 'assets/mermaid/mermaid.min.js';

export const NOT_FOUND_URL = '404.html';
