import { checkNotebook } from '../check/index.ts';
import { applyRules } from './diagnostics.ts';
import type { Loaded } from './load.ts';

/** The pipeline's own diagnostics, with those of the rules that only report. */
export function checkLoaded({ notebook, inputs, diagnostics }: Loaded): ReturnType<typeof checkNotebook> {
  const published = inputs.sources.filter(({ path }) => notebook.notes.has(path));
  const checked = checkNotebook(notebook, published);
  return { ...checked, diagnostics: applyRules([...diagnostics, ...checked.diagnostics], inputs.config.rules) };
}
