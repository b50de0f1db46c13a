/** `matchAll` without its copy of the pattern, which costs more than the search does when the pattern is long. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match?.[0]; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** Gives an offset's line and column, both from 1. Ask it in reading order. */
export function lineFinder(text: string): (offset: number) => { line: number; column: number } {
  let [line, start, end] = [1, 0, text.indexOf('\n')];
  return (offset) => {
    for (; end >= 0 && end < offset; end = text.indexOf('\n', start)) [line, start] = [line + 1, end + 1];
    return { line, column: offset - start + 1 };
  };
}
