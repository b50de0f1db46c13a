import type { Site } from '../../model/page.ts';

const bySite = new WeakMap<Site, Map<string, Promise<string>>>();

export function sharedMarkup(site: Site): Map<string, Promise<string>> {
  const known = bySite.get(site) ?? new Map<string, Promise<string>>();
  bySite.set(site, known);
  return known;
}
