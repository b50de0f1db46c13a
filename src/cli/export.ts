import { Option } from 'commander';
import { checkLoaded } from '../pipeline/check.ts';
import { loadNotebook } from '../pipeline/load.ts';
import { plansOf } from '../pipeline/plans.ts';
import { exportJson } from '../render/data/export.ts';
import { exportCsv } from '../render/data/measurements.ts';
import { exitCodeFor, notebookCommand, notesFolder } from './command.ts';
import { printProblems } from './report.ts';

interface Flags {
  config?: string;
  format: 'json' | 'csv';
}

export const command = notebookCommand('export', 'print all that was read from the notes')
  .addOption(
    new Option('--format <FORMAT>', 'json has everything; csv, the measurements')
      .choices(['json', 'csv'])
      .default('json'),
  )
  .action(async (given: string | undefined, { config, format }: Flags) => {
    const dir = notesFolder(given);
    const loaded = await loadNotebook({ dir, config });
    const { notebook } = loaded;
    const { diagnostics } = checkLoaded(loaded);
    process.stdout.write(format === 'csv' ? exportCsv(notebook) : exportJson(notebook, plansOf, diagnostics));
    printProblems(diagnostics, dir);
    process.exitCode = exitCodeFor(diagnostics);
  });
