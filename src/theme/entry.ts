/** The adapter's entry point: Astro's server build, wrapped as one function from a page's data to its HTML. */
import type { SSRManifest } from 'astro';
import { App } from 'astro/app';
import type { PageData } from '../model/page.ts';
import { NOT_FOUND_URL, ROOT_PLACEHOLDER } from '../model/theme.ts';
import { rootFrom } from '../model/url.ts';

/** A note cannot forge this: its text has every `<` escaped, and its attributes every `"`. */
const ASSET_TAG = new RegExp(
  `(?:(<link rel="stylesheet" href=")|<script type="module" src=")${ROOT_PLACEHOLDER}/`,
  'g',
);

/** A browser refuses modules from disk, so the script is a classic one: see `classicScript` in astro.config.mjs. */
const SCRIPT_TAG = '<script defer src="';

export function createExports(manifest: SSRManifest): { render(page: PageData): Promise<Buffer> } {
  const streaming = false;
  const app = new App(manifest, streaming);

  const routeAt = (path: string) => {
    const request = new Request(`http://localhost/${path}`);
    return { request, routeData: app.match(request) };
  };
  // A page's URL comes from file names, which Astro's router may refuse. So one route serves all but the 404 page.
  const [anyPage, notFound] = [routeAt(''), routeAt('404')];

  async function render(page: PageData): Promise<Buffer> {
    const { request, routeData } = page.url === NOT_FOUND_URL ? notFound : anyPage;
    const response = await app.render(request, { routeData, locals: { page } });
    // As Latin-1 the bytes are searched and given back as they are, with no decoding.
    const html = Buffer.from(await response.arrayBuffer()).toString('latin1');
    // Astro logs a failed template and answers with an error page, where a build must stop.
    if (response.status !== (page.url === NOT_FOUND_URL ? 404 : 200) || html === '')
      throw new Error(`The theme failed to render /${page.url} (status ${response.status})`);
    return Buffer.from(
      html.replace(ASSET_TAG, (_, link?: string) => (link ?? SCRIPT_TAG) + rootFrom(page.url)),
      'latin1',
    );
  }

  return { render };
}
