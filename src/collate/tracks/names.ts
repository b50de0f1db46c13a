/** What a figure's label says, and what a track that was found is called. */
import { groupBy } from '../../model/group.ts';
import { wordsOf } from '../../model/pairs.ts';
import { knownUnit } from '../../quantity/spellings.ts';
import { clip } from '../../text/markdown.ts';
import { headingsOf } from './point.ts';
import type { Step } from './steps.ts';

/** A label can be a paragraph. Only so much of it is matched. */
const COMPARED = 200;
const LONGEST_CONTEXT = 60;

/** `generate` and `generation` are one word. */
const stemOf = (word: string): string => (word.length > 4 ? word.replace(/(?:ion|ing|e)?s?$/, '') : word);

const stems = (text: string): Set<string> => new Set(text.split(' ').map(stemOf));

/** One note writes them and the next does not. */
const OPTIONAL = stems('the a of in at on median mean avg average measured result value');

const MEASURES = stems(
  'time wall latency duration elapsed runtime throughput bandwidth speed speedup rate score count size memory mem ' +
    'rss cycle clock ttft itl tpot tps flops gflops tflops',
);

/** They say how a figure was taken, and nothing of what was run. */
const GENERIC = stems(
  'total peak cpu gpu user sys real min max best worst sorted per out output input token tok req request before after ' +
    'baseline current new old this change run shape batch conc performance benchmark bench overall final delta metric ' +
    'summary comparison optimization history log md report session task experiment attempt',
);

const STATISTICS = /\b(?:worst|best|median|mean|min|max|total)\b\W*/gi;

const isMeasure = (word: string): boolean => MEASURES.has(word.replace(/\d+$/, '')) || Boolean(knownUnit(word));

export const matchedWords = (name: string): string[] =>
  wordsOf(name.slice(0, COMPARED))
    .map(stemOf)
    .filter((word) => !OPTIONAL.has(word));

/** `Qwen generate` does. `TTFT p50`, `worst` and `N = 2048` could be of anything. */
export const namesWorkload = (words: string[]): boolean =>
  words.some(
    (word) => /\p{L}{3}|\p{Script=Han}{2}/u.test(word) && !GENERIC.has(word.replace(/\d+$/, '')) && !isMeasure(word),
  );

/** A tie goes to the earliest. */
export const commonest = (texts: string[]): [text: string, count: number] =>
  Array.from(groupBy(texts, String), ([text, { length }]): [string, number] => [text, length]).toSorted(
    (a, b) => b[1] - a[1],
  )[0] ?? ['', 0];

function titleOf({ session: { title, label } }: Step): string {
  const rest = label && title.value.startsWith(label.value) ? title.value.slice(label.value.length) : title.value;
  return rest.replace(/\d{4}-\d\d-\d\d/g, '').replace(/^[\s:：.,·–—-]+|[\s:：.,–—(-]+\)?$/g, '');
}

/** Words and names, such as `Qwen3.5` and `same-length`, less the punctuation around them. */
const tokensOf = (title: string): string[] => title.match(/[\p{L}\p{N}]+(?:[._/=-][\p{L}\p{N}]+)*/gu) ?? [];

/** What the sessions were about: their one section or note, the words that all their titles have, or their tables' topic. */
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
  const above = note && !another ? headingsOf(note) : () => [];
  const [opening = [], closing = []] = [steps[0], steps.at(-1)].map((step) => above(step?.origin.line ?? 0));
  const headings = opening.filter((text) => closing.includes(text)).map((text) => text.replace(/^[\d.]+ /, ''));
  const options = [
    ...headings.toReversed(),
    another ? '' : (note?.title.value ?? ''),
    shared.join(' '),
    count > 1 ? topic : '',
  ];
  return options.map(subjectOf).find(saysWorkload);
}

/** `Distance = 3` or `seq=1024` picks one case of a workload, and does not say of which. */
const saysWorkload = (label: string): boolean =>
  namesWorkload(matchedWords(label.replace(/[^·]+ = [\d.,× ]+|\w+=\d+/g, '')));

/** A title gives its subject first, and then what became of it: `Long prefill — the fix that failed`. */
const subjectOf = (title: string): string => clip(title.split(/ [—–] |: /)[0] ?? '', LONGEST_CONTEXT);

/** What a track that was found is called. Its `label`, which gives its URL, is its name less any measure that was added. */
export function nameOfTrack(steps: Step[]): { name: string; label: string; hasWorkload: boolean } {
  const telling = steps.filter((step) => step.hasWorkload && saysWorkload(step.name));
  const [written] = commonest((telling.length > 0 ? telling : steps).map((step) => step.name).filter(Boolean));
  const own = /\p{L}/u.test(written.replace(STATISTICS, '')) ? written : written.replace(STATISTICS, '');
  const metric = steps.map((step) => step.metric).find((one) => one !== 'other' && one !== 'count');
  const hasMeasure =
    /\/s\b|时间|吞吐|延迟/.test(own) ||
    matchedWords(own).some((word) => word.length > 1 && (isMeasure(word) || word === metric));
  const [first] = steps as [Step];
  const opening = subjectOf(titleOf(first));
  // A numbered session's title is its idea, and seldom its workload.
  const lent = first.session.label || !saysWorkload(opening) ? null : opening;
  const context = telling.length > 0 ? '' : (contextOf(steps) ?? lent);
  const label = [context, own].filter(Boolean).join(' · ');
  const name = [label, hasMeasure ? '' : metric].filter(Boolean).join(' · ');
  if (context !== null) return { name, label: label || name, hasWorkload: true };
  const dated = `${name}, since ${first.session.label?.value ?? (opening || first.session.title.value)}`;
  return { name: dated, label: label || dated, hasWorkload: false };
}
