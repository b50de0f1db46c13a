import type { Diagnostic } from '../../model/diagnostic.ts';
import { wrongArithmetic } from '../../model/messages/check.ts';
import type { PlacedNote } from '../../model/notebook.ts';
import { passagesOf } from '../passages.ts';
import { toSum } from './finding.ts';
import { checkPassage } from './prose.ts';

export function checkArithmetic(note: PlacedNote): { diagnostics: Diagnostic[]; checked: number; unchecked: number } {
  const findings = [...passagesOf(note.document)].flatMap((passage) => checkPassage(passage, note.decimal));
  const unchecked = findings.filter(({ is }) => is === 'unchecked').length;
  const diagnostics = findings
    .filter((finding) => finding.is === 'wrong')
    .map((wrong) => wrongArithmetic({ path: note.path, line: wrong.line }, toSum(wrong, note.decimal)));
  return { diagnostics, checked: findings.length - unchecked, unchecked };
}
