/**
 * The parser takes quadratic time on thousands of container marks in a line, and on thousands of emphasis marks or
 * addresses in a paragraph. Masking the excess keeps it linear, and shows it as text.
 */
import { LIMITS } from '../../model/limits.ts';

const MOST_MARKS = 2000;
const MARKS = /[*_@[\]`]|~~|www\.|:\/\//g;

/** One mark past the limit, which is enough for the note to be refused. */
const TOO_DEEP = new RegExp(`^(?:[ \\t]*(?:>|(?:[-*+]|\\d{1,9}[.)])[ \\t])){${LIMITS.nesting + 1}}(?![-* \\t]*$)`);
const OPENS_BLOCK = /^[ \t>]*(?:$|(?:[-*+]|\d{1,9}[.)]|#{1,6}|\[\^?[^[\]]+\]:)[ \t]|```|~~~)/;
const DELIMITER_ROW = /^[ \t>|:-]*$/;

/** `hide` masks ASCII punctuation, and `filler` is a character that unmasks to nothing. */
export function maskExcess(text: string, hide: (marks: string) => string, filler: string): string {
  if (text.length < 2 * MOST_MARKS) return text;
  let marks = 0;
  let inTable = false;
  const lines = text.split('\n').map((line) => {
    if (OPENS_BLOCK.test(line)) {
      marks = 0;
      inTable = false;
    } else if (inTable) marks = 0;
    else inTable = line.includes('|') && line.includes('-') && DELIMITER_ROW.test(line);
    const shallow = line.length > LIMITS.nesting ? line.replace(TOO_DEEP, (prefix) => prefix + filler) : line;
    // Most paragraphs are too short to hold that many, so their length stands in for a count.
    if (marks + line.length <= MOST_MARKS) {
      marks += line.length;
      return shallow;
    }
    return shallow.replace(MARKS, (mark) => (++marks > 2 * MOST_MARKS ? hide(mark) : mark));
  });
  return lines.join('\n');
}
