/** What `brief` and `find` print. It is plain text, made once and cached, so that neither command reads the notebook again. */
import type { Stance } from './note.ts';
import type { NotePath, SiteUrl } from './url.ts';

/** An attempt, a session's result or a correction. These are the public fields of `find --format json`. */
export interface Answer {
  kind: 'attempt' | 'result' | 'correction';
  path: NotePath;
  line: number;
  url: SiteUrl;
  date: string | null;
  session: string | null;
  machine: string | null;
  subject: string;
  stance: Stance | null;
  verdict: string | null;
  result: string | null;
  reason: string | null;
  /** The later sessions that correct it. */
  correctedBy: string[];
}

export interface Answers {
  brief: string;
  /** Oldest first. */
  answers: Answer[];
  /** The distinct words of each note that has an answer. */
  words: Map<NotePath, string>;
}

/** `KC blocking: rejected. 41.2 → 54.9 ms (+33%, worse). The panels spill.` */
export function answerText({ subject, verdict, result, reason, correctedBy }: Answer): string {
  const warning = correctedBy.length > 0 && `See the correction by ${correctedBy.join(', ')}`;
  return [verdict ? `${subject}: ${verdict}` : subject, result, reason, warning]
    .flatMap((part) => (part ? part.replace(/(?<![.!?。；…”])$/, '.') : []))
    .join(' ');
}
