import type { DecisionEntry, Notebook } from '../model/notebook.ts';
import type { Facet } from '../model/page.ts';
import { flagsAt } from './corrections.ts';
import { facet, narrows, once, paginate, type Draft } from './page.ts';
import { sessionRef } from './sessions.ts';

const PAGE_SIZE = {
  items: 500,
  weigh: ({ subject, verdict, reason }: DecisionEntry): number =>
    subject.length + verdict.length + (reason?.length ?? 0),
};

export function decisionPages(notebook: Notebook): Draft[] {
  const facets = once(() => facetsOf(notebook.decisions));
  return paginate('decisions/', notebook.decisions, PAGE_SIZE, (decisions, paging) => {
    const items = decisions.map((decision) => {
      const note = notebook.notes.get(decision.session.path);
      return {
        ...decision,
        session: sessionRef(decision.session),
        corrections: note ? flagsAt(note, decision.line) : [],
      };
    });
    return {
      title: 'Decisions',
      description: 'What was kept, discarded and put off, in the authors’ own words.',
      view: { kind: 'decisions', list: { items, paging, facets: facets() } },
    };
  });
}

function facetsOf(decisions: DecisionEntry[]): Facet[] {
  const stances = decisions.map(({ stance }) => stance ?? 'other');
  const labels = decisions.flatMap(({ session }) => session.label ?? []);
  return [
    facet('verdict', 'Verdict', stances, (stance) => stance.charAt(0).toUpperCase() + stance.slice(1)),
    facet('session', 'Session', labels),
  ].filter((filter) => narrows(filter, decisions.length));
}
