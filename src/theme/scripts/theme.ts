const STORAGE_KEY = 'cyclebook-theme';

const { dataset } = document.documentElement;
const system = matchMedia('(prefers-color-scheme: dark)');

const isDark = (): boolean => (dataset.theme ? dataset.theme === 'dark' : system.matches);

export function enableThemeSwitch(): void {
  const button = document.querySelector('.theme-switch');
  const show = (): void => button?.setAttribute('aria-pressed', String(isDark()));
  show();
  system.addEventListener('change', show);
  button?.addEventListener('click', () => {
    choose(!isDark());
    show();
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
