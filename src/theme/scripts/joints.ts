import { all, create } from './dom.ts';

/** Where a name or a path may break. No number has such a place within it. */
const JOINT = /(?<=[A-Za-z\d][_/.,:=(]{1,2})(?=[A-Za-z]{3})/g;
/** Parsed HTML never holds this character. */
const CUT = '\0';

/** Lets names of at least `length` characters break between their parts, and not within a word or a number. */
export function letNamesBreak(selector: string, length: number): HTMLElement[] {
  const longName = new RegExp(`\\S{${length},}`, 'g');
  const joints: HTMLElement[] = [];
  for (const block of all(selector)) {
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      const [first = '', ...rest] = text.data.replace(longName, (name) => name.replace(JOINT, CUT)).split(CUT);
      if (rest.length > 0) text.data = first;
      for (const piece of rest.toReversed()) {
        const joint = create('wbr', {});
        text.after(joint, piece);
        joints.push(joint);
      }
    }
  }
  return joints;
}
