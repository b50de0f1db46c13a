import { all } from './dom.ts';

export const IS_ON_DISK = location.protocol === 'file:';

/** With no server, a folder's address shows a listing of its files. So each link names the page in the folder. */
export function adaptToDisk(): void {
  if (!IS_ON_DISK) return;
  for (const element of all('a[href], form[action]')) {
    const name = element.matches('a') ? 'href' : 'action';
    const url = element.getAttribute(name) ?? '';
    element.setAttribute(name, url.replace(/^(\.[^?#]*\/)(?=[?#]|$)/, '$1index.html'));
  }
  // A browser will not let a page read an image from disk, as making a PNG must.
  for (const button of all('[data-png]')) button.hidden = true;
}
