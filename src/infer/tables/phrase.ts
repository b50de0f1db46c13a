/** What a header or a row label says about its numbers. */
import { remembered } from '../../quantity/remembered.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { Direction, Statistic } from '../../model/table.ts';
import { findUnits, type UnitMention } from './phrase-unit.ts';
import {
  AGAINST,
  DERIVED,
  ERROR_HEADER,
  EXTREME,
  FORECAST,
  REFERENCE,
  SETTINGS,
  STATISTICS,
  type Derivation,
  type Setting,
} from './vocabulary/columns.ts';
import { RATIO_DIRECTION, senseOfWords, STATED_DIRECTION, TIMING_SLACK, type Sense } from './vocabulary/metrics.ts';
import { SIDE_WORDS, type Side } from './vocabulary/sides.ts';
import { fold, lookUp } from './vocabulary/words.ts';

export interface Phrase {
  written: string;
  folded: string;
  /** As written, less its unit and its side. */
  name: string;
  /** The name folded, less anything in brackets. */
  core: string;
  unit: UnitMention | null;
  /** Every unit that it names, in order: `cycles / ms`. */
  units: UnitMention[];
  /** A unit that ends it after a number, as in `pass 1 ms`. Only the other headers can confirm it. */
  doubtfulUnit: UnitMention | null;
  /** From its words, not from its unit. */
  sense: Sense | null;
  stated: Direction | null;
  derived: Derivation | null;
  statistic: Statistic | null;
  side: Side | null;
  /** `before / after`: a cell's two numbers are a pair, with or without an arrow. */
  bothSides: boolean;
  reference: boolean;
  setting: Setting | null;
}

const LONGEST = 160;
const BRACKETS = /[([][^()[\]]*[)\]]/g;
const BOTH_SIDES = /\b(?:before|old|pre|was|avant|vorher) ?(?:→|->|\/) ?(?:after|new|now|post|après|nachher)\b/i;

/** JMH puts a parameter's whole name in brackets. */
const unbracketed = (folded: string): string => folded.replace(BRACKETS, '').trim() || folded.replace(/[()]/g, '');

const tidy = (text: string): string =>
  text
    .replace(/[([（]\s*(?:in |en )?[,;]?\s*[)\]）]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/([([])[ ,;]+|[ ,;]+([)\]])/g, '$1$2')
    .replace(/^[\s,;:_/–—-]+|[\s,;:_/–—-]+$/g, '');

/** Takes a word out of the text as written. Folding keeps offsets in all but unusual text, where the word stays. */
export function without(text: string, word: RegExp): string {
  const folded = fold(text);
  const match = word.exec(folded);
  if (!match || folded.length !== text.length) return text;
  return tidy(text.slice(0, match.index) + text.slice(match.index + match[0].length));
}

function chooseUnit(mentions: UnitMention[], folded: string): UnitMention | null {
  // `(min)` is the minimum, unless it follows a word for a long time.
  const named = mentions.filter(
    ({ unit }) => unit !== 'min' || /(?:duration|build time|wall time|duree|dauer) \(min\)|minute/.test(folded),
  );
  const marked = named.filter(({ setting }) => setting === 'marked');
  const candidates = marked.length > 0 ? marked : named;
  return new Set(candidates.map(({ unit }) => unit)).size === 1 ? (candidates[0] ?? null) : null;
}

function withoutUnit(text: string, unit: UnitMention | null): string {
  // "Kernel cycles" and "% of peak" would lose their meaning with their unit.
  if (!unit) return text.trim();
  if (unit.setting !== 'marked' && (/^cycles$| p(?:er|ar|ro) /i.test(unit.written) || unit.unit === '%'))
    return tidy(text);
  return tidy(text.slice(0, unit.index).replace(/ (?:in|en) $/, '') + text.slice(unit.index + unit.written.length));
}

function statedDirection(text: string, folded: string): Direction | null {
  if (TIMING_SLACK.test(folded.replace(BRACKETS, ''))) return 'higher';
  const [down, up] = [/[↓⬇]/.test(text), /[↑⬆]/.test(text)];
  return down === up
    ? (lookUp(STATED_DIRECTION, folded) ?? (folded.includes('1') ? lookUp(RATIO_DIRECTION, folded) : null))
    : down
      ? 'lower'
      : 'higher';
}

function parsePhrase(text: string): Phrase {
  const folded = fold(text.replace(/([a-z]{3})([A-Z][A-Za-z])/g, '$1 $2'));
  // A lost character may have been the µ of µs.
  const mentions = text.includes('\ufffd') ? [] : findUnits(text);
  const units = mentions.filter(({ setting }) => setting !== 'counted');
  const unit = chooseUnit(units, folded);
  const last = mentions.at(-1);

  const unitless = withoutUnit(text, unit);
  const words = fold(unitless);
  const sides = SIDE_WORDS.filter(([word]) => word.test(words));
  const statistic = lookUp(STATISTICS, (unit?.unit === 'min' ? words : folded).replace(/(?<=\S) ?(?:±|\+\/-).*/, ''));
  const derived = statistic === 'spread' ? null : lookUp(DERIVED, folded);
  const bothSides = sides.length > 0 && BOTH_SIDES.test(text);
  const [sideWord, side = null] = sides.length === 1 && !derived && !bothSides ? (sides[0] ?? []) : [];
  const name = sideWord ? without(unitless, sideWord) : bothSides ? tidy(unitless.replace(BOTH_SIDES, '')) : unitless;
  const bare = unbracketed(words);
  const sense = senseOfWords(folded);
  const isResult =
    unit !== null && dimensionOf(unit.unit) !== 'memory' && !(/^(?:rate|load)$/.test(bare) && unit.unit.includes('/'));
  return {
    written: text,
    folded,
    name,
    core: name !== unitless ? fold(name).replace(BRACKETS, '').trim() : bare,
    unit,
    units,
    doubtfulUnit:
      last?.setting === 'counted' && last.index + last.written.length === text.length && last.index > 6 ? last : null,
    sense,
    stated: statedDirection(text, folded),
    derived,
    statistic,
    side,
    bothSides,
    reference: derived ? FORECAST.test(folded) : REFERENCE.test(folded) && !AGAINST.test(bare),
    setting: isResult ? null : lookUp(SETTINGS, bare),
  };
}

/** Units as programs and physicists write them: `tok_s` and `ns_per_op` are rates, and `time/s` is a time. */
const respell = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/_per_/gi, ' per ')
    .replace(/^MS$/, 'ms')
    .replace(/^s \/ (?=[a-z]{3})(?!cycles)/, 's/')
    .replace(
      /\(([NUM]S)\)$|(?<=[a-z]{3})([NUM]s)$/,
      (_, upper?: string, glued?: string) => ` (${(upper ?? glued)?.toLowerCase()})`,
    )
    .replace(/(?<=[a-z]{3}s) \/ (?=(?:s|sec|second|minute|hour|cycle)(?: \(|$))/i, '/')
    .replace(
      /(?<![a-z])(toks?|tokens|reqs?|requests|ops|items|rows|samples|img|images|msgs?|bytes|[kmgt]i?b|[gt]flops?)_(s|sec)(?![a-z])/gi,
      '$1/$2',
    )
    .replace(/\b(time|latency|duration|zeit|temps) ?\/ ?([nµμum]?s)\b/gi, '$1 ($2)');

export const readPhrase = remembered((written) => parsePhrase(respell(written.slice(0, LONGEST))));

/** Whether it names what was measured, as against the case that was measured. */
export const namesMetric = ({ unit, sense }: Phrase): boolean => unit !== null || sense !== null;

const STATISTIC_WORDS = new RegExp(
  [...STATISTICS.map(([words]) => words.source), EXTREME.source, ERROR_HEADER.source].join('|'),
  'g',
);

const withoutStatistics = remembered((core) =>
  core
    .replace(STATISTIC_WORDS, '')
    .replace(/of (?:\d+|n)\b|[\s,.:/-]+/g, ' ')
    .trim(),
);

/** What a header is a statistic of: `ttft` for `TTFT p50 (ms)`, and nothing for `median` or `worst of 8`. */
export const subjectOf = ({ core }: Phrase): string => withoutStatistics(core);
