import { collate } from '../collate/index.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Notebook } from '../model/notebook.ts';
import type { NotePath } from '../model/url.ts';
import { NO_CACHE, type Cache } from './cache/cache.ts';
import { applyRules } from './diagnostics.ts';
import { inferNotes } from './infer.ts';
import { readInputs, type InputOptions, type Inputs } from './inputs.ts';
import { parseNotes, type NoteText } from './parse.ts';
import { SILENT, type Progress } from './progress.ts';

export interface AnalysisOptions {
  cache?: Cache;
  /** Only the dev server shows drafts. */
  drafts?: boolean;
  progress?: Progress;
}

export interface Loaded {
  inputs: Inputs;
  notebook: Notebook;
  /** Of the notes in `notebook`. */
  texts: Map<NotePath, NoteText>;
  /** From reading to collating, with the config's `rules` applied. */
  diagnostics: Diagnostic[];
}

/** Sources → documents → typed notes → one notebook. */
export async function analyse(inputs: Inputs, options: AnalysisOptions = {}): Promise<Loaded> {
  const { cache = NO_CACHE, drafts = false, progress = SILENT } = options;
  const { config, repository, files, name } = inputs;

  const parsed = await parseNotes(inputs, { cache, drafts, progress });
  const inferred = await inferNotes(parsed.notes, config, { cache, progress });
  progress('collate');
  const collated = collate({ notes: inferred.notes, config, repository, files: files.lookup, name });

  const diagnostics = [inputs, parsed, inferred, collated].flatMap((step) => step.diagnostics);
  return {
    inputs,
    notebook: collated.notebook,
    texts: new Map(parsed.notes.map(({ text }) => [text.source.path, text])),
    diagnostics: applyRules(diagnostics, config.rules),
  };
}

export async function loadNotebook(options: InputOptions & AnalysisOptions): Promise<Loaded> {
  options.progress?.('read');
  return analyse(await readInputs(options), options);
}
