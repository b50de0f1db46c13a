import { create } from './dom.ts';

// A screen reader announces a status only if it was in the page before it changed.
const toast = document.body.appendChild(create('p', { className: 'toast', role: 'status' }));
let timer: number | undefined;

export function announce(message: string): void {
  toast.textContent = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => (toast.textContent = ''), 2500);
}
