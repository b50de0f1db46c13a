import { textWidth, type Weight } from './font.ts';

export interface TextBox {
  size: number;
  weight: Weight;
  width: number;
  lines: number;
}

/** Breaks between words, and within a word that is wider than the box. What does not fit gives way to an ellipsis. */
export function wrap(text: string, box: TextBox): { lines: string[]; whole: boolean } {
  const lines: string[] = [];
  let rest = [...text.trim().replace(/ +/g, ' ')];
  while (rest.length > 0 && lines.length < box.lines) {
    const last = lines.length === box.lines - 1;
    const cut = last && fitting(rest, box) < rest.length;
    const end = breakAt(rest, fitting(rest, { ...box, width: box.width - (cut ? box.size : 0) }));
    lines.push(rest.slice(0, end).join('').trimEnd() + (cut ? '…' : ''));
    rest = rest.slice(rest[end] === ' ' ? end + 1 : end);
  }
  return { lines, whole: rest.length === 0 };
}

function fitting(characters: string[], { size, weight, width }: TextBox): number {
  let used = 0;
  const over = characters.findIndex((character) => (used += textWidth(character, size, weight)) > width);
  return over < 0 ? characters.length : Math.max(1, over);
}

function breakAt(characters: string[], fits: number): number {
  if (fits === characters.length) return fits;
  const space = characters.lastIndexOf(' ', fits);
  return space > fits / 3 ? space : fits;
}
