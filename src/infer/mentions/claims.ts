/**
 * What a sentence says of the sessions that it names. Each name is replaced by `¤`, so that a rule is a pattern over
 * the words before and after it. A false correction is worse than a missed one, so every rule is narrow.
 */
import type { Mention } from '../../model/note.ts';
import {
  DENIAL,
  DOES,
  DOES_WEAKLY,
  DONE,
  DONE_WEAKLY,
  FAULT,
  LIST,
  MARK,
  PART,
  REPLACING,
  SELF,
  pattern,
} from './claim-words.ts';

import type { Passage } from './passages.ts';

export interface Setting {
  before: string;
  after: string;
  /** In the title or above the first section, where a sentence with no subject speaks of the note. */
  atTop: boolean;
  kind: Passage['kind'];
}

export interface Claim {
  claim: NonNullable<Mention['claim']>;
  /** Where the sentence is about two other sessions: how many names on, or back, the correcting one stands. */
  agent?: number;
}

const CLAUSE_START = /^.*(?:[;:·(|，；：]|\s[—–-]\s)/s;

/** The words since the clause began. Brackets that have closed do not begin one. */
const clauseOf = (before: string): string =>
  before
    .replace(/ \([^()]*\)/g, '')
    .replace(CLAUSE_START, '')
    .trimStart();

const kindOf = (verb: string, isPartial: boolean): 'corrects' | 'supersedes' =>
  REPLACING.test(verb) && !isPartial ? 'supersedes' : 'corrects';

const byOther = (kind: 'corrects' | 'supersedes'): Claim => ({
  claim: kind === 'corrects' ? 'corrected-by' : 'superseded-by',
});

/** `¤'s table` and `¤ on the width` are parts of a session. */
const isOfPart = (after: string): boolean => /^(?:['’]s| (?:on|decision|term|section|finding|table)\b| §)/.test(after);

/** After "¤: " or "¤ (", a missing subject is that other session. */
const followsName = (before: string): boolean =>
  /¤[^.;·¤]{0,80}(?:[:(|]|\s[—–-]\s)[^:(|]*$/.test(before.replace(/ \([^()]*\)/g, ''));

const ACTIVE = pattern(
  String.raw`^(?<subject>.*?)(?<!\p{L})(?:(?<verb>${DOES})|(?<weak>${DOES_WEAKLY})) (?:the )?(?<part>${PART})?(?:the )?(?<list>${LIST})$`,
);
const OWN_SUBJECT = pattern(String.raw`^(?:[^\p{L}¤]*|(?:${SELF}|it) )(?:also |partly |partially |hereby |now )?$`);
const OWN_WORK = pattern(`^${SELF} [\\w -]{1,30} $`);

/** "Supersedes ¤", "This corrects finding 3 of ¤", "¤ retracts ¤". */
function active({ before, after, atTop }: Setting): Claim | null {
  const { subject = '', verb, weak, part = '', list = '' } = ACTIVE.exec(clauseOf(before))?.groups ?? {};
  const word = verb ?? weak;
  if (!word || DENIAL.test(subject) || DENIAL.test(part) || /^ (?:nicht|pas)\b/.test(after)) return null;
  const claim = kindOf(word, Boolean(part || /part/.test(subject)) || isOfPart(after));
  const saysThis = /^(?:this|ce|cette|diese[rs]?) /i.test(subject);
  if (OWN_SUBJECT.test(subject)) {
    if (!saysThis && followsName(before)) return null;
    // Below the top of a note, "it" and "replaces" are as often about the code.
    return (weak || /^it /i.test(subject)) && !atTop && !(saysThis && subject.length > 5) ? null : { claim };
  }
  if (weak) return null;
  if (/(?:^|, )¤(?:,? which)? (?:also |later |now )?$/.test(subject)) return { claim, agent: -list.split(MARK).length };
  // "Closes ¤ and amends ¤" has the subject of its first verb.
  const isJoined = /^(?:this \w+ )?[\p{L}-]+s .*(?:,| and) $/iu.test(subject) && (atTop || saysThis);
  return isJoined || OWN_WORK.test(subject) ? { claim } : null;
}

const AS_SUBJECT = pattern(
  String.raw`^ (?:also |later |now )?(?<verb>${DOES}|${DOES_WEAKLY}|${DONE}) (?<part>${PART})?${SELF}(?!\p{L})(?<rest>.{0,5})`,
);

/** "¤ supersedes this note". */
function activeOnThis({ before, after }: Setting): Claim | null {
  const { verb, part, rest = '' } = AS_SUBJECT.exec(after)?.groups ?? {};
  if (!verb || DENIAL.test(clauseOf(before)) || /^ (?!(?:in|and|on)\b)\p{L}/u.test(rest)) return null;
  return byOther(kindOf(verb, Boolean(part) || isOfPart(rest)));
}

const PASSIVE = pattern(
  String.raw`^(?<subject>.*?)(?<!\p{L})(?:(?<verb>${DONE})|(?<weak>${DONE_WEAKLY}))(?<manner> in part| in place| later)?` +
    String.raw`(?: (?:on |le )?\d{4}-\d\d-\d\d,?)? (?:by|in|par|dans|durch) (?:the )?(?:${PART})?${LIST}$`,
);
const IS =
  '(?:(?:is|are|was|were|has been|have been|has since been|est|a été|wurde) )?(?:now |later |since |partly |partially |largely )?';
const THIS_NOTE = pattern(
  String.raw`^[^\p{L}¤]*(?:${SELF} |(?<part>[^¤]{1,60} (?:below|above|here|in ${SELF})) )${IS}$`,
);
const BARE = pattern(String.raw`^[^\p{L}¤]*(?:accepted,? )?(?<part>(?:its |the )?(?:[\p{L}\d"-]+ ){1,3}?)??${IS}$`);

/** "Superseded by ¤", "The figures below were corrected in ¤". */
function passiveOfThis({ before, atTop, kind }: Setting): Claim | null {
  const { subject = '', verb, weak, manner = '' } = PASSIVE.exec(clauseOf(before))?.groups ?? {};
  const word = verb ?? weak;
  if (!word || DENIAL.test(subject) || FAULT.test(subject)) return null;
  // The name before the verb in a title is the note's own.
  const isAlone = (kind === 'heading' && atTop) || !followsName(before);
  // Further down, a verdict with no subject is on the passage that it stands in.
  const isInline = kind === 'quote' || (kind !== 'table' && /^(?:retracted|withdrawn|corrected)$/i.test(word));
  if (!atTop && isInline && !/[\p{L}¤]/u.test(subject) && !before.includes(MARK) && verb) return byOther('corrects');
  const own = THIS_NOTE.exec(subject) ?? (atTop && isAlone ? BARE.exec(subject) : null);
  if (!own || (weak && own.groups?.part) || /\bas $/.test(subject)) return null;
  return byOther(kindOf(word, Boolean(own.groups?.part) || /part/i.test(subject + manner)));
}

const SUBJECT = pattern(
  String.raw`^(?<part>(?:['’]s| §\S{1,8})(?: (?!(?:and|but|which|that|so) )[^\s;:¤]{1,30}){0,9}?)? ` +
    '(?:is|are|was|were|has been|have been|est|a été|wurde) (?:now |hereby |later |therefore |since |also |wrong,? and (?:is |are )?)?' +
    String.raw`(?<verb>${DONE})(?!\p{L})(?<agent>(?: in part)? (?:by|in|par|durch) ¤)?`,
);
const LEADS_CLAUSE = pattern(
  String.raw`(?:^[^\p{L}¤]*|(?:,|\b(?:and|so|but|that|way|because)) |(?<part>\b(?:of|in|from) ))$`,
);

/** "¤'s ceiling is retracted", "¤ was superseded by ¤". */
function passiveOfNamed({ before, after }: Setting): Claim | null {
  const { part = '', verb, agent } = SUBJECT.exec(after)?.groups ?? {};
  const clause = clauseOf(before);
  const lead = LEADS_CLAUSE.exec(clause);
  if (!verb || !lead || DENIAL.test(clause) || DENIAL.test(part) || FAULT.test(`${clause} ${part}`)) return null;
  const claim = kindOf(verb, Boolean(part || lead.groups?.part));
  return agent ? { claim, agent: 1 } : { claim };
}

/** A table row that opens with a session's figure, and whose next cell withdraws it. */
function rowVerdict({ before, after }: Setting): Claim | null {
  const verdict =
    /^['’]s [^|¤]{1,120}\| \W{0,4}(?:retracted|withdrawn|superseded|corrected|wrong)\b(?! (?:by|in) ¤|\?)/i;
  return before === '' && verdict.test(after) ? { claim: 'corrects' } : null;
}

const NOUN = pattern(
  String.raw`^[^\p{L}¤]*(?:(?:this is )?(?:an?|one|two|three) )?(?:corrections?|retractions?|errat(?:um|a)|amendments?) (?:to|of|for) ${LIST}$`,
);

/** "A correction to ¤". */
const noun = ({ before }: Setting): Claim | null => (NOUN.test(before) ? { claim: 'corrects' } : null);

/** "¤ correction: …", added to an old note. */
const signedCorrection = ({ before, after, kind }: Setting): Claim | null =>
  kind !== 'table' && /(?:^[^\p{L}¤]*|\()$/u.test(before) && /^ (?:correction|retraction|erratum) ?[:—–]/i.test(after)
    ? byOther('corrects')
    : null;

/** "Retracted: see ¤". */
function banner({ before, atTop }: Setting): Claim | null {
  const verb = /^\W*(?:status: )?(superseded|retracted|withdrawn|obsolete)\b[^¤]*\bsee:? $/i.exec(before)?.[1];
  return verb && atTop ? byOther(kindOf(verb, false)) : null;
}

/** "本文已被¤取代", "更正了¤的结论", "¤を訂正する". */
function chineseOrJapanese({ before, after, atTop }: Setting): Claim | null {
  const clause = clauseOf(before);
  if (DENIAL.test(clause)) return null;
  const passive = /^ ?所?(取代|更正|纠正|推翻)/.exec(after)?.[1];
  if (passive) {
    const isOwn = /^本.{1,8}被 ?$/.test(clause) || (atTop && /^已?被 ?$/.test(clause));
    return isOwn ? byOther(kindOf(passive, false)) : null;
  }
  const verb =
    /^(?:本文|本实验|这)?(取代|更正|纠正|推翻|撤销|撤回)了? ?$/.exec(clause)?.[1] ??
    /^ ?(?:の.{1,12})?を(訂正|撤回)(?:する|した|します|しました)/.exec(after)?.[1];
  return verb ? { claim: kindOf(verb, /^ ?[的の]/.test(after)) } : null;
}

const RULES = [
  active,
  activeOnThis,
  passiveOfThis,
  passiveOfNamed,
  rowVerdict,
  noun,
  signedCorrection,
  banner,
  chineseOrJapanese,
];

export function claimOf(setting: Setting): Claim | null {
  if (/[?？]\W{0,3}$/.test(setting.after)) return null;
  for (const rule of RULES) {
    const claim = rule(setting);
    if (claim) return claim;
  }
  return null;
}
