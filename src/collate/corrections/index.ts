import type { Diagnostic } from '../../model/diagnostic.ts';
import type { Correction, PublishedNote } from '../../model/notebook.ts';
import type { Config } from '../../model/schema/config.ts';
import { parseQuantity } from '../../quantity/parse.ts';
import type { Citation } from '../references.ts';
import type { Directory } from '../sessions/directory.ts';
import { leadOf, refOf, type Sitting } from '../sessions/sitting.ts';
import { declaredNotices } from './declared.ts';
import { figuresOf, isQuoteOf } from './figures.ts';
import type { Notice } from './notice.ts';
import { quotedNotices } from './quoted.ts';
import { markQuotes, type Traced } from './quotes.ts';

interface Input {
  notes: PublishedNote[];
  /** Oldest first. */
  ordered: Sitting[];
  citations: Citation[];
  directory: Directory;
  config: Config;
}

/** A page tells once of each session that corrects it, and of each figure. What is declared stands over what is quoted. */
function withoutRepeats(notices: Notice[], rankOf: (notice: Notice) => number): Notice[] {
  const figuresIn = ({ values, of }: Notice): string[] =>
    values.map(
      (value) => `${of[0] && leadOf(of[0]).url} ${parseQuantity(value, of[0]?.note.decimal ?? 'point')?.value}`,
    );
  // Later sessions only report what the first one retracted.
  const first = new Map(
    notices
      .toReversed()
      .toSorted((a, b) => Number(a.source === 'declared') - Number(b.source === 'declared') || rankOf(b) - rankOf(a))
      .flatMap((notice) => figuresIn(notice).map((figure) => [figure, notice] as const)),
  );
  const told = new Map<Sitting, Set<Sitting | null>>();
  return notices.flatMap((notice) => {
    const by = notice.by && leadOf(notice.by);
    const addsDetail = notice.values.length > 0 || notice.why !== null;
    const isRepeat = notice.source === 'quoted' && figuresIn(notice).every((figure) => first.get(figure) !== notice);
    if (addsDetail && isRepeat) return [];
    const of = notice.of.filter((sitting) => addsDetail || !told.get(sitting)?.has(by));
    for (const sitting of of) told.set(sitting, (told.get(sitting) ?? new Set<Sitting | null>()).add(by));
    return of.length > 0 ? [{ ...notice, of }] : [];
  });
}

/** A figure that is given with no unit takes the one that it has in its session. */
function trace({ of, by }: Notice, correction: Correction): Traced[] {
  const held = correction.values.length > 0 ? of.flatMap(figuresOf) : [];
  return correction.values.flatMap((written) => {
    const given = parseQuantity(written, of[0]?.note.decimal ?? 'point');
    if (!given) return [];
    const unit = given.unit ?? held.find((one) => one.unit && isQuoteOf(one, given))?.unit ?? null;
    return { retraction: { written, figure: { ...given, unit }, correction }, of, by: by?.records ?? [] };
  });
}

/** Puts each correction on the notes that it concerns, and lists them all, newest first. */
export function applyCorrections({ notes, ordered, citations, directory, config }: Input): {
  corrections: Correction[];
  diagnostics: Diagnostic[];
} {
  const { notices: declared, diagnostics } = declaredNotices(notes, directory, config);
  const ranks = new Map<Sitting | undefined, number>(ordered.map((sitting, rank) => [sitting, rank]));
  const rankOf = ({ by, of }: Notice): number => ranks.get(by ? leadOf(by) : of[0]) ?? 0;
  const notices = withoutRepeats([...declared, ...quotedNotices(citations, directory)], rankOf).toSorted(
    (a, b) => rankOf(b) - rankOf(a),
  );

  const traced: Traced[] = [];
  const corrections = notices.flatMap((notice) => {
    const { of, by, ...told } = notice;
    const copies = of.map((sitting) => {
      const correction = { ...told, of: refOf(sitting), by: by && refOf(by) };
      sitting.note.corrections.push(correction);
      return correction;
    });
    const lead = copies[of.findIndex((sitting) => leadOf(sitting) === sitting)] ?? copies[0];
    if (lead) traced.push(...trace(notice, lead));
    return lead ?? [];
  });
  markQuotes(notes, traced, directory);
  return { corrections, diagnostics };
}
