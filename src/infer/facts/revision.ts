/** The commit and the pull request of a session. */
import {
  applyRules,
  fact,
  fieldsNamed,
  firstOf,
  isProse,
  lineAt,
  sectionsNamed,
  type Part,
  type Rule,
} from './part.ts';

/** With a digit, so that `defaced` is none. */
const HASH = /(?<![\w.-])(?=[a-f]{0,39}\d)[\da-f]{7,40}(?![\da-z])/;
const NAMED_HASH = new RegExp(String.raw`\b(?:[Cc]ommit|HEAD|[Rr]evision)\s(?:at\s)?(${HASH.source})`);

const NAMED_PULL = /\b(?:PR|MR|[Pp]ull [Rr]equest)\s?[#!]?(\d{1,7})\b/;
/** As a forge writes a pull request's title, and a squashed commit's subject. */
const TRAILING_PULL = /(?:\s[-·]\s|\()#(\d{1,7})\)?$/;
const FIELD_PULL = /^[#!]?(\d{1,7})\b|\/(?:pull|merge_requests)\/(\d{1,7})\b|#(\d{1,7})\b/;

function pullIn(text: string, pattern: RegExp): number | null {
  const digits = pattern.exec(text)?.slice(1).find(Boolean);
  return Number(digits) || null;
}

const COMMIT_RULES: Rule<string>[] = [
  (part) =>
    firstOf(fieldsNamed(part, 'commit'), ({ value, source, line }) =>
      fact(HASH.exec(value.slice(0, 120))?.[0], source, line),
    ),
  (part) =>
    firstOf([...part.opening, ...sectionsNamed(part, 'environment').flat()].filter(isProse), (block) => {
      const match = NAMED_HASH.exec(block.text);
      return match && fact(match[1], 'text', lineAt(block, match.index));
    }),
];

/** A pull request that the prose names is as often an earlier one, so only fields and the title count. */
const PULL_RULES: Rule<number>[] = [
  (part) =>
    firstOf(fieldsNamed(part, 'pr'), ({ value, source, line }) => fact(pullIn(value, FIELD_PULL), source, line)),
  ({ title }) =>
    title && fact(pullIn(title.text, TRAILING_PULL) ?? pullIn(title.text, NAMED_PULL), 'title', title.line),
];

export const readCommit: Rule<string> = (part: Part) => applyRules(COMMIT_RULES, part);

export const readPull: Rule<number> = (part: Part) => applyRules(PULL_RULES, part);
