import { RULES, type RuleId, type Severity } from './rules.ts';

/** A line of a note or of the config file. Lines count from 1, in the file as saved. */
export interface Place {
  path: string;
  line: number;
}

/** What was found, what was done about it, and the fix. The wording lives in `messages/`, a file for each stage. */
export interface Diagnostic extends Place {
  severity: Severity;
  rule: RuleId;
  message: string;
}

export function diagnostic(rule: RuleId, { path, line }: Place, message: string): Diagnostic {
  return { path, line, severity: RULES[rule].severity, rule, message };
}

/** A mistake of the user's that stops a command before anything is written. Any other error is a bug. */
export class UserError extends Error {
  override name = 'UserError';
}
