import type { Diagnostic } from '../model/diagnostic.ts';
import { retractedValue } from '../model/messages/check.ts';
import type { Notebook } from '../model/notebook.ts';

/** Places that still quote a retracted figure, and do not say so. */
export const findRetracted = ({ notes }: Notebook): Diagnostic[] =>
  [...notes.values()].flatMap(({ path, retracted }) =>
    retracted.flatMap(({ line, text, retraction, isTold }) =>
      isTold ? [] : retractedValue({ path, line }, text, retraction.written, retraction.correction),
    ),
  );
