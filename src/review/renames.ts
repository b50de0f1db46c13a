import type { NotePath } from '../model/url.ts';
import type { Side } from './review.ts';

/** As in git. Sessions written from one template can share much less than this and still be different. */
const SAME_NOTE = 0.5;
/** Past this many pairs, only notes that are unchanged or that leave a redirect are matched. */
const MOST_COMPARISONS = 250_000;

/** The old path of each note that moved. The working tree counts, where git has not seen the move yet. */
export function findRenames(base: Side, head: Side): Map<NotePath, NotePath> {
  const gone = new Set([...base.texts.keys()].filter((path) => !head.texts.has(path)));
  const fresh = [...head.texts.keys()].filter((path) => !base.texts.has(path));
  const renames = new Map<NotePath, NotePath>();
  const claim = (path: NotePath, old: NotePath | undefined): void => {
    if (old !== undefined && !renames.has(path) && gone.delete(old)) renames.set(path, old);
  };

  const redirects = new Map(head.notebook.redirects.map(({ from, to }) => [from, to]));
  const byUrl = new Map([...gone].map((path) => [redirects.get(base.notebook.notes.get(path)?.url ?? ''), path]));
  const byText = new Map([...gone].map((path) => [base.texts.get(path), path]));
  for (const path of fresh) claim(path, byText.get(head.texts.get(path)));
  for (const path of fresh) claim(path, byUrl.get(head.notebook.notes.get(path)?.url));

  const open = fresh.filter((path) => !renames.has(path));
  if (open.length * gone.size > MOST_COMPARISONS) return renames;
  const olds = [...gone].map((path) => ({ path, lines: linesOf(base.texts.get(path)) }));
  const scored = open.flatMap((path) => {
    const lines = linesOf(olds.length > 0 ? head.texts.get(path) : '');
    return olds.map((old) => ({ path, old: old.path, score: similarity(old.lines, lines) }));
  });
  for (const { path, old } of scored.filter(({ score }) => score >= SAME_NOTE).toSorted((a, b) => b.score - a.score))
    claim(path, old);
  return renames;
}

const linesOf = (text = ''): Set<string> => new Set(text.split('\n').filter((line) => /[\p{L}\p{N}]/u.test(line)));

function similarity(old: Set<string>, now: Set<string>): number {
  const size = (lines: Iterable<string>): number => [...lines].reduce((sum, line) => sum + line.length, 0);
  return size([...old].filter((line) => now.has(line))) / Math.max(size(old), size(now), 1);
}
