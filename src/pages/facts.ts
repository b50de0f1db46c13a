import { forgeCommitUrl, forgeFileUrl, forgePullUrl } from '../model/forge.ts';
import type { Fact, Facts, FactSource } from '../model/note.ts';
import type { Notebook, PublishedNote } from '../model/notebook.ts';
import { OUTCOME_NAMES } from '../model/outcome.ts';
import type { FactView, SessionView } from '../model/page.ts';
import { lookupOf } from './lookup.ts';

const ORIGINS: Record<FactSource, string> = {
  frontmatter: 'Declared in the frontmatter',
  config: 'Declared in the config',
  path: "Read from the file's path",
  title: 'Read from the heading',
  field: 'Read from a labelled line',
  table: 'Read from a table',
  text: 'Read from the text',
  index: 'Lent by an index',
  companion: 'Lent by another note of the session',
  attempts: 'Follows from the verdicts on what was tried',
  result: 'Follows from the headline result',
  git: 'Taken from the commit that added the file',
};

/** The line under a title, with each fact linked to its index or to the forge. */
export function factLine(notebook: Notebook, facts: Facts): Omit<SessionView, 'anchor' | 'snippet'> {
  const { forge } = notebook;
  const { machines, outcomes } = lookupOf(notebook);
  const { commit, pr, outcome } = facts;
  return {
    title: facts.title.value,
    label: facts.label?.value ?? null,
    date: facts.date?.value ?? null,
    machines: facts.machines.map(({ value }) => ({ name: value, url: machines.get(value) ?? null })),
    commit: commit && { id: commit.value, href: forge && forgeCommitUrl(forge, commit.value) },
    pr: pr && { number: pr.value, href: forge && forgePullUrl(forge, pr.value) },
    outcome:
      outcome && outcome.value !== 'unknown'
        ? { value: outcome.value, url: outcomes.get(outcome.value) ?? null }
        : null,
  };
}

/** Each fact of a note, with where it came from. */
export function provenance(notebook: Notebook, note: PublishedNote): FactView[] {
  const named: [string, Fact<string | number> | null][] = [
    ['Title', note.title],
    ['Kind', note.kind.value === 'document' ? { ...note.kind, value: 'Document' } : null],
    ['Session', note.label],
    ['Date', note.date],
    ...note.machines.map((machine): [string, Fact<string>] => ['Machine', machine]),
    ['Commit', note.commit],
    ['Pull request', note.pr],
    ['Outcome', note.outcome && { ...note.outcome, value: OUTCOME_NAMES[note.outcome.value] }],
  ];
  return named.flatMap(([name, fact]) =>
    fact ? [{ name, value: String(fact.value), ...originOf(fact, notebook, note) }] : [],
  );
}

function originOf(fact: Fact<unknown>, notebook: Notebook, note: PublishedNote): Pick<FactView, 'origin' | 'href'> {
  const lender = fact.from && notebook.notes.get(fact.from);
  if (lender) return { origin: `${ORIGINS[fact.source]}, ${lender.path}`, href: { site: lender.url } };
  const origin = ORIGINS[fact.source];
  if (fact.line === null || fact.source === 'config') return { origin, href: null };
  // Without `plain`, a forge renders Markdown and has no line to go to.
  const href = notebook.forge && { forge: `${forgeFileUrl(notebook.forge, note.path)}?plain=1#L${fact.line}` };
  return { origin: `${origin}, line ${fact.line}`, href };
}
