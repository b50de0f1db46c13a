const STORAGE_KEY = 'cyclebook-theme';

const { dataset } = document.documentElement;
const system = matchMedia('(prefers-color-scheme: dark)');
const listeners: (() => void)[] = [];

export const isDark = (): boolean => (dataset.theme ? dataset.theme === 'dark' : system.matches);

export function onThemeChange(listener: () => void): void {
  listeners.push(listener);
  system.addEventListener('change', listener);
}

export function enableThemeSwitch(): void {
  const button = document.querySelector('.theme-switch');
  const show = (): void => button?.setAttribute('aria-pressed', String(isDark()));
  show();
  onThemeChange(show);
  button?.addEventListener('click', () => {
    choose(!isDark());
    for (const listener of listeners) listener();
  });
}

/** Choosing what the system has chosen goes back to following the system. */
function choose(dark: boolean): void {
  if (dark === system.matches) delete dataset.theme;
  else dataset.theme = dark ? 'dark' : 'light';
  try {
    if (dataset.theme) localStorage.setItem(STORAGE_KEY, dataset.theme);
    else localStorage.removeItem(STORAGE_KEY);
  } catch {
    // Where storage is refused, the choice lasts for this page.
  }
}
