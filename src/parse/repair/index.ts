import type { Survey } from '../survey.ts';
import { keepLineBreaks } from './breaks.ts';
import { repairColumns } from './columns.ts';
import { Draft, type Repair } from './draft.ts';
import { repairPasted } from './pasted.ts';
import { repairSpaces } from './spaces.ts';
import { repairTables } from './tables.ts';

/**
 * Rewrites damaged Markdown as its author meant it. `mended` is null when there is no damage. A text file may never have
 * been meant as Markdown, so there the layout of its lines counts too.
 */
export function repairText(
  text: string,
  survey: Survey,
  isTextFile: boolean,
): { mended: ReturnType<Draft['finish']>; repairs: Repair[] } {
  const draft = new Draft(text, survey);
  const gainedHeadings = repairSpaces(draft);
  if (isTextFile) repairColumns(draft);
  repairTables(draft, survey);
  const untitled = !survey.hasHeadings && !gainedHeadings;
  if (untitled) repairPasted(draft);
  const isPasted = draft.repairs.some(({ kind }) => kind.startsWith('pasted'));
  if (isTextFile && !isPasted && !text.trimStart().startsWith('#')) keepLineBreaks(draft, untitled);
  return { mended: draft.finish(), repairs: draft.repairs };
}
