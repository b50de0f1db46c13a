import { ANCHORS_FILE, ANCHORS_NAME, notePageFile } from '../../model/long-note.ts';
import { IS_ON_DISK } from './disk.ts';
import { create } from './dom.ts';

/** On a page of a long note, a link to an anchor that lies on another page goes on to that one. */
export function followAnchors(): void {
  if (!document.querySelector('.note-pages')) return;
  let loaded: Promise<unknown> | undefined;
  async function follow(): Promise<void> {
    const id = decodeURIComponent(location.hash.slice(1));
    if (!id || document.getElementById(id)) return;
    await (loaded ??= new Promise((onload) => document.head.append(create('script', { src: ANCHORS_FILE, onload }))));
    const pages = (window as unknown as Record<string, string[][]>)[ANCHORS_NAME] ?? [];
    const page = pages.findIndex((ids) => ids.includes(id)) + 1;
    if (page > 0) location.replace(`./${notePageFile(page) || (IS_ON_DISK ? 'index.html' : '')}${location.hash}`);
  }
  addEventListener('hashchange', () => void follow());
  void follow();
}
