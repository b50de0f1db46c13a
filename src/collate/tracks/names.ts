/** What a figure's label says, and what a track that was found is called. */
import { groupBy } from '../../model/group.ts';
import { wordsOf } from '../../model/pairs.ts';
import { knownUnit } from '../../quantity/spellings.ts';
import { clip } from '../../text/markdown.ts';
import type { Step } from './steps.ts';

/** A label can be a paragraph. Only so much of it is matched. */
const COMPARED = 200;
const LONGEST_CONTEXT = 60;

/** `generate` and `generation` are one word. */
const stemOf = (word: string): string => (word.length > 4 ? word.replace(/(?:ion|ing|e)?s?$/, '') : word);

const stems = (text: string): Set<string> => new Set(text.split(' ').map(stemOf));

/** One note writes them and the next does not. */
const OPTIONAL = stems('the a of in at on median mean avg average measured result value');

/** They say what was measured or how, and nothing of what was run. */
const GENERIC = stems(
  'time wall total latency duration elapsed runtime throughput bandwidth speed speedup rate score count size memory mem ' +
    'rss peak cycle clock cpu gpu user sys real min max best worst sorted per out output input token tok req request ' +
    'ttft itl tpot tps flops gflops tflops before after baseline current new old this change run shape batch conc ' +
    'performance benchmark bench overall final delta metric summary comparison',
);

export const matchedWords = (name: string): string[] =>
  wordsOf(name.slice(0, COMPARED))
    .map(stemOf)
    .filter((word) => !OPTIONAL.has(word));

/** `Qwen generate` does. `TTFT p50`, `worst` and `N = 2048` could be of anything. */
export const namesWorkload = (words: string[]): boolean =>
  words.some(
    (word) => /\p{L}{3}|\p{Script=Han}{2}/u.test(word) && !GENERIC.has(word.replace(/\d+$/, '')) && !knownUnit(word),
  );

/** A tie goes to the earliest. */
const commonest = (texts: string[]): [text: string, count: number] =>
  Array.from(groupBy(texts, String), ([text, { length }]): [string, number] => [text, length]).toSorted(
    (a, b) => b[1] - a[1],
  )[0] ?? ['', 0];

function titleOf({ session: { title, label } }: Step): string {
  const rest = label && title.value.startsWith(label.value) ? title.value.slice(label.value.length) : title.value;
  return rest.replace(/\d{4}-\d\d-\d\d/g, '').replace(/^[\s:：.,·–—-]+|[\s:：.,–—(-]+\)?$/g, '');
}

/** Words and names, such as `Qwen3.5` and `same-length`, less the punctuation around them. */
const tokensOf = (title: string): string[] => title.match(/[\p{L}\p{N}]+(?:[._/=-][\p{L}\p{N}]+)*/gu) ?? [];

/** What the sessions were about: their one note, the words that all their titles have, or their tables' topic. */
function contextOf(steps: Step[]): string | undefined {
  const [first = '', ...others] = steps.map(titleOf);
  const theirs = others.map((title) => new Set(tokensOf(title.toLowerCase())));
  // Short words in lower case are mostly grammar.
  const shared = [...new Set(tokensOf(first))].filter(
    (word) => /^[^a-z]|.{5}/.test(word) && theirs.every((title) => title.has(word.toLowerCase())),
  );
  const [topic, count] = commonest(
    steps.map(({ origin: { note, cell } }) => note.tables[cell?.table ?? -1]?.topic ?? ''),
  );
  const [note, another] = new Set(steps.map(({ origin }) => origin.note));
  const options = [another ? '' : (note?.title.value ?? ''), shared.join(' '), count > 1 ? topic : ''];
  return options.find((text) => namesWorkload(matchedWords(text)));
}

/** Its workload and its measure, in the words that most of its steps have. */
export function nameOfTrack(steps: Step[]): string {
  const telling = steps.filter(({ hasWorkload }) => hasWorkload);
  const [name] = commonest((telling.length > 0 ? telling : steps).map((step) => step.name).filter(Boolean));
  const [first] = steps;
  const metric = steps.map((step) => step.metric).find((one) => one !== 'other' && one !== 'count') ?? '';
  if (!first || telling.length > 0) return name.includes(' ') || !metric ? name : `${name} · ${metric}`;
  const measure = /^(?:(?:worst|best|median|mean|min|max|total|p\d+)\b\W*)*$/i.test(name)
    ? `${name} ${metric}`.trim()
    : name;
  const context = contextOf(steps);
  // A numbered session's title is its idea, and seldom its workload.
  if (!context && first.session.label) return `${measure}, since ${first.session.label.value}`;
  return [clip(context ?? titleOf(first), LONGEST_CONTEXT), measure].filter(Boolean).join(' · ');
}
