import type { Notebook, SessionEntry } from '../../model/notebook.ts';
import { OUTCOME_NAMES } from '../../model/outcome.ts';
import { absoluteUrl, markdownUrl, pageOf, type SiteUrl } from '../../model/url.ts';
import { briefText } from '../answers/brief.ts';
import { answersOf } from '../answers/entries.ts';
import { describeCorrection, describeResult } from './sentences.ts';

const NO_GAIN = new Set(['negative', 'regressed', 'no-change']);

const DATA: [name: string, url: SiteUrl, about: string][] = [
  ['notebook.json', 'data/notebook.json', 'every note, table, measurement, track, correction and decision'],
  ['measurements.csv', 'data/measurements.csv', 'every measurement, one a row'],
];

/** One line of Markdown that shows the text as written. */
const inline = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\[\]<>`*]/g, '\\$&');

/** An index for coding agents, in the llms.txt form. It opens with the brief. */
export function llmsText(notebook: Notebook): string {
  const item = (name: string, url: SiteUrl, about: string): string =>
    `- [${inline(name)}](${absoluteUrl(notebook.site ?? '', url)})${about ? `: ${inline(about)}` : ''}`;
  const sessions = (wanted: (session: SessionEntry) => boolean): string[] =>
    notebook.sessions.filter(wanted).map((entry) => item(entry.title, markdownUrl(pageOf(entry.url)), describe(entry)));

  const documents = [...notebook.notes.values()].filter(({ kind }) => kind.value === 'document');
  const corrected = (session: SessionEntry): boolean => session.corrections.length > 0;
  const sections: [string, string[]][] = [
    ['Tried without gain', sessions((session) => NO_GAIN.has(session.outcome) && !corrected(session))],
    ['Corrected or superseded', sessions(corrected)],
    ['Other sessions', sessions((session) => !NO_GAIN.has(session.outcome) && !corrected(session))],
    [
      'Documents',
      documents.map(({ title, url, summary }) => item(title.value, markdownUrl(url), summary?.value ?? '')),
    ],
    ['Data', DATA.map((file) => item(...file))],
  ];
  return (
    [
      `# ${inline(notebook.title)}`,
      '> Notes of performance tuning sessions. Before you try an optimization or quote a figure, look for it below. ' +
        'The note `a/b.md` is at `notes/a/b/index.md`.',
      briefText(notebook, answersOf(notebook), inline),
      ...sections.filter(([, items]) => items.length > 0).map(([name, items]) => `## ${name}\n\n${items.join('\n')}`),
    ].join('\n\n') + '\n'
  );
}

function describe({ label, date, machines, outcome, summary, headline, corrections }: SessionEntry): string {
  const facts = [label, date, ...machines, outcome !== 'unknown' && OUTCOME_NAMES[outcome]].filter(Boolean).join(', ');
  const sentences = [
    facts && `${facts}.`,
    summary,
    headline && describeResult(headline),
    ...corrections.map(describeCorrection),
  ];
  return sentences.filter(Boolean).join(' ');
}
