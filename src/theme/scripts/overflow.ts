import { all, closest } from './dom.ts';

/** The width of the edge that fades, in tables.css. */
const FADE = 32;

function markEdges(box: Element): void {
  box.toggleAttribute('data-more', box.scrollLeft + box.clientWidth < box.scrollWidth - 1);
  box.toggleAttribute('data-moved', box.scrollLeft > 0);
}

/** The width of a table's first column, if every other column can be seen whole beside it. Otherwise 0. */
function fixedWidth(box: Element): number {
  const cells = [...(box.querySelector('tbody tr')?.children ?? [])];
  const [first = 0, ...others] = cells.map((cell) => cell.getBoundingClientRect().width);
  return first < box.clientWidth * 0.45 && others.every((width) => first + width + FADE / 2 <= box.clientWidth)
    ? first
    : 0;
}

/** A box that scrolls sideways can be reached by keyboard, and its first column stays in view if it hides nothing. */
export function watchOverflow(): void {
  const observer = new ResizeObserver((entries) => {
    // All is measured before anything changes, so that the page is laid out once.
    const boxes = entries.map(({ target }) => {
      const scrolls = target.scrollWidth > target.clientWidth + 1;
      const more = target.scrollLeft + target.clientWidth < target.scrollWidth - 1;
      return { box: target as HTMLElement, scrolls, more, fixed: scrolls ? fixedWidth(target) : 0 };
    });
    for (const { box, scrolls, more, fixed } of boxes) {
      box.toggleAttribute('data-more', more);
      box.toggleAttribute('data-fixed', fixed > 0);
      box.style.scrollPaddingLeft = fixed > 0 ? `${fixed}px` : '';
      if (scrolls) box.setAttribute('tabindex', '0');
      else box.removeAttribute('tabindex');
    }
  });
  for (const box of all('.table-scroll, .plot, .note-body pre, .math-display')) {
    observer.observe(box);
    box.addEventListener('scroll', () => markEdges(box), { passive: true });
  }
  // A browser leaves what has the focus where it is, if a sliver shows or it lies under the fixed column.
  document.addEventListener('focusin', (event) => {
    const focused = closest(event, '.table-scroll :is(a, button):focus-visible');
    focused?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
}
