import { checkNotebook, type Checked } from '../check/index.ts';
import { keyOf, NO_CACHE, remember, type Cache } from './cache/cache.ts';
import { applyRules } from './diagnostics.ts';
import type { Loaded } from './load.ts';
import { keyOfTables } from './plans.ts';

/** The pipeline's own diagnostics, with those of the rules that only report. */
export function checkLoaded({ notebook, inputs, texts, diagnostics }: Loaded, cache: Cache = NO_CACHE): Checked {
  const checked = checkNotebook(notebook, inputs.sources, (note, check) =>
    remember(cache, 'checks', keyOf(texts.get(note.path)?.key, keyOfTables(note), note.decimal), check),
  );
  return { ...checked, diagnostics: applyRules([...diagnostics, ...checked.diagnostics], inputs.config.rules) };
}
