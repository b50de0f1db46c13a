import type { Entry } from './tool.ts';

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Objects of an entry whose fields count as its own, each under a prefix. */
const NESTED = new Map(Object.entries({ parameters: 'parameter_', params: 'parameter_', primaryMetric: '' }));

const fieldsOf = (entry: Record<string, unknown>, prefix = '', isTop = true): [string, string][] =>
  Object.entries(entry).flatMap(([key, value]): [string, string][] => {
    const nested = isTop ? NESTED.get(key) : undefined;
    if (nested !== undefined && isObject(value)) return fieldsOf(value, nested, false);
    return isObject(value) || value === null ? [] : [[prefix + key, String(value)]];
  });

/** The list of results in a tool's JSON or JSON Lines, whose fields are those of the tool's CSV. Null when it is no JSON. */
export function jsonEntries(text: string, line: number): Entry[] | null {
  let data: unknown;
  try {
    const isLines = /^\s*\{.*\}\n\{/.test(text);
    const whole = isLines ? `[${text.trim().replaceAll('\n', ',')}]` : text;
    // Google Benchmark writes these words, which JSON lacks.
    data = JSON.parse(whole.replace(/(?<=": )(?:NaN|-?Infinity)(?=,?$)/gm, 'null'));
  } catch {
    return null;
  }
  const list = isObject(data) && !Array.isArray(data) ? (data.results ?? data.benchmarks) : data;
  return Array.isArray(list)
    ? list.filter(isObject).map((entry) => ({ line, fields: Object.fromEntries(fieldsOf(entry)) }))
    : [];
}
