import { correctionsOfSession } from '../../model/citation.ts';
import { sessionAt } from '../../model/note.ts';
import type { Correction, PublishedNote } from '../../model/notebook.ts';
import type { CorrectionFlag } from '../../model/page.ts';

const MOST_FLAGS = 3;

/** One flag for each correcting session, the declared ones first. */
export function flagsOf(corrections: Correction[]): CorrectionFlag[] {
  const flags = new Map<string, CorrectionFlag>();
  for (const wanted of ['declared', 'quoted'])
    for (const { kind, source, by } of corrections) {
      const key = by?.url ?? kind;
      if (source === wanted && !flags.has(key)) flags.set(key, { kind, source, by });
    }
  return [...flags.values()].slice(0, MOST_FLAGS);
}

/** The flags of the session that a line of a note belongs to. */
export function flagsAt(note: PublishedNote, line: number): CorrectionFlag[] {
  return flagsOf(correctionsOfSession(note, sessionAt(note, line)));
}
