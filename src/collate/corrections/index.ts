import type { Diagnostic } from '../../model/diagnostic.ts';
import type { Correction, PublishedNote } from '../../model/notebook.ts';
import type { Config } from '../../model/schema/config.ts';
import type { Citation } from '../references.ts';
import type { Directory } from '../sessions/directory.ts';
import { leadOf, refOf, type Sitting } from '../sessions/sitting.ts';
import { declaredNotices } from './declared.ts';
import type { Notice } from './notice.ts';
import { quotedNotices } from './quoted.ts';

interface Input {
  notes: PublishedNote[];
  /** Oldest first. */
  ordered: Sitting[];
  citations: Citation[];
  directory: Directory;
  config: Config;
}

/** A page tells once of each session that corrects it. What is declared stands over what is quoted. */
function withoutRepeats(notices: Notice[]): Notice[] {
  const told = new Map<Sitting, Set<Sitting | null>>();
  return notices.flatMap((notice) => {
    const by = notice.by && leadOf(notice.by);
    const addsDetail = notice.values.length > 0 || notice.why !== null;
    const of = notice.of.filter((sitting) => addsDetail || !told.get(sitting)?.has(by));
    for (const sitting of of) told.set(sitting, (told.get(sitting) ?? new Set<Sitting | null>()).add(by));
    return of.length > 0 ? [{ ...notice, of }] : [];
  });
}

/** Puts each correction on the notes that it concerns, and lists them all, newest first. */
export function applyCorrections({ notes, ordered, citations, directory, config }: Input): {
  corrections: Correction[];
  diagnostics: Diagnostic[];
} {
  const { notices: declared, diagnostics } = declaredNotices(notes, directory, config);
  const ranks = new Map<Sitting | undefined, number>(ordered.map((sitting, rank) => [sitting, rank]));
  const rankOf = ({ by, of }: Notice): number => ranks.get(by ?? of[0]) ?? 0;
  const notices = withoutRepeats([...declared, ...quotedNotices(citations, directory)]).toSorted(
    (a, b) => rankOf(b) - rankOf(a),
  );

  const corrections = notices.flatMap(({ of, by, ...told }) => {
    const copies = of.map((sitting) => {
      const correction = { ...told, of: refOf(sitting), by: by && refOf(by) };
      sitting.note.corrections.push(correction);
      return correction;
    });
    return [copies[of.findIndex((sitting) => leadOf(sitting) === sitting)] ?? copies[0] ?? []].flat();
  });
  return { corrections, diagnostics };
}
