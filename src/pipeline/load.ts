import { collate } from '../collate/index.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Notebook } from '../model/notebook.ts';
import type { NotePath } from '../model/url.ts';
import { NO_CACHE, type Cache } from './cache/cache.ts';
import { applyRules } from './diagnostics.ts';
import { withFormerLabels, withPublicNames } from './former-names.ts';
import { inferNotes } from './infer.ts';
import { readInputs, type InputOptions, type Inputs } from './inputs.ts';
import { localJobs, type Jobs } from './jobs/jobs.ts';
import { awaitedLater } from './later.ts';
import { startParsing, type NoteText } from './parse.ts';
import { SILENT, type Progress } from './progress.ts';

export interface AnalysisOptions {
  cache?: Cache;
  jobs?: Jobs;
  /** Set when pages will follow, so that `jobs` loads what they need meanwhile. */
  getAhead?: boolean;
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
  readonly diagnostics: Diagnostic[];
}

/** Sources → documents → typed notes → one notebook. */
export async function analyse(inputs: Inputs, options: AnalysisOptions = {}): Promise<Loaded> {
  const { cache = NO_CACHE, jobs = localJobs(), drafts = false, progress = SILENT } = options;
  const { config, files, name } = inputs;
  const repository = withPublicNames(inputs.repository, files.lookup);

  progress('notes');
  const parsings = startParsing(
    inputs.sources.filter(({ draft }) => drafts || !draft),
    cache,
    jobs,
  );
  if (options.getAhead) void awaitedLater(Promise.all([jobs.prepare('markdown'), jobs.prepare('charts')]));
  const inferred = await inferNotes(parsings, config, { cache, drafts, progress, files });
  progress('collate');
  const collated = collate({ notes: inferred.notes, config, repository, files: files.lookup, name });

  const diagnostics = [inputs, inferred, collated].flatMap((step) => step.diagnostics);
  return {
    inputs,
    notebook: withFormerLabels(collated.notebook, repository),
    texts: new Map(inferred.notes.map(({ text }) => [text.source.path, text])),
    // Only when asked, since the dev server sends the page first.
    get diagnostics() {
      return applyRules(diagnostics, config.rules);
    },
  };
}

export async function loadNotebook(options: InputOptions & AnalysisOptions): Promise<Loaded> {
  options.progress?.('read');
  return analyse(await readInputs(options), options);
}
