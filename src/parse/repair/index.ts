import type { Survey } from '../survey.ts';
import { Draft, type Repair } from './draft.ts';
import { repairPasted } from './pasted.ts';
import { repairTables } from './tables.ts';

/** Rewrites damaged Markdown as its author meant it. `mended` is null when there is no damage. */
export function repairText(text: string, survey: Survey): { mended: ReturnType<Draft['finish']>; repairs: Repair[] } {
  const draft = new Draft(text, survey);
  repairTables(draft, survey);
  repairPasted(draft, survey);
  return { mended: draft.finish(), repairs: draft.repairs };
}
