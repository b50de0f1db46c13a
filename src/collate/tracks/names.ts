/** What a track that was found is called. */
import { groupBy } from '../../model/group.ts';
import { clip } from '../../text/markdown.ts';
import { headingsOf } from './point.ts';
import type { Step } from './steps.ts';
import { isMeasure, matchedWords, namesWorkload } from './words.ts';

const LONGEST_CONTEXT = 60;
const STATISTICS = /\b(?:worst|best|median|mean|min|max|total)\b\W*/gi;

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
