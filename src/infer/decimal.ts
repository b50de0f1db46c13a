/** Whether `20,612` is twenty or twenty thousand. Decided for a note, then for the notebook, and never for a cell. */
import { matchesOf } from '../text/matches.ts';
import type { Document, PlainText } from '../model/document.ts';
import type { NoteContext } from '../model/note.ts';
import { matchAt } from '../quantity/number.ts';
import type { DecimalMark } from '../quantity/quantity.ts';
import { canonicalUnit } from '../quantity/spellings.ts';

/** How many numbers can be read with one decimal mark only. */
export type DecimalEvidence = Record<DecimalMark, number>;

export interface DecimalChoice {
  mark: DecimalMark;
  /** The note writes both marks, and neither by far the most. */
  mixed: boolean;
  evidence: DecimalEvidence;
  /** With a decimal comma: whether `1.234` is known to be a whole number. */
  groupsWithPoints: boolean;
}

/** A note may quote a stray figure in the other convention. One mark must be this many times as common to prevail. */
const MAJORITY = 10;

const PUNCTUATED = /(?<![\w.,§#[{]|[A-Za-z]-)\d{1,24}(?:[.,]\d{1,24}){1,8}/g;

const TELLING: [RegExp, DecimalMark][] = [
  [/^(?:0\.\d+|\d{4,}\.\d+|\d+\.(?:\d\d?|\d{4,})|\d{1,3}(?:,\d{3})+(?:\.\d+|,\d{3}))$/, 'point'],
  [/^(?:0,\d+|\d{4,},\d+|\d+,(?:\d\d?|\d{4,})|\d{1,3}(?:\.\d{3})+(?:,\d+|\.\d{3}))$/, 'comma'],
];

const WORD = /\s?([%×]|[A-Za-zµμ]{1,12}(?:\/[A-Za-z]{1,12})?)(?![A-Za-zÀ-ÿ\d])/y;

const unitAfter = (text: string, at: number): string | null => canonicalUnit(matchAt(WORD, text, at)?.[1] ?? '');

/** `3,35` may be a list and `1.2` a section, so a number counts only with a unit, or as a whole cell. */
export function countMarks({ text, code }: PlainText, isValueCell: boolean, evidence: DecimalEvidence): void {
  if (!/\d[.,]\d/.test(text)) return;
  let span = 0;
  for (const { 0: written, index } of matchesOf(PUNCTUATED, text)) {
    while ((code?.[span]?.[1] ?? Infinity) <= index) span += 1;
    if ((code?.[span]?.[0] ?? Infinity) <= index) continue;
    const mark = TELLING.find(([pattern]) => pattern.test(written))?.[1];
    if (!mark) continue;
    const alone = isValueCell && text.length - written.length <= 1;
    const unit = alone ? null : unitAfter(text, index + written.length);
    // `1.5B` names a model.
    if (alone || (unit && unit !== 'B')) evidence[mark] += 1;
  }
}

export function decimalEvidence(document: Document): DecimalEvidence {
  const evidence = { point: 0, comma: 0 };
  for (const block of document.blocks) {
    if (block.kind === 'table') {
      for (const { cells } of block.rows) cells.forEach((cell, column) => countMarks(cell, column > 0, evidence));
    } else if (block.kind !== 'code') countMarks(block, false, evidence);
  }
  return evidence;
}

function prevailing({ point, comma }: DecimalEvidence, majority: number): DecimalMark | null {
  if (point > 0 && point >= comma * majority) return 'point';
  return comma > 0 && comma >= point * majority ? 'comma' : null;
}

/** The habit of at least two in three of the notes that show one. */
export function notebookDecimal(notes: DecimalEvidence[]): DecimalMark | null {
  const votes = { point: 0, comma: 0 };
  for (const evidence of notes) {
    const mark = prevailing(evidence, MAJORITY);
    if (mark) votes[mark] += 1;
  }
  return prevailing(votes, 2);
}

/** `1.234,5`, `1.234.567`, or a language that groups digits so. */
const POINT_GROUPS = /\d\.\d{3}(?:,\d|\.\d{3}(?![.\d]))|\b(?:und|nicht|wird|Zeit|Laufzeit|Zyklen|vorher|nachher)\b/;

function groupsWithPoints({ blocks }: Document): boolean {
  return blocks.some((block) => {
    const texts = block.kind === 'table' ? [block.header, ...block.rows.map(({ cells }) => cells)].flat() : [block];
    return block.kind !== 'code' && texts.some(({ text }) => POINT_GROUPS.test(text));
  });
}

export function chooseDecimal(document: Document, notebook: NoteContext['decimal']): DecimalChoice {
  if (notebook.forced && notebook.mark)
    return { mark: notebook.mark, mixed: false, evidence: { point: 0, comma: 0 }, groupsWithPoints: true };
  const evidence = decimalEvidence(document);
  const silent = evidence.point + evidence.comma === 0;
  const mark = silent ? (notebook.mark ?? 'point') : evidence.comma > evidence.point ? 'comma' : 'point';
  const mixed = !silent && prevailing(evidence, MAJORITY) === null;
  return { mark, mixed, evidence, groupsWithPoints: mark === 'comma' && groupsWithPoints(document) };
}
