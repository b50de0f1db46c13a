/** The words of corrections. In the patterns, `¤` stands for a name of a session. */

export const MARK = '¤';

export const pattern = (source: string): RegExp => new RegExp(source, 'iu');

/** Spares the rules for the many sentences that correct nothing. */
export const MAY_CLAIM =
  /supersed|correct|amend|retract|withdr|replac|revers|rewrit|overturn|invalidat|obsolet|errat|wrong|remplac|corrig|rétract|ersetz|korrig|取代|更正|纠正|推翻|撤销|撤回|訂正/i;

/** The verbs that replace a session. The others correct it. */
export const REPLACING = /supersed|replac|obsolet|remplac|ersetz|取代/i;

export const DONE =
  'superseded|corrected|amended|retracted|withdrawn|overturned|invalidated|obsoleted|remplacée?s?|corrigée?s?|rétractée?s?|ersetzt|korrigiert';
export const DOES =
  'supersedes|corrects|amends|retracts|withdraws|overturns|invalidates|obsoletes|corrige|rétracte|korrigiert';

/** These are as often said of code, so they count only where the note itself is the subject. */
export const DONE_WEAKLY = 'replaced|reversed';
export const DOES_WEAKLY = 'replaces|reverses|rewrites|remplace|ersetzt';

/** How a note speaks of itself. */
export const SELF =
  '(?:this|these|the present|ce|cette|diese[rs]?)(?: (?:note|notiz|adr|record|document|dokument|doc|entry|session|page|' +
  'report|file|finding|write-?up|experiment|result|run|decision|analysis|one|number|figure|measurement)s?)?';

/** A name may be one of a list: `¤ (its table), ¤ and ¤`. */
export const LIST = String.raw`(?:¤(?:(?:['’]s| decision| term| §)[^¤,;:()]{0,50}?(?<! ))?(?: \([^()]{0,60}\))?(?:, and|,| and| et| und| ?[/+&–]|\.\.) ?){0,8}`;

/** The part of a session that is corrected: `finding 3 of ¤`. */
export const PART = String.raw`(?:(?:(?!(?:and|but|by|with|as|so|which|that) )[^\s,;:¤]{1,30} ){1,7}?(?:of|in|from|de) |how )`;

/** A negation, a condition or a plan. */
export const DENIAL = pattern(
  String.raw`(?<!\p{L})(?:not|no|never|nothing|neither|nor|none|without|rather than|instead of|if|unless|until|whether|` +
    String.raw`when|once|would|will|could|might|may|should|must|can|cannot|needs?|requires?|to be|ne|pas|aucune?|nicht|keine?)(?!\p{L})|` +
    `n['’]t|[不未没]|如果`,
);

/** A fault that was found in a session and later mended is no correction of that session. */
export const FAULT = /\b(?:bug|defect|typo|crash|race|leak|issue|problem|kernel|code|script|harness|test)s?\b/i;
