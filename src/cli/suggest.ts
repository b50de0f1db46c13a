import { suggestSeries, type Series } from '../collate/suggest/series.ts';
import { suggestAliases, suggestVerdicts } from '../collate/suggest/words.ts';
import { groupBy } from '../model/group.ts';
import type { Notebook } from '../model/notebook.ts';
import { formatRow, yamlText } from '../model/pointer.ts';
import { openCache } from '../pipeline/cache/open.ts';
import { loadNotebook } from '../pipeline/load.ts';
import { formatQuantity } from '../quantity/format.ts';
import { clip, oneLine } from '../text/markdown.ts';
import { notebookCommand, notesFolder } from './command.ts';
import { printable } from './terminal.ts';

const SHOWN = { points: 8, words: 12 };

export const command = notebookCommand(
  'suggest',
  'print config to paste: tracks, machine aliases and verdict words',
).action(async (given: string | undefined, { config }: { config?: string }) => {
  const dir = notesFolder(given);
  const { notebook } = await loadNotebook({ dir, config, cache: openCache(dir, undefined) });
  process.stdout.write(suggestText(notebook));
});

const comment = (text: string): string => `# ${oneLine(text)}`;

function seriesLines({ machine, rule, points }: Series, name: string): string[] {
  const values = points.map(({ label, value }) => `${formatQuantity(value)} (${clip(label, 24)})`);
  if (values.length > SHOWN.points) values.splice(2, values.length - SHOWN.points, '…');
  const keys = Object.entries(rule).map(([key, value = '']) => `${key}: ${formatRow([value].flat())}`);
  return [
    `  ${comment(values.join(', '))}`,
    `  ${yamlText(name)}:`,
    ...(machine ? [`    machine: ${yamlText(machine)}`] : []),
    `    match: [{ ${keys.join(', ')} }]`,
  ];
}

function trackLines(notebook: Notebook): string[] {
  const taken = new Set(notebook.tracks.map(({ name }) => name));
  const lines = suggestSeries(notebook).flatMap((series) => {
    const stem = clip(series.name, 80);
    let name = stem;
    for (let copy = 2; taken.has(name); copy++) name = `${stem} (${copy})`;
    taken.add(name);
    return seriesLines(series, name);
  });
  if (lines.length === 0) return [];
  return [
    comment('These recur under one label. Keep those that are one workload, and name them for it.'),
    'tracks:',
    ...lines,
  ];
}

function machineLines(notebook: Notebook): string[] {
  const lines = [...groupBy(suggestAliases(notebook), ({ name }) => name)].flatMap(([name, own]) => [
    ...own.map(({ alias, why }) => `  ${comment(`${alias}: ${why}`)}`),
    `  ${yamlText(name)}: { aliases: [${own.map(({ alias }) => yamlText(alias)).join(', ')}] }`,
  ]);
  return lines.length > 0 ? [comment('These may be names of one machine.'), 'machines:', ...lines] : [];
}

function verdictLines(notebook: Notebook): string[] {
  const words = suggestVerdicts(notebook).slice(0, SHOWN.words);
  const listed = (stance: string | null): typeof words => words.filter((word) => word.stance === stance);
  const open = listed(null).map(({ word, count }) => `${word} (${count})`);
  if (words.length === 0) return [];
  return [
    comment('Verdicts that take no known side. A word is placed where its attempts clearly gained or lost.'),
    ...(open.length > 0 ? [comment(`Not placed: ${open.join(', ')}`)] : []),
    'verdicts:',
    ...['kept', 'discarded', 'deferred'].map(
      (stance) =>
        `  ${stance}: [${listed(stance)
          .map(({ word }) => yamlText(word))
          .join(', ')}]`,
    ),
  ];
}

/** Valid YAML, with the evidence in comments. */
export function suggestText(notebook: Notebook): string {
  const parts = [trackLines, machineLines, verdictLines]
    .map((lines) => lines(notebook))
    .filter(({ length }) => length > 0);
  const head =
    parts.length > 0 ? 'Check each entry, then add it under the same key of cyclebook.yaml.' : 'Nothing to suggest.';
  return `${[[comment(head)], ...parts].map((lines) => lines.map(printable).join('\n')).join('\n\n')}\n`;
}
