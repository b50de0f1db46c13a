import type { Answers } from '../../model/answer.ts';
import type { Notebook, PublishedNote } from '../../model/notebook.ts';
import { passagesOf } from '../../text/passages.ts';
import { fold } from '../../text/query.ts';
import { briefText } from './brief.ts';
import { answersOf } from './entries.ts';

function distinctWords({ document }: PublishedNote): string {
  const text = Array.from(passagesOf(document), (passage) => passage.text).join(' ');
  return [...new Set(fold(text).split(/\s+/))].join(' ');
}

export function indexAnswers(notebook: Notebook, escape: (text: string) => string): Answers {
  const answers = answersOf(notebook);
  const paths = new Set(answers.map(({ path }) => path));
  const notes = [...notebook.notes.values()].filter(({ path }) => paths.has(path));
  return {
    brief: briefText(notebook, answers, escape),
    answers,
    words: new Map(notes.map((note) => [note.path, distinctWords(note)])),
  };
}
