import type { Diagnostic } from '../../model/diagnostic.ts';
import { tablesOf } from '../../model/document.ts';
import { unlikeChanges, wrongArithmetic } from '../../model/messages/check.ts';
import type { PlacedNote } from '../../model/notebook.ts';
import { passagesOf } from '../../text/passages.ts';
import { findMismatches } from './factors.ts';
import { toSum } from './finding.ts';
import { checkPassage } from './prose.ts';
import { rowChanges } from './restated.ts';
import { checkTable } from './table.ts';

export function checkArithmetic(note: PlacedNote): { diagnostics: Diagnostic[]; checked: number; unchecked: number } {
  const blocks = tablesOf(note.document);
  const measured = note.tables.map(
    ({ observations }) => new Set(observations.map(({ row, column }) => `${row}:${column}`)),
  );
  const prose = [...passagesOf(note.document)].filter(
    ({ cell }) => !cell || !measured[cell.table]?.has(`${cell.row}:${cell.column}`),
  );
  const changes = note.tables.map(rowChanges);
  const findings = [
    ...prose.flatMap((passage) => checkPassage(passage, note.decimal, changes[passage.under ?? -1])),
    ...note.tables.flatMap((table, index) => checkTable(table, blocks[index]?.rows ?? [])),
  ];
  const unchecked = findings.filter(({ is }) => is === 'unchecked').length;
  const diagnostics = findings
    .filter((finding) => finding.is === 'wrong')
    .map((wrong) => wrongArithmetic({ path: note.path, line: wrong.line }, toSum(wrong, note.decimal)));
  const reported = new Set(diagnostics.map(({ line }) => line));
  for (const { line, ...mismatch } of note.tables.flatMap(findMismatches)) {
    if (!reported.has(line)) diagnostics.push(unlikeChanges({ path: note.path, line }, mismatch));
    reported.add(line);
  }
  return { diagnostics, checked: findings.length - unchecked, unchecked };
}
