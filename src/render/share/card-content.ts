/** What a social card says, in text that its font can draw. */
import { posix } from 'node:path';
import type { DrawnChart } from '../../model/chart.ts';
import { figureOfResult, figureValues, figureVerdict } from '../../text/figure.ts';
import { clip } from '../../text/markdown.ts';
import type { Notebook, PublishedNote } from '../../model/notebook.ts';
import { OUTCOME_NAMES, type Outcome } from '../../model/outcome.ts';
import { withoutExtension } from '../../model/url.ts';
import { drawable } from './font.ts';

export type Tone = 'plain' | 'muted' | 'accent' | 'better' | 'worse' | 'caution';

export interface CardContent {
  masthead: string;
  status: { text: string; tone: Tone } | null;
  title: string;
  facts: string;
  chart: { svg: string; width: number; height: number; caption: string } | null;
  figure: { name: string; values: string; verdict: string; tone: Tone } | null;
  summary: string | null;
}

const OUTCOME_TONES: Partial<Record<Outcome, Tone>> = { improved: 'better', regressed: 'worse' };

const shown = (text: string | null | undefined, limit = 300): string | null =>
  (text && drawable(clip(text, limit))?.trim()) || null;

const joined = (parts: (string | null | undefined)[]): string => parts.flatMap((part) => shown(part) ?? []).join(' · ');

/** It is cached by its note and the notebook's title, so it may read nothing else. */
export function cardContent(
  notebook: Pick<Notebook, 'title'>,
  note: PublishedNote,
  chart: DrawnChart | null,
): CardContent {
  const title = titleOf(note);
  const label = note.label?.value;
  // Of a note on several machines, the chart may show only one.
  const machine = note.tables[chart?.table ?? -1]?.machine;
  const machines = machine ? [machine] : note.machines.map(({ value }) => value);
  const facts = joined([note.date?.value, ...machines, note.commit && `commit ${note.commit.value.slice(0, 12)}`]);
  return {
    masthead: joined([notebook.title, label && !title.includes(label) ? label : null]),
    status: statusOf(note),
    title,
    facts: facts || joined([note.path]),
    chart: chart && chartOf(chart),
    figure: figureOf(note),
    summary: shown(note.summary?.value),
  };
}

export function siteCardContent({ title, sessions, machines }: Notebook): CardContent {
  const latest = sessions[0] && drawable(sessions[0].title);
  const count = `${sessions.length.toLocaleString('en-US')} session${sessions.length === 1 ? '' : 's'}`;
  return {
    masthead: 'Performance notes',
    status: null,
    title: drawable(title) || 'Performance notes',
    summary: latest ? `Latest: ${latest}` : null,
    facts: [count, ...machines.slice(0, 3).flatMap(({ name }) => drawable(name) ?? [])].join(' · '),
    chart: null,
    figure: null,
  };
}

/** A preview prints the real title beside the image, so one in a script that the font lacks yields to the file name. */
function titleOf({ title, path, label }: PublishedNote): string {
  const words = posix
    .basename(withoutExtension(path))
    .replace(/^[\d_-]{4,}(?=\p{L})/u, '')
    .replace(/[-_]+/g, ' ');
  return (
    shown(title.value) ??
    shown(words.replace(/^./, (first) => first.toUpperCase())) ??
    shown(label?.value) ??
    'Performance note'
  );
}

/** That a number may no longer stand matters more than how the session went. */
function statusOf({ corrections, outcome }: PublishedNote): CardContent['status'] {
  const correction = corrections.find(({ source }) => source === 'declared') ?? corrections[0];
  if (correction) {
    const by = shown(correction.by?.label, 24);
    const claim =
      correction.source === 'quoted'
        ? `May be ${correction.kind}`
        : correction.kind === 'corrected'
          ? 'Corrected'
          : 'Superseded';
    return { text: by ? `${claim} by ${by}` : claim, tone: 'caution' };
  }
  if (!outcome || outcome.value === 'unknown') return null;
  return { text: OUTCOME_NAMES[outcome.value], tone: OUTCOME_TONES[outcome.value] ?? 'muted' };
}

function figureOf(note: PublishedNote): CardContent['figure'] {
  const result = note.results.find(({ retracted }) => !retracted);
  const figure = result && figureOfResult(result);
  const values = figure && shown(figureValues(figure));
  // Figures that have lost their name would mislead.
  if (!figure || !values || (figure.name && !shown(figure.name))) return null;
  const verdict = figure.change?.verdict;
  const tone = verdict === 'better' || verdict === 'worse' ? verdict : 'muted';
  return { name: shown(figure.name) ?? '', values, verdict: figureVerdict(figure), tone };
}

/** Bars with their labels missing would mislead, so a chart is shown whole or not at all. */
function chartOf({ drawing, plan }: DrawnChart): CardContent['chart'] {
  let whole = true;
  const svg = drawing.svg
    .replace(/<[^<>]*>/g, (tag) =>
      tag.replace(/var\(--[\w-]+, ?([^()]{1,80})\)/g, '$1').replace(/ font-family="[^"]*"/, ''),
    )
    .replace(/(?<=>)[^<]+/g, (text) => {
      const kept = drawable(text);
      whole &&= kept !== null;
      return kept ?? '';
    });
  const caption = joined([plan.caption.includes(plan.title) ? null : plan.title, plan.caption]);
  return whole ? { ...drawing, svg, caption } : null;
}
