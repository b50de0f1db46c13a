import { resolve } from 'node:path';
import { checkOutputFolder } from '../write/guard.ts';
import type { Cache } from './cache/cache.ts';
import { readInputs, type InputOptions } from './inputs.ts';
import type { Jobs } from './jobs/jobs.ts';
import { keyOfInputs, lastBuild, recordBuild, stillStands, watchFiles } from './last-build.ts';
import type { BuildReport } from './publish.ts';
import { SILENT, type Progress } from './progress.ts';

export interface BuildOptions extends Omit<InputOptions, 'skip'> {
  out: string;
  cache: Cache;
  jobs: Jobs;
  progress?: Progress;
}

/** Notes in, site out. Nothing is written until the notes, the config and the output folder have all been accepted. */
export async function build(options: BuildOptions): Promise<BuildReport> {
  const { dir, out, cache, jobs, progress = SILENT } = options;
  progress('read');
  checkOutputFolder(out, dir);
  const inputs = await readInputs({ ...options, skip: [resolve(out)] });

  const key = keyOfInputs(inputs);
  const last = lastBuild(cache, out);
  if (last?.inputs === key && stillStands(last, inputs.files, out)) return last.report;

  const { publish } = await import('./publish.ts');
  const { files, consulted } = watchFiles(inputs.files);
  const { report, ledger, whole } = await publish({ ...inputs, files }, { out, cache, jobs, progress }, last?.ledger);
  recordBuild(cache, out, { inputs: whole ? key : null, consulted, ledger, report });
  cache.dropUnused?.();
  cache.save();
  return report;
}
