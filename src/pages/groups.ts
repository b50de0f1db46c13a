import type { Group, Notebook, Topic } from '../model/notebook.ts';
import { OUTCOME_NAMES, type Outcome } from '../model/outcome.ts';
import type { GroupRow, GroupsView } from '../model/page.ts';
import { paginate, tally, type Draft } from './page.ts';
import { sessionPages, sessionRef } from './sessions.ts';

interface GroupSection {
  key: 'machines' | 'topics' | 'outcomes';
  title: string;
  description: string;
  aliases: string;
  advice: string;
}

const SECTIONS: GroupSection[] = [
  {
    key: 'machines',
    title: 'Machines',
    description: 'Sessions by the machine that they were measured on.',
    aliases: 'Also written as',
    advice: 'No note names its machine. Add “machine” to a note’s frontmatter, or a line such as “Machine: M4 Pro”.',
  },
  {
    key: 'topics',
    title: 'Topics',
    description: 'Sessions by tag, and by the keywords in the config.',
    aliases: 'Keywords',
    advice: 'There are no topics yet. Add “tags” to a note’s frontmatter, or “topics” to cyclebook.yaml.',
  },
  {
    key: 'outcomes',
    title: 'Outcomes',
    description: 'Sessions by how they ended, in their authors’ own judgement.',
    aliases: 'Also written as',
    advice: 'No note states an outcome. Add “outcome” to a note’s frontmatter.',
  },
];

export const groupPages = (notebook: Notebook): Draft[] =>
  SECTIONS.flatMap((section) => [
    ...indexPages(section, notebook[section.key]),
    ...notebook[section.key].flatMap((group) => memberPages(notebook, section, group)),
  ]);

function indexPages({ key, title, description, advice }: GroupSection, groups: Group[]): Draft[] {
  return paginate(`${key}/`, groups, { items: 300 }, (items, paging) => {
    const list = { items: items.map(groupRow), paging, facets: [] };
    const view: GroupsView = { kind: 'groups', advice, list };
    return { title, description, view };
  });
}

function memberPages(notebook: Notebook, section: GroupSection, group: Group | Topic): Draft[] {
  return sessionPages(notebook, {
    url: group.url,
    title: group.name,
    description: null,
    parent: { name: section.title, url: `${section.key}/` },
    aliases: group.aliases.length > 0 ? { name: section.aliases, values: group.aliases } : null,
    sessions: group.sessions,
    excerpts: 'excerpts' in group ? group.excerpts : [],
  });
}

function groupRow({ name, url, aliases, sessions }: Group): GroupRow {
  const counts = tally(sessions.map(({ outcome }) => outcome));
  const outcomes = (Object.keys(OUTCOME_NAMES) as Outcome[])
    .map((outcome) => ({ outcome, count: counts.get(outcome) ?? 0 }))
    .filter(({ count }) => count > 0);
  return { name, url, aliases, count: sessions.length, outcomes, latest: sessions[0] ? sessionRef(sessions[0]) : null };
}
