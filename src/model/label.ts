import type { Notebook, SessionRef } from './notebook.ts';

/** The sessions that a label or a path names. */
export const findSessions = (notebook: Notebook, labelOrPath: string): SessionRef[] =>
  notebook.sessions.filter(
    ({ path, label }) => path === labelOrPath || label?.toLowerCase() === labelOrPath.toLowerCase(),
  );
