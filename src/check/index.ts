/** The rules that only report: nothing on the site depends on them. */
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Notebook, PublishedNote } from '../model/notebook.ts';
import type { Source } from '../model/source.ts';
import { checkArithmetic } from './arithmetic/index.ts';
import { findRetracted } from './retracted.ts';
import { findSensitive } from './sensitive.ts';

export interface Checked {
  diagnostics: Diagnostic[];
  /** How many stated ratios and percentages were held against their operands, and how many could not be. */
  arithmetic: { checked: number; unchecked: number };
}

/** Gives what `check` would, perhaps from a cache. Its result depends on the note's text and tables alone. */
export type Recall = (note: PublishedNote, check: () => Checked) => Checked;

export function checkNotebook(
  notebook: Notebook,
  sources: Source[],
  recall: Recall = (_note, check) => check(),
): Checked {
  const sourceOf = new Map(sources.map((source) => [source.path, source]));
  const each = Array.from(notebook.notes.values(), (note) =>
    recall(note, () => checkNote(note, sourceOf.get(note.path))),
  );
  const total = (key: keyof Checked['arithmetic']): number =>
    each.reduce((sum, { arithmetic }) => sum + arithmetic[key], 0);
  return {
    diagnostics: [...each.flatMap(({ diagnostics }) => diagnostics), ...findRetracted(notebook)],
    arithmetic: { checked: total('checked'), unchecked: total('unchecked') },
  };
}

function checkNote(note: PublishedNote, source: Source | undefined): Checked {
  const { diagnostics, ...arithmetic } = checkArithmetic(note);
  return { diagnostics: [...(source ? findSensitive(source) : []), ...diagnostics], arithmetic };
}
