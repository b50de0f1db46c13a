/** YAML to plain data, with the line of every entry and with each value as its author wrote it. */
import { isCollection, isMap, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { Document, Node, Scalar, YAMLError, YAMLSeq } from 'yaml';
import * as messages from '../../model/messages/config.ts';
import type { ConfigMistake } from '../../model/messages/config.ts';

export interface Yaml {
  data: unknown;
  lines: Record<string, number>;
  mistakes: ConfigMistake[];
}

/** The only keys that take true or false. Anywhere else those words are text, such as a row's label. */
const SWITCHES = new Set<unknown>(['draft', 'cards']);
const SWITCH_WORDS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

/** The only keys that take a number, which some authors quote. */
const COUNTS = new Set(['pr', 'table']);

/** Text copied from a web page has no-break spaces where YAML needs plain ones. */
const PASTED_SPACES = /^[ \u00a0]+|(?<=[:,-])\u00a0+/gm;

type LineOf = (node: Node) => number;

export function readYaml(written: string): Yaml {
  const text = written.replace(PASTED_SPACES, (spaces) => ' '.repeat(spaces.length));
  const counter = new LineCounter();
  const document = parseDocument(text, { lineCounter: counter, merge: true, prettyErrors: false, uniqueKeys: false });
  const lineOf: LineOf = (node) => counter.linePos(node.range?.[0] ?? 0).line;
  const failed = (mistakes: ConfigMistake[]): Yaml => ({ data: null, lines: {}, mistakes });

  // Those after the first error are mostly its echoes.
  const [error] = [...document.errors, ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
  if (error) return failed([{ line: counter.linePos(error.pos[0]).line, message: explain(error, text) }]);
  const mistakes = keepAsWritten(document, text, lineOf);
  if (mistakes.length > 0) return failed(mistakes);
  try {
    const data: unknown = document.toJS({ maxAliasCount: 10_000 });
    return { data, lines: Object.fromEntries(linesOf(document.contents, [], lineOf)), mistakes };
  } catch (cause) {
    return failed([{ line: 1, message: messages.notYaml((cause as Error).message) }]);
  }
}

function explain({ code, message, pos }: YAMLError, text: string): string {
  if (text.startsWith('```', pos[0])) return messages.CODE_FENCE;
  if (code === 'TAG_RESOLVE_FAILED') return messages.unquotedPattern(text.slice(pos[0], pos[1]));
  return messages.notYaml(code === 'MULTIPLE_DOCS' ? 'a second document starts here' : message);
}

/** Mends scalars in place, and finds what YAML would accept but read otherwise than it was meant. */
function keepAsWritten(document: Document, text: string, lineOf: LineOf): ConfigMistake[] {
  const mistakes: ConfigMistake[] = [];
  const report = (node: Node, message: string): void => void mistakes.push({ line: lineOf(node), message });
  visit(document, {
    Map(_, map) {
      const keys = new Set<string>();
      for (const { key, value } of map.items) {
        if (isCollection(key)) report(key, messages.KEY_NOT_TEXT);
        if (!isScalar(key) || typeof key.value === 'symbol') continue;
        const name = (key.source ?? String(key.value)).normalize('NFC');
        key.value = name;
        if (name === '__proto__') report(key, messages.reservedKey(name));
        if (keys.has(name)) report(key, messages.repeatedKey(name));
        keys.add(name);
        if (isScalar(value)) settleType(name, value);
      }
    },
    Seq(_, list) {
      for (const { node, number } of splitNumbers(list, text)) report(node, messages.splitNumber(number));
    },
    Scalar(_, scalar, path) {
      const parent = path.at(-1);
      const key = parent && 'key' in parent && isScalar(parent.key) ? parent.key.value : null;
      if (isRewritten(scalar, key)) scalar.value = scalar.source;
      const dropped = /^ #(\d+)\b/.exec(text.slice(scalar.range?.[1], (scalar.range?.[1] ?? 0) + 12))?.[1];
      const number = dropped ?? (scalar.value === null ? /^\d+\b/.exec(scalar.comment ?? '')?.[0] : undefined);
      if (number && (scalar.type === 'PLAIN' || scalar.value === null)) report(scalar, messages.valueInComment(number));
    },
    Alias(_, alias) {
      if (!alias.resolve(document)) report(alias, messages.unquotedPattern(`*${alias.source}`));
    },
  });
  return mistakes;
}

function settleType(key: string, scalar: Scalar): void {
  const { source = '' } = scalar;
  if (SWITCHES.has(key)) scalar.value = SWITCH_WORDS.get(source) ?? scalar.value;
  if (COUNTS.has(key) && /^[1-9]\d{0,8}$/.test(source)) scalar.value = Number(source);
}

/** A commit `1234e56` or a figure `2.10` would not come back from a number as it went in. */
function isRewritten({ value, source }: Scalar, key: unknown): boolean {
  if (typeof value === 'boolean') return !SWITCHES.has(key);
  return typeof value === 'number' && String(value) !== source;
}

/** `[1,864.2]` is a list of two. */
function splitNumbers({ flow, items }: YAMLSeq, text: string): { node: Node; number: string }[] {
  const scalars = flow ? items.filter((item) => isScalar(item)) : [];
  const found = scalars.slice(1).flatMap((right, index) => {
    const [start = 0, end = 0] = scalars[index]?.range ?? [];
    const joined = end + 1 === right.range?.[0] && /^\d,\d$/.test(text.slice(end - 1, end + 2));
    return joined ? [{ node: right, number: text.slice(start, right.range?.[1]) }] : [];
  });
  return found.slice(0, 1);
}

function* linesOf(node: unknown, path: (string | number)[], lineOf: LineOf): Generator<[string, number]> {
  if (isMap(node)) {
    for (const { key, value } of node.items) {
      if (!isScalar(key) || typeof key.value !== 'string') continue;
      yield [[...path, key.value].join('.'), lineOf(key)];
      yield* linesOf(value, [...path, key.value], lineOf);
    }
  } else if (isSeq(node)) {
    for (const [index, item] of node.items.entries()) {
      yield [[...path, index].join('.'), lineOf(item as Node)];
      yield* linesOf(item, [...path, index], lineOf);
    }
  }
}
