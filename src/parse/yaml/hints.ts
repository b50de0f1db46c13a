import { closest } from 'fastest-levenshtein';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { hintKey, hintNotYaml, hintValue, hintWithoutTable } from '../../model/messages/markdown.ts';
import { hintSchema, type Hint } from '../../model/schema/hint.ts';
import type { WrittenHint } from '../digest.ts';
import { readMapping } from './entries.ts';

const KEYS = Object.keys(hintSchema.shape);
const LONGEST_HINT = 10_000;

const SHAPES: Partial<Record<keyof Hint, string>> = {
  draw: 'a list, such as [Time, Memory]',
  columns: 'headers, each with a role, unit, better or status, such as { Time: { unit: ms } }',
  rows: 'row labels, each with a unit, better or status, such as { Target: { status: reference } }',
};

const isKey = (name: string): name is keyof Hint => KEYS.includes(name);

/** Gives the hint's table its valid keys, and reports the rest. */
export function applyHint({ yaml, line, table }: WrittenHint, path: string): Diagnostic[] {
  if (!table) return [hintWithoutTable({ path, line })];
  const entries = yaml.length > LONGEST_HINT ? null : readMapping(yaml, line);
  if (!Array.isArray(entries)) return [hintNotYaml({ path, line })];

  const value: Record<string, unknown> = {};
  const diagnostics: Diagnostic[] = [];
  for (const entry of entries) {
    const place = { path, line: entry.line };
    if (!isKey(entry.key)) {
      diagnostics.push(hintKey(place, entry.key, closest(entry.key, KEYS)));
      continue;
    }
    const schema = hintSchema.shape[entry.key].unwrap();
    const { data } = schema.safeParse(entry.value);
    if (data !== undefined) value[entry.key] = data;
    else
      diagnostics.push(
        hintValue(
          place,
          entry.key,
          entry.text,
          'enum' in schema ? `one of ${schema.options.join(', ')}` : (SHAPES[entry.key] ?? 'one value'),
        ),
      );
  }
  if (Object.keys(value).length > 0) table.hint = { value: value as Hint, line };
  return diagnostics;
}
