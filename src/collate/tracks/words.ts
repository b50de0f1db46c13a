/** What the words of a figure's label say: a workload, a measure, or neither. */
import { wordsOf } from '../../model/pairs.ts';
import { knownUnit } from '../../quantity/spellings.ts';

/** A label can be a paragraph. Only so much of it is matched. */
const COMPARED = 200;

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
    'summary comparison optimization history log md report session task phase experiment attempt',
);

export const isMeasure = (word: string): boolean => MEASURES.has(word.replace(/\d+$/, '')) || Boolean(knownUnit(word));

export const matchedWords = (name: string): string[] =>
  wordsOf(name.slice(0, COMPARED))
    .map(stemOf)
    .filter((word) => !OPTIONAL.has(word));

/** `Qwen generate` does. `TTFT p50`, `worst` and `N = 2048` could be of anything. */
export const namesWorkload = (words: string[]): boolean =>
  words.some(
    (word) => /\p{L}{3}|\p{Script=Han}{2}/u.test(word) && !GENERIC.has(word.replace(/\d+$/, '')) && !isMeasure(word),
  );
