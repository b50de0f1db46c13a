import type { Survey } from '../survey.ts';
import { Draft, type Repair } from './draft.ts';
import { repairPasted } from './pasted.ts';
import { repairSpaces } from './spaces.ts';
import { repairTables } from './tables.ts';

/** Rewrites damaged Markdown as its author meant it. `mended` is null when there is no damage. */
export function repairText(text: string, survey: Survey): { mended: ReturnType<Draft['finish']>; repairs: Repair[] } {
  const draft = new Draft(text, survey);
  const gainedHeadings = repairSpaces(draft);
  repairTables(draft, survey);
  if (!survey.hasHeadings && !gainedHeadings) repairPasted(draft);
  return { mended: draft.finish(), repairs: draft.repairs };
}
