import { all } from './dom.ts';

const hasMore = (box: Element): boolean => box.scrollLeft + box.clientWidth < box.scrollWidth - 1;

/** A box that scrolls sideways can be reached by keyboard, and its fixed first column leaves room for the rest. */
export function watchOverflow(): void {
  const observer = new ResizeObserver((entries) => {
    // All is measured before anything changes, so that the page is laid out once.
    const boxes = entries.map(({ target }) => ({
      box: target,
      scrolls: target.scrollWidth > target.clientWidth + 1,
      more: hasMore(target),
      loose: (target.querySelector('th, td')?.clientWidth ?? 0) > target.clientWidth * 0.45,
    }));
    for (const { box, scrolls, more, loose } of boxes) {
      box.toggleAttribute('data-scrolls', scrolls);
      box.toggleAttribute('data-more', more);
      box.toggleAttribute('data-loose', loose);
      if (scrolls) box.setAttribute('tabindex', '0');
      else box.removeAttribute('tabindex');
    }
  });
  for (const box of all('.table-scroll, .plot, .note-body pre:not(.mermaid), .math-display')) {
    observer.observe(box);
    box.addEventListener('scroll', () => box.toggleAttribute('data-more', hasMore(box)), { passive: true });
  }
}
