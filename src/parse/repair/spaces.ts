import type { Draft } from './draft.ts';

const MARKER_THEN_HARD_SPACE = /^([ >]*(?:#{1,6}|[-*+]|\d{1,9}[.)]))[\u00a0\u202f\u3000]/;

/** Web pages and some keyboards put a no-break space after a marker, which is then no marker. True if any opens a heading. */
export function repairSpaces(draft: Draft): boolean {
  let hasHeadings = false;
  for (let index = 0; index < draft.lines.length; index++) {
    const line = draft.free(index) ?? '';
    const [written, marker] = MARKER_THEN_HARD_SPACE.exec(line) ?? [];
    if (!written || !marker) continue;
    draft.amend(index, `${marker} ${line.slice(written.length)}`);
    draft.report('hard-space', index);
    if (!marker.endsWith('#')) continue;
    draft.take(index, index + 1);
    hasHeadings = true;
  }
  return hasHeadings;
}
