import type { NoteContext } from '../model/note.ts';
import type { Config } from '../model/schema/config.ts';
import type { NotePath } from '../model/url.ts';

const declaredFor = (config: Config, path: NotePath): NoteContext['declared'] =>
  (Object.hasOwn(config.notes, path) && config.notes[path]) || {};

/** Only the part of the config that concerns this note, so that an edit to another's entry leaves it cached. */
export function noteContext(config: Config, path: NotePath, decimal: NoteContext['decimal']): NoteContext {
  const hints = config.tables.flatMap((entry, index) => {
    if (entry.at !== path && !entry.at.startsWith(`${path}#`)) return [];
    return [{ entry, place: { path: config.origin.path, line: config.origin.lines[`tables.${index}`] ?? 1 } }];
  });
  return { decimal, machines: config.machines, verdicts: config.verdicts, declared: declaredFor(config, path), hints };
}
