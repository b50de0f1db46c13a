import { diagnostic, type Diagnostic, type Place } from '../diagnostic.ts';
import type { Correction, SessionRef } from '../notebook.ts';

/** The text itself is never repeated: a CI log is often more public than the site. */
export const privateAddress = (place: Place & { column: number }, what: string): Diagnostic =>
  diagnostic(
    'sensitive',
    place,
    `Column ${place.column} holds what looks like ${what}. It would be published. Remove it, unless readers may see it.`,
  );

const nameOf = ({ label, path }: SessionRef): string => label ?? path;

export function retractedValue(place: Place, quoted: string, figure: string, { of, by, why }: Correction): Diagnostic {
  const retraction = `${by ? `${nameOf(by)} retracted` : 'was retracted'}${why ? ` (${why})` : ''}`;
  return diagnostic(
    'retracted-value',
    place,
    `This still quotes ${figure}${quoted.includes(figure) ? '' : ` (as ${quoted})`}, a figure of ${nameOf(of)} that ${retraction}. Update it, strike it through, or say that it was retracted.`,
  );
}

export interface Sum {
  stated: string;
  operands: [string, string];
  /** What the operands give, in each convention that applies. */
  expected: string[];
  /** How many other cells of the table follow the same formula. */
  agreeing: number;
}

export function wrongArithmetic(place: Place, { stated, operands, expected, agreeing }: Sum): Diagnostic {
  const others =
    agreeing === 1 ? '1 other figure of the table follows' : `${agreeing} other figures of the table follow`;
  return diagnostic(
    'arithmetic',
    place,
    `${stated} does not follow from ${operands.join(' and ')}, which give ${expected.join(' or ')}${agreeing > 0 ? ` by the formula that ${others}` : ''}. Mend one of the three, or name the baseline beside it.`,
  );
}

export interface Mismatch {
  /** Two changes of one row, each as `before → after`. */
  changes: string[];
  /** In how many other rows the two agree. */
  agreeing: number;
}

export function unlikeChanges(place: Place, { changes, agreeing }: Mismatch): Diagnostic {
  const others = agreeing === 1 ? '1 other row' : `${agreeing} other rows`;
  return diagnostic(
    'arithmetic',
    place,
    `${changes.join(' and ')} differ in their factor, which the two share in ${others} of the table. See whether one of the four has a wrong digit.`,
  );
}
