import type { DecisionEntry, Notebook } from '../model/notebook.ts';
import type { DecisionRow, Facet } from '../model/page.ts';
import { clip } from '../text/markdown.ts';
import { flagsOf } from './corrections.ts';
import { facet, narrows, once, paginate, type Draft } from './page.ts';
import { headlineView } from './results.ts';
import { sessionRef } from './sessions.ts';

/** The rest is one click away, in the note. */
const LONGEST = 420;

const PAGE_SIZE = {
  items: 500,
  weigh: ({ subject, verdict, reason }: DecisionEntry): number =>
    [subject, verdict, reason ?? ''].reduce((sum, text) => sum + Math.min(LONGEST, text.length), 0),
};

export const decisionRow = (entry: DecisionEntry): DecisionRow => ({
  url: entry.url,
  session: sessionRef(entry.session),
  subject: clip(entry.subject, LONGEST),
  verdict: clip(entry.verdict, LONGEST),
  reason: entry.reason && clip(entry.reason, LONGEST),
  stance: entry.stance,
  machine: entry.machine,
  result: entry.result && headlineView(entry.result),
  corrections: flagsOf(entry.corrections),
});

export function decisionPages(notebook: Notebook): Draft[] {
  const facets = once(() => facetsOf(notebook.decisions));
  return paginate('decisions/', notebook.decisions, PAGE_SIZE, (decisions, paging) => ({
    title: 'Decisions',
    description: 'Everything that was tried or chosen, with its verdict in the authors’ own words.',
    view: { kind: 'decisions', list: { items: decisions.map(decisionRow), paging, facets: facets() } },
  }));
}

function facetsOf(decisions: DecisionEntry[]): Facet[] {
  const stances = decisions.map(({ stance }) => stance ?? 'other');
  const machines = decisions.flatMap(({ machine }) => machine ?? []);
  const labels = decisions.flatMap(({ session }) => session.label ?? []);
  return [
    facet('verdict', 'Verdict', stances, (stance) => stance.charAt(0).toUpperCase() + stance.slice(1)),
    facet('machine', 'Machine', machines),
    facet('session', 'Session', labels),
  ].filter((filter) => narrows(filter, decisions.length));
}
