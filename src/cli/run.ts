import { Command, CommanderError } from 'commander';
import { UserError } from '../model/diagnostic.ts';
import { cannotWrite } from '../model/messages/write.ts';
import { packageVersion } from '../pipeline/package.ts';
import { printableLines } from './terminal.ts';

const COMMANDS = new Map<string, () => Promise<{ command: Command }>>([
  ['build', () => import('./build.ts')],
  ['dev', () => import('./dev.ts')],
  ['check', () => import('./check.ts')],
  ['export', () => import('./export.ts')],
  ['link', () => import('./link.ts')],
  ['explain', () => import('./explain.ts')],
  ['brief', () => import('./brief.ts')],
  ['find', () => import('./find.ts')],
  ['suggest', () => import('./suggest.ts')],
  ['diff', () => import('./diff.ts')],
  ['init', () => import('./init.ts')],
  ['new', () => import('./new.ts')],
  ['post-receive', () => import('./post-receive.ts')],
]);

/** Runs the command that `args` name, and sets the exit code. */
export async function run(args: string[]): Promise<void> {
  try {
    await dispatch(args);
  } catch (error) {
    process.exitCode = exitCodeAfter(error);
  }
}

async function dispatch(args: string[]): Promise<void> {
  const program = new Command('cyclebook')
    .description('Turns a folder of Markdown performance notes into a site with charts and cross-session indexes.')
    .version(packageVersion(), '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print help')
    .helpCommand(false)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help for usage.')
    .exitOverride();

  // A command loads only its own code. Help and a mistyped name need them all.
  const named = COMMANDS.get(args[0] ?? '');
  for (const load of named ? [named] : COMMANDS.values()) {
    program.addCommand((await load()).command.copyInheritedSettings(program));
  }
  await program.parseAsync(args, { from: 'user' });
}

export function exitCodeAfter(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const detail = error instanceof Error ? error.stack : String(error);
  // A full disk or a missing permission is the machine's fault, and Node's message names the file.
  const expected = error instanceof UserError || (error instanceof Error && 'syscall' in error);
  const { syscall, path = 'The output' } = (error ?? {}) as NodeJS.ErrnoException;
  const plain = syscall === 'write' ? cannotWrite(path, error) : expected && error.message;
  const message = plain || `Cyclebook hit a bug of its own. Please report it, with this:\n${detail}`;
  process.stderr.write(`error: ${printableLines(message)}\n`);
  return 2;
}
