import { LATER_FILE } from '../../model/long-note.ts';
import { SITE_PLACEHOLDER } from '../../model/theme.ts';
import { closest, create, siteRoot } from './dom.ts';
import { announce } from './toast.ts';

export function enableCopying(): void {
  document.addEventListener('click', (event) => {
    const text = closest(event, '[data-copy]')?.dataset.copy;
    if (text) void copy(text.replaceAll(SITE_PLACEHOLDER, siteRoot()), 'Copied');
    const link = closest<HTMLAnchorElement>(event, 'a[data-copy-link]');
    if (!link || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    history.replaceState(null, '', link.href);
    void copy(link.href.replace(LATER_FILE, ''), 'Link copied');
  });
}

async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    announce(done);
  } catch {
    announce(copyBySelection(text) ? done : 'The browser refused to copy');
  }
}

/** A site served over plain HTTP, as inside a company, has no clipboard API. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = document.body.appendChild(create('textarea', { value: text, readOnly: true }));
  field.style.cssText = 'position:fixed;top:0;opacity:0';
  field.select();
  const copied = (document as { execCommand(command: 'copy'): boolean }).execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
