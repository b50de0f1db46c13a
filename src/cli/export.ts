import { fstatSync, writeFileSync } from 'node:fs';
import { Option } from 'commander';
import { checkLoaded } from '../pipeline/check.ts';
import { notebookJson } from '../pipeline/data.ts';
import { shareable } from '../pipeline/diagnostics.ts';
import { loadNotebook } from '../pipeline/load.ts';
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
    const text = format === 'csv' ? exportCsv(notebook) : notebookJson(notebook, shareable(diagnostics));
    // Node's stream for a file says nothing when the disk fills part of the way through a write.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
    printProblems(diagnostics, dir);
    process.exitCode = exitCodeFor(diagnostics);
  });
