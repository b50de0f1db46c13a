import { answerText, type Answer, type Answers } from '../../model/answer.ts';
import { fold, termsOf } from '../../text/query.ts';

/**
 * Those that hold every word. An idea goes by several names (`KC blocking`, `the KC nest`), so one that holds the
 * rarest word counts too, if its note has the others.
 */
export function findAnswers({ answers, words }: Answers, query: string): Answer[] {
  const terms = termsOf(query);
  const texts = answers.map((one) => fold(`${one.session ?? ''} ${one.machine ?? ''} ${answerText(one)}`));
  const [rarest, ...others] = terms
    .filter(({ isExcluded }) => !isExcluded)
    .map(({ pattern }) => ({
      pattern,
      notes: new Set([...words].flatMap(([path, text]) => (pattern.test(text) ? path : []))),
    }))
    .toSorted((a, b) => a.notes.size - b.notes.size);
  const found = answers.filter(({ path }, index) => {
    const text = texts[index] ?? '';
    if (!rarest?.pattern.test(text) || terms.some(({ isExcluded, pattern }) => isExcluded && pattern.test(text)))
      return false;
    return others.every(({ pattern, notes }) => pattern.test(text) || notes.has(path));
  });
  // A session of one idea is both an attempt and a result. The attempt has the author's own verdict.
  const keyOf = ({ path, session, subject, result }: Answer): string =>
    JSON.stringify([path, session, subject, result]);
  const attempts = new Set(found.filter(({ kind }) => kind === 'attempt').map(keyOf));
  return found.filter((one) => one.kind !== 'result' || one.correctedBy.length > 0 || !attempts.has(keyOf(one)));
}
