/** Paper does not scroll, so what is wider than the page is measured here, and print.css sets it small enough to fit. */
import { all } from './dom.ts';
import { letNamesBreak } from './joints.ts';

/** Wider than this many times its own font size, a table is too small to read upright, and gets a page on its side. */
const UPRIGHT_EMS = 95;
/** Code that is wider wraps instead. */
const UNWRAPPED_EMS = 85;
/** In characters. A longer name breaks, so that it does not shrink its whole table. */
const LONG_NAME = 14;

export function preparePrinting(): void {
  let opened: HTMLDetailsElement[] = [];
  let joints: HTMLElement[] = [];
  addEventListener('beforeprint', () => {
    // What the author folded is part of the note. A table that was read from a block would only repeat it.
    opened = all<HTMLDetailsElement>('.note-body details:not([open], .exhibit *, .folded)');
    for (const details of opened) details.open = true;
    const blocks = all('main table, .note-body pre:not(.mermaid)');
    joints = letNamesBreak('main table', LONG_NAME);
    for (const block of blocks) block.classList.add('measured');
    const widths = blocks.map((block) => block.offsetWidth / parseFloat(getComputedStyle(block).fontSize));
    blocks.forEach((block, at) => {
      const ems = Math.ceil(widths[at] ?? 0) || 1;
      block.classList.remove('measured');
      if (block.matches('table')) block.closest('.exhibit-table')?.classList.toggle('sideways', ems > UPRIGHT_EMS);
      if (block.matches('table') || ems <= UNWRAPPED_EMS) block.style.setProperty('--ems', String(ems));
    });
  });
  addEventListener('afterprint', () => {
    for (const details of opened) details.open = false;
    for (const joint of joints) joint.remove();
  });
}
