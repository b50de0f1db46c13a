/** In plain text a line ends where its author ended it, and Markdown would run it into the next. */
import type { Draft } from './draft.ts';
import { LIST_MARKER } from './lines.ts';
import { isTitle } from './pasted.ts';

/** Prose is seldom wrapped narrower, so a line that had room for the next word was ended on purpose. */
const NARROWEST_WRAP = 60;

export function keepLineBreaks(draft: Draft, needsTitle: boolean): void {
  const first = draft.lines.findIndex((line) => line.trim() !== '');
  const ended = [...draft.lines.keys()].filter((index) => endsOnPurpose(draft, index));
  for (const index of ended) {
    const line = (draft.lines[index] ?? '').trimEnd();
    draft.replace(index, [
      needsTitle && index === first && isTitle(line) && !/[:：=]/.test(line) ? `# ${line}` : `${line}  `,
    ]);
  }
  if (ended[0] !== undefined) draft.report('plain-lines', ended[0]);
}

function endsOnPurpose(draft: Draft, index: number): boolean {
  const [line, next] = [draft.free(index)?.trimEnd(), draft.free(index + 1)?.trim()];
  if (!line || !next || LIST_MARKER.test(next) || [line, next].some((text) => /^[-=*_ ]+$/.test(text))) return false;
  return line.length + (next.split(' ', 1)[0]?.length ?? 0) < NARROWEST_WRAP;
}
