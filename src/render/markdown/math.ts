import katex from 'katex';
import { LIMITS } from '../../model/limits.ts';
import { bracketDepth } from '../../text/nesting.ts';

const LONGEST_FORMULA = 5000;
const TOO_LARGE = { problem: 'it is too long or nested too deeply' };

/** MathML, which browsers draw with no style sheet or font of ours. `trust` stays off, so `\href` makes no link. */
export function typeset(tex: string, display: boolean): { html: string } | { problem: string } {
  if (tex.length > LONGEST_FORMULA || bracketDepth(tex) > LIMITS.nesting) return TOO_LARGE;
  try {
    return {
      html: katex.renderToString(tex, { displayMode: display, output: 'mathml', strict: 'ignore', maxSize: 50 }),
    };
  } catch (error) {
    return error instanceof katex.ParseError ? { problem: error.rawMessage } : TOO_LARGE;
  }
}
