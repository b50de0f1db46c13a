import type { Diagnostic } from '../../model/diagnostic.ts';
import { tablesOf } from '../../model/document.ts';
import { wrongArithmetic } from '../../model/messages/check.ts';
import type { PlacedNote } from '../../model/notebook.ts';
import { passagesOf } from '../passages.ts';
import { toSum } from './finding.ts';
import { checkPassage } from './prose.ts';
import { checkTable } from './table.ts';

export function checkArithmetic(note: PlacedNote): { diagnostics: Diagnostic[]; checked: number; unchecked: number } {
  const blocks = tablesOf(note.document);
  const measured = note.tables.map(
    ({ measurements }) => new Set(measurements.map(({ row, column }) => `${row}:${column}`)),
  );
  const prose = [...passagesOf(note.document)].filter(
    ({ cell }) => !cell || !measured[cell.table]?.has(`${cell.row}:${cell.column}`),
  );
  const findings = [
    ...prose.flatMap((passage) => checkPassage(passage, note.decimal)),
    ...note.tables.flatMap((table, index) => checkTable(table, blocks[index]?.rows ?? [])),
  ];
  const unchecked = findings.filter(({ is }) => is === 'unchecked').length;
  const diagnostics = findings
    .filter((finding) => finding.is === 'wrong')
    .map((wrong) => wrongArithmetic({ path: note.path, line: wrong.line }, toSum(wrong, note.decimal)));
  return { diagnostics, checked: findings.length - unchecked, unchecked };
}
