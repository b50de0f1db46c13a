import type { Correction } from '../../model/notebook.ts';
import type { Sitting } from '../sessions/sitting.ts';

/** A correction, before it is put on its pages. */
export interface Notice extends Pick<Correction, 'kind' | 'source' | 'values' | 'why' | 'quote'> {
  /** The records of one session. */
  of: Sitting[];
  by: Sitting | null;
}
