/** The reader's place in a list that a script fills. The browser cannot restore it on Back, as the rows come too late. */
import { all, closest } from './dom.ts';

interface Place {
  /** How many rows were shown. */
  shown: number;
  top: number;
  /** Which of the list's links was followed. */
  link: number;
}

/** Keeps the place in this entry of the history, and gives the one that was there, with the means to go back to it. */
export function keepPlace(list: HTMLElement): { shown: number; restore(): void } {
  const left = history.state as Place | null;
  const save = (link: number): void =>
    history.replaceState({ shown: list.children.length, top: scrollY, link } satisfies Place, '');
  let timer = 0;
  addEventListener('scroll', () => {
    clearTimeout(timer);
    // Safari refuses more than a few changes of the history a second.
    if (list.children.length > 0) timer = window.setTimeout(save, 400, -1);
  });
  document.addEventListener('click', (event) => {
    const link = closest(event, 'a');
    if (!link) return;
    clearTimeout(timer);
    save(all('a', list).indexOf(link));
  });
  return {
    shown: left?.shown ?? 0,
    restore() {
      if (!left) return;
      all('a', list)[left.link]?.focus({ preventScroll: true });
      scrollTo(0, left.top);
    },
  };
}

/** Puts a view's state in the URL. A new view has no place yet. */
export function showInUrl(query: URLSearchParams): void {
  const search = String(query) && `?${query}`;
  if (search !== location.search) history.replaceState(null, '', location.pathname + search + location.hash);
}
