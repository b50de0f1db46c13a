import type { PageData } from '../model/page.ts';
import { relativeUrl, type SiteUrl } from '../model/url.ts';

/** A link from the page being rendered to any URL of the site. */
export const href = (page: PageData, url: SiteUrl): string => relativeUrl(page.url, url);
