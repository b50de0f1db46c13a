import { Command, Option } from 'commander';
import { answerText, type Answer } from '../model/answer.ts';
import { loadAnswers } from '../pipeline/answers.ts';
import { openCache } from '../pipeline/cache/open.ts';
import { findAnswers } from '../render/answers/find.ts';
import { termsOf } from '../text/query.ts';
import { configOption, DIR_HELP, notesFolder } from './command.ts';
import { displayPath, paint, printable } from './terminal.ts';

interface Flags {
  dir?: string;
  config?: string;
  cache?: string | false;
  format: 'text' | 'json';
}

export const command = new Command('find')
  .description('list the attempts, results and corrections that match, oldest first')
  .argument('<WORDS...>', 'an idea or a figure, such as "loop unrolling" or 1864')
  .option('--dir <DIR>', DIR_HELP)
  .addOption(configOption())
  .addOption(
    new Option('--format <FORMAT>', 'text for people, json for programs').choices(['text', 'json']).default('text'),
  )

  .option('--cache <DIR>', 'where to keep the cache (default: your cache folder)')
  .option('--no-cache', 'neither read nor write a cache')
  .action(async (words: string[], { dir: given, config, format, cache }: Flags, self: Command) => {
    const [dir, query] = [notesFolder(given), words.join(' ')];
    if (termsOf(query).every(({ isExcluded }) => isExcluded)) self.error('error: Give a word or a figure to look for.');
    const found = findAnswers(await loadAnswers({ dir, config, cache: openCache(dir, cache) }, printable), query);
    const none = 'No attempt, result or correction matches. Try fewer words, or search the text of the notes.';
    process.stdout.write(
      `${format === 'json' ? asJson(found) : found.map((one) => asText(one, dir)).join('\n\n') || none}\n`,
    );
  });

/** JSON leaves some control characters as they are, and a CI runner obeys `##[` anywhere in a line. */
const asJson = (found: Answer[]): string =>
  JSON.stringify(found, null, 2).replace(
    /[\x7f-\x9f]|#(?=#\[)/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

function asText(answer: Answer, dir: string): string {
  const { kind, stance, date, session, machine, path, line } = answer;
  const facts = [date, session, machine, stance ?? kind].filter(Boolean).join(' · ');
  const place = `${displayPath(dir, path)}:${line}`;
  return `${paint(process.stdout, 'bold', printable(facts))} · ${printable(place)}\n${printable(`  ${answerText(answer)}`)}`;
}
