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

/** A URL's first segment picks its route. The rest comes from file names, which Astro's router may refuse. */
const routeOf = ({ url }: PageData): string => (url === NOT_FOUND_URL ? '404' : url.slice(0, url.indexOf('/') + 1));

interface Match {
  request: Request;
  routeData: ReturnType<App['match']>;
}

export function createExports(manifest: SSRManifest): { render(page: PageData): Promise<Buffer> } {
  const streaming = false;
  const app = new App(manifest, streaming);

  const matched = new Map<string, Match>();

  function match(route: string): Match {
    const known = matched.get(route);
    if (known) return known;
    const request = new Request(`http://localhost/${route}`);
    const found = { request, routeData: app.match(request) };
    matched.set(route, found);
    return found;
  }

  async function render(page: PageData): Promise<Buffer> {
    const { request, routeData } = match(routeOf(page));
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
