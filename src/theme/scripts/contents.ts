import { all } from './dom.ts';

/** Marks, in the contents, the section that is being read. */
export function followContents(): void {
  const entries = all<HTMLAnchorElement>('.contents a').map((link) => ({
    link,
    heading: document.getElementById(decodeURIComponent(link.hash.slice(1))),
  }));
  if (entries.length === 0) return;
  const mark = (): void => {
    const current = entries.findLast(({ heading }) => heading && heading.getBoundingClientRect().top < innerHeight / 4);
    for (const entry of entries) entry.link.ariaCurrent = entry === current ? 'location' : null;
  };
  addEventListener('scroll', mark, { passive: true });
  mark();
}
