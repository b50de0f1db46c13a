import { LIMITS } from '../model/limits.ts';

/** Unwinds the parse of one note. `parseNote` turns it into a diagnostic. */
export class PastLimit extends Error {
  readonly limit: keyof typeof LIMITS;
  readonly line: number;

  constructor(limit: keyof typeof LIMITS, line: number) {
    super(limit);
    this.limit = limit;
    this.line = line;
  }
}

export function checkLimit(limit: keyof typeof LIMITS, size: number, line: number): void {
  if (size > LIMITS[limit]) throw new PastLimit(limit, line);
}
