import { all } from './dom.ts';

export const IS_ON_DISK = location.protocol === 'file:';

/** With no server, a folder's address shows a listing of its files. So each link names the page in the folder. */
export function adaptToDisk(): void {
  if (!IS_ON_DISK) return;
  for (const link of all('a[href]'))
    link.setAttribute('href', (link.getAttribute('href') ?? '').replace(/^(\.[^?#]*\/)(?=[?#]|$)/, '$1index.html'));
  // These controls read other files of the site, which a browser does not allow on disk.
  for (const control of all('.served')) control.hidden = true;
}
