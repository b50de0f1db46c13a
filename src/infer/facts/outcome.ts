import type { Decision, Fact, FactSource } from '../../model/note.ts';
import { firstSentence } from '../../text/sentence.ts';
import { fact, fieldsNamed, firstOf, isAtTop, isProse, sectionsNamed, type Part } from './part.ts';
import { STEP_WORDS } from '../decisions/vocabulary.ts';
import { GAIN } from '../prose/words.ts';
import { clausesOf, verdictsIn, type Verdict } from './verdict.ts';

/** `unknown` is an answer too: the note says two things, so weaker evidence must not decide. */
export type Reading = Fact<Verdict | 'discarded' | 'unknown'> | null;

/** A verdict is a short clause. In a longer one the same word is said of some detail. */
const LONGEST_CLAUSE = 6;

/** A survey or a check that is filed under wins has not made anything faster. */
const NO_CLAIM =
  /\b(?:baseline|control|regression|gap|behind|slower|profile|trace|smoke|audit|plan|survey|diagnos\w+|investigation|root ?cause|snapshot|check|stub|template|invalid|blocked|fail\w*|parity|readme|index|vs)\b/i;

/** One of two findings, or what befell a request and not the experiment. */
const OF_A_DETAIL =
  /^and\b|\band\b.*\b(?:is|are)\b|\bstill\b|\b(?:oom|id|(?:request|packet|token|draft|sample|job|run|frame|message)s?|process(?:es)?)(?: is| are)? (?:killed|rejected|discarded)$/i;

/** "Pending" is a verdict before these words. Before others it describes a queue. */
const AWAITED = /\bpending (?:remote|bench|run|measure|hardware|verification|validation|review|results?)/i;

const LOSS = /\b(?<!no )(?:regress(?:ion|es|ed)|slower|trade-off)\b|变慢/i;

/** The sections of a bug's post-mortem. */
const POST_MORTEM = /^\W*(?:root cause|(?:the )?fix|resolution|workaround)\b/i;

const ENDED = /\b(?:closed|resolved|completed?|done)\b/i;
const RESOLVED = /\b(?:fixed|resolved|fix landed|résolu|behoben)\b|已修复|解決/i;

/** A loss that never shipped is a negative result. Alone, these words may be said of any baseline. */
export const SHELVED =
  /\b(?:kept (?:only )?(?:as|for) (?:an? )?reference|not (?:shipped|merged|landed|enabled)|(?:off|disabled) by default|(?:left|kept|stays|ships|gated|default) off|shelved)\b/i;

const FOLDERS: [Verdict, RegExp][] = [
  ['improved', /^(?:wins?|improvements|successes|speedups)$/i],
  [
    'negative',
    /^(?:errors|failures|failed|losses|dead[-_]?ends|negative(?:[-_]results)?|no[-_]?go|rejected|declined|reverted|discarded|abandoned)$/i,
  ],
  ['pending', /^(?:pending|wip|in[-_]progress)$/i],
];

/** Pairs that agree, with the one that says more. */
const AGREEING: [Verdict, Verdict][] = [
  ['negative', 'regressed'],
  ['negative', 'no-change'],
  ['improved', 'kept'],
];

function combine(verdicts: Verdict[]): Verdict | 'unknown' | null {
  const distinct = [...new Set(verdicts)];
  if (distinct.length <= 1) return distinct[0] ?? null;
  return AGREEING.find((pair) => distinct.every((verdict) => pair.includes(verdict)))?.[0] ?? 'unknown';
}

const isShort = (clause: string): boolean => clause.split(' ').length <= LONGEST_CLAUSE && clause.length <= 60;

/** What was done may come before the verdict: `Built and measured. No-go.` */
const STEPS = new RegExp(
  String.raw`^(?:(?:${STEP_WORDS.filter((word) => !/^(?:win|loss|neutral)$/.test(word)).join('|')})(?:[\s.,;:+&—–]|and\b)+)+(?<=[.,;:—–]\s+)`,
  'i',
);

/** A sentence that says what became of the idea. */
const TURNED_DOWN =
  /^(?:the |this )?(?:candidate|change|patch|experiment|prototype) (?:is |was )?(?:rejected|reverted|discarded|abandoned)[.;,:]/i;

/** How a recommendation opens that turns the session's idea down. */
const ADVISED_AGAINST =
  /^\W*(?:no\s?[.:—–]|do(?: not|n['’]t) (?:ship|adopt|merge|land|pursue|flip|enable|productioni[sz]e|implement)\b)/i;

/** A verdict line opens with its verdict, or has it in brackets after a formal state: `Accepted (declined)`. */
function readLine(text: string, source: FactSource, line: number): Reading {
  // A template lists the choices.
  if (/\s[|/]\s\w+\s[|/]\s/.test(text.slice(0, 80))) return fact('unknown', source, line);
  const sentence = firstSentence({ text: text.replace(STEPS, '') });
  const clauses = clausesOf(sentence).filter((clause) => !/^[\d ]+$/.test(clause));
  const isFormal = /^(?:accepted|archived|closed|complete|completed|done|final|measured)$/i.test(clauses[0] ?? '');
  const stated = clauses.slice(0, isFormal ? 2 : 1).filter(isShort);
  const verdict = combine(stated.flatMap(verdictsIn));
  // `In progress; the first candidate was discarded` says two things.
  if (verdict === 'pending' && clauses.flatMap(verdictsIn).includes('negative')) return fact('unknown', source, line);
  if (verdict !== 'kept') return fact(verdict, source, line);
  return fact(
    LOSS.test(sentence) ? 'mixed' : GAIN.test(sentence) && !/\bnot?\b/i.test(sentence) ? 'improved' : verdict,
    source,
    line,
  );
}

/** In a title, a verdict stands apart (`K-unroll: regresses`) or ends a clause (`Gate fusion killed`). */
function verdictsOfTitle(clause: string): Verdict[] {
  if (OF_A_DETAIL.test(clause)) return [];
  const found = verdictsIn(clause).filter((verdict) => verdict !== 'kept');
  const endsIt = verdictsIn(clause.replace(/\S+$/, '')).length < found.length;
  return endsIt || AWAITED.test(clause) ? found : [];
}

const readTitle = (text: string, source: FactSource, line: number | null): Reading =>
  fact(combine(clausesOf(text).flatMap(verdictsOfTitle)), source, line);

const nameOf = (part: Part): string =>
  `${part.title?.text.slice(0, 300) ?? ''} ${part.path.at(-1)?.replace(/[-_]/g, ' ') ?? ''}`;

const isSaidToBe = (part: Part, state: RegExp): boolean =>
  [nameOf(part), ...fieldsNamed(part, 'status').map(({ value }) => value.slice(0, 60))].some((text) =>
    state.test(text),
  );

/** A file keeps the name "…-pending" after its work has ended. */
function readFileName(part: Part): Reading {
  const reading = readTitle(part.path.at(-1) ?? '', 'path', null);
  return reading?.value === 'pending' && isSaidToBe(part, ENDED) ? { ...reading, value: 'unknown' } : reading;
}

function readFolder(part: Part): Reading {
  const verdict = firstOf(
    part.path.slice(0, -1).toReversed(),
    (folder) => FOLDERS.find(([, names]) => names.test(folder))?.[0] ?? null,
  );
  const name = nameOf(part);
  if (!verdict || /^(?:readme|index|template)/i.test(part.path.at(-1) ?? '')) return null;
  // A word in the name that points another way leaves the matter open.
  if (
    clausesOf(name)
      .flatMap(verdictsIn)
      .some((other) => combine([verdict, other]) === 'unknown')
  )
    return null;
  if (verdict === 'improved') return NO_CLAIM.test(name) ? null : fact('kept', 'path');
  const isBug =
    isSaidToBe(part, RESOLVED) || part.blocks.some((block) => block.kind === 'heading' && POST_MORTEM.test(block.text));
  return verdict === 'negative' && isBug ? null : fact(verdict, 'path');
}

type Attempt = Pick<Decision, 'subject' | 'stance' | 'line' | 'result'>;

/** The verdict on the session's own idea. */
function readOwn(_: Part, attempts: Attempt[]): Reading {
  const own = attempts.filter(({ subject }) => subject === '');
  const [first] = own;
  if (!first || own.some(({ stance }) => stance !== first.stance)) return null;
  return fact(first.stance === 'discarded' ? 'negative' : first.stance === 'kept' ? 'kept' : null, 'text', first.line);
}

/** Choices of design are decided too, so the attempts count only in a session where one of them was measured. */
function readAttempts(_: Part, attempts: Attempt[]): Reading {
  const count = (side: Attempt['stance']): number => attempts.filter(({ stance }) => stance === side).length;
  const [kept, discarded] = [count('kept'), count('discarded')];
  if (!attempts.some(({ result, stance }) => result && stance)) return null;
  if (kept > 0) return fact(discarded > 0 ? 'mixed' : 'kept', 'attempts');
  return discarded > count(null) ? fact('discarded', 'attempts') : null;
}

const RULES: Record<string, (part: Part, attempts: Attempt[]) => Reading> = {
  'a status or verdict at the top': (part) =>
    firstOf(fieldsNamed(part, 'status', 'verdict', 'result', 'conclusion'), (field) =>
      isAtTop(part, field) ? readLine(field.value, field.source, field.line) : null,
    ),
  'the title': ({ title }) => title && readTitle(title.text, 'title', title.line),
  'the end of the file name': readFileName,
  'its own decision': readOwn,
  'the attempts': readAttempts,
  // Several verdicts are those of several experiments, and count only where they agree.
  'the verdict sections and lines': (part, attempts) => {
    if (attempts.some(({ subject }) => subject !== '')) return null;
    const leads = sectionsNamed(part, 'verdict', 'status', 'conclusion').flatMap((blocks) =>
      blocks.slice(0, 1).filter(isProse),
    );
    const readings = [
      ...leads.map(({ text, line }) => readLine(text, 'text', line)),
      // A table further down, such as a reviewer's sign-off, does not speak for the session.
      ...fieldsNamed(part, 'verdict', 'status')
        .filter(({ source }) => source !== 'table')
        .map(({ value, source, line }) => readLine(value, source, line)),
    ];
    const first = readings.find((reading) => reading !== null) ?? null;
    return (
      first && (readings.every((reading) => reading?.value === first.value) ? first : { ...first, value: 'unknown' })
    );
  },
  'a sentence among the results': (part, attempts) => {
    const blocks = attempts.some(({ stance }) => stance) ? [] : sectionsNamed(part, 'result', 'summary', 'conclusion');
    const said =
      blocks.length === 1
        ? blocks
            .flat()
            .filter(isProse)
            .find(({ text }) => TURNED_DOWN.test(text))
        : null;
    return said ? fact('negative', 'text', said.line) : null;
  },
  'a recommendation against it': ({ blocks, fields }) => {
    const isAdvice = (name: string): boolean => /^[\W\d]*recommendation$/i.test(name);
    const leads = blocks.flatMap((block, index) =>
      block.kind === 'heading' && isAdvice(block.text) ? blocks.slice(index + 1, index + 2).filter(isProse) : [],
    );
    const [said, other] = [
      ...leads,
      ...fields.filter(({ key }) => isAdvice(key)).map(({ value, line }) => ({ text: value, line })),
    ];
    return said && !other && ADVISED_AGAINST.test(said.text) ? fact('negative', 'text', said.line) : null;
  },
  'the folder': readFolder,
};

/** What the author's words say. `kept` and `discarded` still want the figures to bear them out. */
export function readOutcome(part: Part, attempts: Attempt[]): Reading {
  const reading = firstOf(Object.values(RULES), (rule) => rule(part, attempts));
  if (reading?.value === 'regressed' && isSaidToBe(part, SHELVED)) return { ...reading, value: 'negative' };
  // A status is written before the work, and often left as it was.
  const isSettled = attempts.some(({ stance }) => stance === 'kept' || stance === 'discarded');
  if (reading?.value === 'pending' && reading.source === 'field' && isSettled) return readOwn(part, attempts);
  // A title may name the one idea that failed among several that stayed.
  const isPartly =
    reading?.value === 'negative' && attempts.filter(({ stance, result }) => stance === 'kept' && result).length > 1;
  return isPartly ? fact('mixed', 'attempts') : reading;
}
