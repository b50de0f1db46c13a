import { closest } from './dom.ts';

/** `/` goes to the header's search box, or on the search page to its own. */
export function enableSearchKey(): void {
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.metaKey || event.ctrlKey || closest(event, 'input, textarea, select')) return;
    const field = document.querySelector<HTMLInputElement>('form:not([hidden]) input[type="search"]');
    if (!field) return;
    event.preventDefault();
    field.focus();
    field.select();
  });
}
