import type { ConfigMistake } from '../../model/messages/config.ts';
import { configSchema, type Config } from '../../model/schema/config.ts';
import { describeIssues } from './issues.ts';
import { settleQuantities } from './quantities.ts';
import { readYaml } from './yaml.ts';

/** `path` is what diagnostics will call the file. */
export function parseConfig(text: string, path: string): { config: Config } | { mistakes: ConfigMistake[] } {
  const { data, lines, mistakes } = readYaml(text);
  if (mistakes.length > 0) return { mistakes };
  const given = withoutBlanks(data ?? {}, 0);
  const result = configSchema.safeParse(given);
  if (!result.success) return { mistakes: describeIssues(result.error.issues, given, lines) };
  const config = { ...result.data, origin: { path, lines } };
  const misread = settleQuantities(config);
  return misread.length > 0 ? { mistakes: misread } : { config };
}

/** Deeper than any valid config, and it ends an alias that holds itself. */
const DEEPEST = 7;

/** A key with nothing after it, as when its entries are commented out, says nothing. It must still be spelled right. */
function withoutBlanks(value: unknown, depth: number): unknown {
  if (value === null || depth > DEEPEST) return undefined;
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map((item) => withoutBlanks(item, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutBlanks(item, depth + 1)]));
}
