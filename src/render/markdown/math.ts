import katex from 'katex';

/** MathML, which browsers draw with no style sheet or font of ours. `trust` stays off, so `\href` makes no link. */
export function typeset(tex: string, display: boolean): { html: string } | { problem: string } {
  try {
    return {
      html: katex.renderToString(tex, { displayMode: display, output: 'mathml', strict: 'ignore', maxSize: 50 }),
    };
  } catch (error) {
    return { problem: error instanceof katex.ParseError ? error.rawMessage : 'it is nested too deeply' };
  }
}
