/** Stands for the site's root in the asset tags that Astro writes. Each page gets its own relative path instead. */
export const ROOT_PLACEHOLDER = '/cyclebook-site-root';
