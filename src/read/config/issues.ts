/** Zod's issues in an author's words, each at its line. */
import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';
import * as messages from '../../model/messages/config.ts';
import type { ConfigMistake } from '../../model/messages/config.ts';
import { configSchema } from '../../model/schema/config.ts';

type Path = readonly PropertyKey[];
type Shape = z.core.JSONSchema.JSONSchema;

const EXPECTED: Record<string, string> = {
  object: 'a set of `key: value` entries',
  record: 'a set of `name: value` entries',
  array: 'a list',
  boolean: 'true or false',
  number: 'a whole number from 1',
  int: 'a whole number from 1',
  string: 'text',
  url: 'an address that starts with https:// or http://',
  date: 'a date, as YYYY-MM-DD',
};

export function describeIssues(
  issues: z.core.$ZodIssue[],
  data: unknown,
  lines: Record<string, number>,
): ConfigMistake[] {
  const root = z.toJSONSchema(configSchema, { io: 'input' });
  const lineAt = (path: Path): number =>
    path.length === 0
      ? 1
      : Object.hasOwn(lines, path.join('.'))
        ? (lines[path.join('.')] ?? 1)
        : lineAt(path.slice(0, -1));
  const suggested = new Set<string>();

  function unknownKey(path: Path, key: string): ConfigMistake {
    const valid = keysOf(shapeAt(root, path));
    const near = nearest(key, valid);
    if (near) suggested.add([...path, near].join('.'));
    return { line: lineAt([...path, key]), message: messages.unknownKey(key, nameOf(path), near, valid) };
  }

  const unknown = issues.flatMap((issue) => {
    if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => unknownKey(issue.path, key));
    return issue.code === 'invalid_key' ? [unknownKey(issue.path.slice(0, -1), String(issue.path.at(-1)))] : [];
  });
  const others = issues
    .filter(({ code }) => code !== 'unrecognized_keys' && code !== 'invalid_key')
    // A misspelt key is one mistake, not an unknown key and a missing one.
    .filter(({ path }) => !suggested.has(path.join('.')) || valueAt(data, path) !== undefined)
    .map((issue) => ({ line: lineAt(issue.path), message: badValue(issue, valueAt(data, issue.path), root) }));
  return [...unknown, ...others].toSorted((a, b) => a.line - b.line);
}

function badValue(issue: z.core.$ZodIssue, value: unknown, root: Shape): string {
  const key = nameOf(issue.path);
  if (value === undefined) return messages.missingValue(key);
  if (issue.code !== 'invalid_value') return messages.badValue(key, show(value), expectation(issue, root));
  const valid = issue.values.map(String);
  return messages.badChoice(key, show(value), typeof value === 'string' ? nearest(value, valid) : null, valid);
}

function expectation(issue: z.core.$ZodIssue, root: Shape): string {
  if (issue.code === 'invalid_type') return EXPECTED[issue.expected] ?? issue.expected;
  if (issue.code === 'invalid_format') return EXPECTED[issue.format] ?? issue.message;
  if (issue.code === 'too_small' && issue.origin === 'array') return 'a list of one or more';
  if (issue.code === 'too_small' || issue.code === 'too_big') return EXPECTED[issue.origin] ?? issue.message;
  if (issue.code !== 'invalid_union') return issue.message;
  const takesList = shapeAt(root, issue.path)?.anyOf?.some(({ type }) => type === 'array');
  return takesList ? 'text, or a list of texts' : 'text (put it in quotes if it holds `: ` or starts with a bracket)';
}

function nearest(word: string, valid: string[]): string | null {
  const lower = word.toLowerCase();
  if (valid.length === 0 || lower.length > 100) return null;
  const best = closest(lower, valid);
  if (distance(lower, best) <= Math.max(2, best.length / 3) && distance(lower, best) < best.length) return best;
  return valid.find((key) => lower.length > 2 && (key.startsWith(lower) || lower.startsWith(key))) ?? null;
}

function shapeAt(root: Shape, path: Path): Shape | undefined {
  return path.reduce<Shape | undefined>((shape, step) => {
    const next =
      typeof step === 'number' ? shape?.items : (shape?.properties?.[String(step)] ?? shape?.additionalProperties);
    return typeof next === 'object' && !Array.isArray(next) ? next : undefined;
  }, root);
}

function keysOf(shape: Shape | undefined): string[] {
  const names = shape?.propertyNames;
  return typeof names === 'object' && names.enum ? names.enum.map(String) : Object.keys(shape?.properties ?? {});
}

const valueAt = (data: unknown, path: Path): unknown =>
  path.reduce<unknown>((value, step) => (value as Record<PropertyKey, unknown> | null | undefined)?.[step], data);

/** The line says which entry of a list is meant, so its index is left out. */
const nameOf = (path: Path): string => path.filter((step) => typeof step === 'string').join('.');

function show(value: unknown): string {
  if (value === null || String(value).trim() === '') return 'empty';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a set of entries';
  // An address may hold a password.
  return `\`${String(value)
    .slice(0, 200)
    .replace(/\/\/[^/]*@/, '//')
    .slice(0, 60)}\``;
}
