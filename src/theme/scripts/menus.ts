import { all, closest } from './dom.ts';

/** A chart's menu closes on a choice, on a click elsewhere, and on Escape. */
export function enableMenus(): void {
  document.addEventListener('click', (event) => {
    const within = closest(event, '.menu');
    for (const menu of openMenus()) if (menu !== within || closest(event, 'a, button')) close(menu);
  });
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') openMenus().forEach(close);
  });
}

const openMenus = (): HTMLDetailsElement[] => all<HTMLDetailsElement>('.menu[open]');

function close(menu: HTMLDetailsElement): void {
  if (menu.contains(document.activeElement)) menu.querySelector('summary')?.focus();
  menu.open = false;
}
