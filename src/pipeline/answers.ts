import type { Answers } from '../model/answer.ts';
import type { Cache } from './cache/cache.ts';
import { readInputs, type InputOptions } from './inputs.ts';
import { areUnchanged, keyOfInputs, watchFiles, type Consulted } from './last-build.ts';

interface Stored {
  answers: Answers;
  consulted: Consulted;
}

/** With nothing changed this reads the notes and one entry of the cache, and loads none of the stages after `read`. */
export async function loadAnswers(
  options: InputOptions & { cache: Cache },
  escape: (text: string) => string,
): Promise<Answers> {
  const { cache } = options;
  const inputs = await readInputs(options);
  const key = keyOfInputs(inputs);
  const stored = cache.get<Stored>('answers', key);
  if (stored && areUnchanged(stored.consulted, inputs.files)) return stored.answers;

  const [{ analyse }, { indexAnswers }] = await Promise.all([
    import('./load.ts'),
    import('../render/answers/index.ts'),
  ]);
  const { files, consulted } = watchFiles(inputs.files);
  const { notebook } = await analyse({ ...inputs, files }, { cache });
  const answers = indexAnswers(notebook, escape);
  cache.set('answers', key, { answers, consulted } satisfies Stored);
  cache.save();
  return answers;
}
