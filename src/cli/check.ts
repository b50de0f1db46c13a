import { Option } from 'commander';
import { checkLoaded } from '../pipeline/check.ts';
import { loadNotebook } from '../pipeline/load.ts';
import { FORMATS, type Format } from './check-formats.ts';
import { exitCodeFor, notebookCommand, notesFolder, strictOption } from './command.ts';

interface Flags {
  config?: string;
  strict?: boolean;
  format: Format;
}

export const command = notebookCommand('check', 'report broken links, wrong arithmetic and other faults in the notes')
  .addOption(strictOption())
  .addOption(
    new Option('--format <FORMAT>', 'json lists every finding; github annotates a pull request')
      .choices(Object.keys(FORMATS))
      .default('text'),
  )
  .action(async (given: string | undefined, { config, strict, format }: Flags) => {
    const dir = notesFolder(given);
    const loaded = await loadNotebook({ dir, config });
    const { diagnostics, arithmetic } = checkLoaded(loaded);
    FORMATS[format]({
      dir,
      notes: loaded.notebook.notes.size,
      diagnostics,
      arithmetic: loaded.inputs.config.rules.arithmetic === 'off' ? null : arithmetic,
    });
    process.exitCode = exitCodeFor(diagnostics, strict);
  });
