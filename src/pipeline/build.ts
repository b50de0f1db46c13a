import { resolve } from 'node:path';
import type { Diagnostic } from '../model/diagnostic.ts';
import { checkOutputFolder } from '../write/guard.ts';
import type { Cache } from './cache/cache.ts';
import { readInputs, type InputOptions } from './inputs.ts';
import type { Painter } from './painter.ts';
import { SILENT, type Progress } from './progress.ts';
import { lastBuild, recordBuild, watchFiles } from './unchanged.ts';

export interface BuildOptions extends Omit<InputOptions, 'skip'> {
  out: string;
  cache: Cache;
  painter: Painter;
  progress?: Progress;
}

export interface BuildReport {
  notes: number;
  tables: number;
  charts: number;
  diagnostics: Diagnostic[];
}

/** Notes in, site out. Nothing is written until the notes, the config and the output folder have all been accepted. */
export async function build(options: BuildOptions): Promise<BuildReport> {
  const { dir, out, cache, painter, progress = SILENT } = options;
  progress('read');
  checkOutputFolder(out, dir);
  const inputs = await readInputs({ ...options, skip: [resolve(out)] });

  const last = await lastBuild(inputs, out, cache);
  if (last) return last;

  const { publish } = await import('./publish.ts');
  const watched = watchFiles(inputs.files);
  const { report, written, whole } = await publish(
    { ...inputs, files: watched.files },
    { out, cache, painter, progress },
  );
  if (whole) recordBuild(inputs, out, cache, { report, written, consulted: watched.consulted });
  cache.save();
  return report;
}
