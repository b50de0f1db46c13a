import { all, create } from './dom.ts';

const LONG_NAME = /\S{14}/;
/** Where a name or a path may break. No number has such a place within it. */
const JOINT = /(?<=[A-Za-z\d][_/.,:=(]{1,2})(?=[A-Za-z]{3})/;

/** A name that is longer than its line then breaks between its parts, and not in the middle of a word or a number. */
export function letNamesBreak(selector: string): void {
  for (const block of all(selector)) {
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts.filter(({ data }) => LONG_NAME.test(data)))
      text.replaceWith(
        ...text.data
          .split(JOINT)
          .flatMap((piece, at) => (at > 0 ? [create('wbr', { className: 'joint' }), piece] : piece)),
      );
  }
}
