import type { Entry } from './tool.ts';

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const fieldsOf = (entry: Record<string, unknown>, prefix = ''): [string, string][] =>
  Object.entries(entry).flatMap(([key, value]): [string, string][] => {
    if (key === 'parameters' && !prefix && isObject(value)) return fieldsOf(value, 'parameter_');
    return isObject(value) || value === null ? [] : [[prefix + key, String(value)]];
  });

/** The list of results in a tool's JSON, whose fields are those of the tool's CSV. Null when it is no JSON. */
export function jsonEntries(text: string, line: number): Entry[] | null {
  let data: unknown;
  try {
    // Google Benchmark writes these words, which JSON lacks.
    data = JSON.parse(text.replace(/(?<=": )(?:NaN|-?Infinity)(?=,?$)/gm, 'null'));
  } catch {
    return null;
  }
  const list = isObject(data) && !Array.isArray(data) ? (data.results ?? data.benchmarks) : data;
  return Array.isArray(list)
    ? list.filter(isObject).map((entry) => ({ line, fields: Object.fromEntries(fieldsOf(entry)) }))
    : [];
}
