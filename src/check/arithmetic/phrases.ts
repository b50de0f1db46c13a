/** The words that tie a figure to its operands. Each pattern describes the whole gap between two numbers. */

const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`, 'u');

/** A unit that we do not know, or what was counted. */
const NOUN = String.raw`(?:\s?[\p{L}/]{1,16})?`;
/** What an operand is called: `cpp-mt`, `the baseline`. */
const NAME = String.raw`(?:\p{L}[\p{L}\d_.'’-]{0,20}\s){0,2}`;
const CHANGE =
  'speed-?up|faster|slower|fewer|less|more|lower|higher|smaller|larger|ahead|behind|gain|loss|drop|reduction|increase|improvement|regression|win';
const CHINESE_CHANGE = '(?:提[高升]|[下上][降升]|降低?|[增减][加少]|加速|退化|回退|改善)';

/** Between the two operands. `to` needs its `from`, since "8 to 12" may be a range. */
export const JOINS = [
  { gap: whole(String.raw`${NOUN}\s?(?:→|-{1,2}>|⟶|➜)\s?`), opening: null },
  { gap: whole(String.raw`${NOUN}\s(?:vs\.?|versus|against|contre)\s${NAME}`), opening: null },
  { gap: whole(String.raw`${NOUN}\s(?:(?:down|up)\s)?(?:to|à|auf)\s`), opening: /\b(?:from|de|von)\s$/i },
  { gap: whole(String.raw`\s?${CHINESE_CHANGE}?[到至]\s?`), opening: /[从由]\s?$/ },
];

/** `6802 / 24696 = 28%`, `4383 of 5280 (83%)`. */
export const DIVIDES = whole(String.raw`\s[/÷]\s|${NOUN}\s(?:of|out of|sur)\s`);
export const EQUALS = whole(String.raw`${NOUN}\s?[=(]?\s?`);

/** From the second operand to the figure. */
export const LEADS_TO = whole(
  String.raw`${NOUN}\s?(?:[(（,，=:—]|--)\s?(?:(?:an?|about|i\.e\.,?|or|soit|up|down|Δ|即|仅|${CHINESE_CHANGE}了?)\s?)?`,
);

/** From the figure to operands in brackets, and from those to the closing bracket. */
export const OPENS = whole(
  String.raw`(?:\s(?:${CHANGE})(?:\sthan\s\p{L}[\p{L}\d_.-]{0,20})?)?\s?[(（]\s?(?:from\s|de\s|\p{Lu}{2,8}\s)?`,
);
export const CLOSES = new RegExp(String.raw`^${NOUN}\s?[)）]`, 'u');

/** After the figure. Other words there may say that it is of something else: `(40% of the frame)`. */
export const ENDS_CLAUSE = new RegExp(
  String.raw`^(?:\s(?:${CHANGE})(?:\s(?:cycles|time))?)?\s?(?:[)）,，;；。]|\.(?!\d)|$)`,
  'u',
);

const MOVES =
  '(?:improve|regresse?|gain|drop|rise|fall|shrink|grow)s?|improved|regressed|gained|dropped|rose|fell|grew';

/** From the start of a sentence to a figure about its subject, perhaps past another: `It is 9% faster than A and`. */
export const RESTATES = whole(
  String.raw`(?:[Tt]he )?(.{1,60}?) (?:(?:is|was|runs|got)(?: now)?|(?:now )?(?:${MOVES})(?: by)?) (?:[\d.,]{1,12} ?[%×x] (?:faster|slower) than [\p{L} ]{1,30} and )?`,
);
/** After that figure: nothing that names another baseline or metric. */
export const THAN_BEFORE =
  /^(?: (?:faster|slower)(?: than (?:before|(?:the |its )?(?:previous|old|original|baseline)(?: \p{L}{1,16})?))?)?(?:[,;.]|$| and )/u;
/** `faster than the vendor's 204,300-cycle kernel`. */
export const THAN_VALUE =
  /^ (?:faster|slower) than (?:[\p{L}'’]{1,16} ){0,3}(\d[\d.,]{0,20})[ -](\p{L}{1,8})(?![\p{L}/])/u;

export const OTHER_BASELINE =
  /\b(?:vs|versus|against|than|over|relative to|compared|baseline|cumulative|overall|in total|paired|contre|par rapport|gegenüber)\b|相[比对]|对比|累计|に対し/i;

/** A header that can only mean the change from the row's before to its after. */
export const PLAIN_CHANGE =
  /^(?:Δ|delta|change|diff(?:erence)?|improvement|gain|speed-?up|reduction|ratio|écart|Änderung|变化|提升|加速比?|変化)\s?\(?[%×x]?\)?$/iu;

/** `3.8× → 2.4×` in a cell: the earlier figure was measured elsewhere. */
export const HISTORY = /[×x]\s?→\s?[\d.,]{1,12}\s?[×x]/;

/** A header over ratios that were taken run by run, and then averaged. */
export const OF_PAIRS = /\bpair|geo(?:metric)?[ -]?mean|\b(?:median|mean) (?:of )?(?:ratio|speed-?up)|appari|配对/i;
