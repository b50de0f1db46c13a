/** The words that state an outcome. Precision comes first: a wrong outcome is far worse than none. */
import type { Outcome } from '../../model/outcome.ts';

/** `kept` says that a change stayed, which is an improvement only if it was meant to make something faster. */
export type Verdict = Exclude<Outcome, 'unknown'> | 'kept';

const words = (latin: string, other = '(?!)'): RegExp =>
  new RegExp(String.raw`(?<![\p{L}\d])(?:${latin})(?![\p{L}\d])|${other}`, 'giu');

/** In order: each phrase is taken out once read, so that "no regression" is not then read as "regression". */
const PHRASES: [Verdict | null, RegExp][] = [
  [
    null,
    words(
      'not (?:yet )?(?:declined|rejected|reverted|discarded|abandoned|pending|negative|a (?:regression|null))|no longer \\w+',
    ),
  ],
  [
    'no-change',
    words(
      'no (?:\\w+ )?(?:regressions?|difference|effect|impact)|no (?:measurable|significant|perf|performance) change|^no change$|' +
        '(?:does|did) not regress|within (?:the )?noise|a (?:measured )?null(?= ?(?:$|[.,;]))|null result|a wash|^neutral$|' +
        'sans effet|aucune régression|keine änderung',
      '无变化|无回退|无显著差异|変化なし',
    ),
  ],
  [
    'negative',
    words(
      'no (?:\\w+ )?(?:improvement|gain|speed ?up|win|benefit)|not (?:adopted|kept|promoted|faster|a win|worth it|improved)|' +
        "(?:does|did)(?: not|n't) (?:help|pay|improve)|negative results?|^negative$|dead end|^dead(?= on |$)|not worth \\w+|not (?:yet )?beneficial|refuted|disprove[dn]|falsified|no go|won't ?fix|" +
        'discard(?:ed)?|declined|rejected|^reject|reverted|^revert|rolled back|abandon(?:ed)?|killed|' +
        'rejetée?|abandonnée?|écartée?|non retenue?|aucun gain|verworfen|abgelehnt',
      '不保留|不采用|未采用|放弃|丢弃|(?:完整|全部)回退|不採用|却下|見送り|効果なし',
    ),
  ],
  ['mixed', words('^mixed$|mixed results?|partial(?:ly)? (?:keep|kept|win|success)|mitigé', '部分保留')],
  ['regressed', words('regress(?:es|ed)|^regression$|^slower$|^régression$|verschlechtert', '^变慢|^悪化')],
  [
    'pending',
    words(
      'pending|in progress|^awaiting|ready (?:for|to) (?:test|bench|profil|measur)\\w*|^planned|^wip|^running$|^proposed|en cours|en attente|ausstehend|in arbeit',
      '进行中|待定|待测|進行中|保留中',
    ),
  ],
  ['improved', words('^(?:improved|improvement|faster|a win|win|amélioré|verbessert)$', '^(?:改善|提升)$')],
  [
    'kept',
    words(
      '^(?:go|ship|success|keep|kept|adopted|shipped|promoted|retenue?|adoptée?|übernommen)$',
      '^(?:保留(?:candidate|候选)?|采用|採用)$',
    ),
  ],
];

/** What is left of a negation or a condition once the phrases are out may reverse any of them. */
const HEDGE = /\b(?:not|never|no|if|unless|would|could|might|whether|pas|si|nicht|kein)\b|n't|\?|？|如果|是否/i;

/** A clause ends at punctuation, but not at the point of a number or the hyphen of a word. */
const CLAUSE_BREAK = /[,;:.](?=\s|$)|\s[—–·-]\s|[()（）。，；：—]/;

export const clausesOf = (text: string): string[] =>
  text
    .slice(0, 400)
    .split(CLAUSE_BREAK)
    .map((clause) => clause.replace(/[\s_-]+/g, ' ').replace(/^[^\p{L}\p{N}]+|[\s!✅❌]+$/gu, ''))
    .filter(Boolean);

/** The verdicts of one clause. A hedged clause has none. */
export function verdictsIn(clause: string): Verdict[] {
  const found: Verdict[] = [];
  let rest = clause;
  for (const [verdict, pattern] of PHRASES) {
    const shorter = rest.replace(pattern, '¤');
    if (verdict && shorter !== rest) found.push(verdict);
    rest = shorter;
  }
  return HEDGE.test(rest) ? [] : found;
}
