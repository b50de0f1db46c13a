/** Tells a document from the record of a session. In doubt it is a session, since a document is in no index. */
import type { Block, Document } from '../../model/document.ts';
import type { Fact, Facts, FactSource, NoteKind } from '../../model/note.ts';
import { withoutExtension } from '../../model/url.ts';
import { fieldsNamed, isProse, type Part } from './part.ts';

export interface KindClues {
  facts: Facts;
  sessions: number;
  /** Whether it reports a measurement of its own. */
  hasResult: boolean;
  /** Whether it sets a figure against an earlier one. */
  hasChange: boolean;
  /** Whether a table of it lists other sessions. */
  isIndex: boolean;
}

const words = (list: string): string => `(?:${list.trim().split(/,\s+/).join('|')})`;

/** What describes the notebook or how to work in it, whatever figures it quotes. */
const STANDING =
  words(`templates?, guides?, guidelines, how ?to, runbook, playbook, cookbook, cheat ?sheet, quick ref(?:erence)?, checklist, glossary, faq, tutorial, schema,
  contributing, changelog, agents, claude, license, inventory, knowledge base, catalog(?:ue)?, scoreboard, leaderboard, roadmap, backlog, todo, modèle, vorlage, 模板, 指南, 路线图`);

/** What comes before the work. These words also end the names of things that are measured, such as a query plan. */
const FORWARD =
  words(`plans?, proposals?, specs?, specification, design, rfc, ideas, candidates, strategy, methodology, protocol, overview, index, instructions,
  prompt, brief, program, reference, pistes, 计划, 方案, 設計`);

/** Names that say so only when they are the whole name. */
const ALONE = words(
  `architecture, format, api, usage, install(?:ation)?, setup, building, releasing, testing, benchmarking, profiling, conventions, migration`,
);

const atAnEnd = (kinds: string): RegExp => new RegExp(`^${kinds}(?: |$)|(?:^| |(?=[\\u3040-\\u9fff]))${kinds}$`, 'i');
const [IS_STANDING, IS_FORWARD] = [atAnEnd(STANDING), atAnEnd(FORWARD)];
const IS_ALONE = new RegExp(`^(?:${STANDING}|${FORWARD})$`, 'i');
const IS_TOPIC = new RegExp(`^${ALONE}$`, 'i');
/** These pass work or files on, though a session's own write-up may go by the same name. */
const IS_COVER = atAnEnd(words('hand ?offs?, hand ?overs?, manifests?'));
const DOCUMENT_FOLDER = /^(?:plans|templates?|_templates|guides|specs|proposals)$/i;
const DATA = /\b(?:data|raw|evidence|artifacts?|fixtures|assets)$/i;
const NOT_BEGUN = /^\W*(?:planned|planning|design phase|draft|proposed|proposal|not started|todo|backlog)\b/i;

const spaced = (name: string): string => name.replace(/[-_.]+/g, ' ').replace(/^[\d ]+|[\d ]+(?:UTC)?$/g, '');

interface Evidence extends KindClues {
  document: Document;
  file: string;
  /** The file's name as words, and the title up to its first dash or bracket. */
  name: string;
  title: string;
  /** The nearest first. */
  folders: string[];
  status: string;
  /** Whether it gives a verdict. */
  isDecided: boolean;
}

const isReadme = ({ name }: Evidence): boolean => /^(?:readme|index)(?: \S+){0,2}$/i.test(name);
const isFiled = ({ folders }: Evidence): boolean => folders.some((folder) => DOCUMENT_FOLDER.test(folder));
const hasTable = ({ document }: Evidence): boolean => document.blocks.some(({ kind }) => kind === 'table');
const isDatedFile = ({ facts }: Evidence): boolean => facts.date?.source === 'path';

/** A README that names this many other notes, with links or without, is their index. */
const INDEXED = 5;

function notesNamed({ document: { links, blocks } }: Evidence): number {
  const texts = [...links.map(({ target }) => target), ...blocks.filter(isProse).map(({ text }) => text)];
  return new Set(texts.flatMap((text) => text.match(/[\w/-]{1,200}\.md\b/gi) ?? [])).size;
}

const isExample = (block: Block): boolean =>
  block.kind === 'code' && block.language !== null && block.language !== 'text';

/** The sections of work that is still to do, and of work that was done. */
const AHEAD =
  /^[\W\d]*(?:non.goals|(?:success|acceptance|exit) (?:criteria|metrics)|(?:implementation|execution) (?:plan|steps|order)|(?:testing|rollback|rollout) plan|risks?\b|estimated effort|expected \w+|what needs to)/i;
const BEHIND =
  /^[\W\d]*(?:(?!expected)\S+ )?(?:results?|findings?|performance|measurements?|verdict|outcome|accomplished|conclusions?)\b/i;

const headed = ({ document }: Evidence, name: RegExp): number =>
  document.blocks.filter((block) => block.kind === 'heading' && name.test(block.text)).length;

/** A record of work quotes fewer listings than this, or says when it was done. The more it found, the more it may quote. */
const EXAMPLES = { nothing: 3, result: 6, change: 12 };

function isMostlyExamples(note: Evidence): boolean {
  const isReport = headed(note, BEHIND) > 0;
  if (isReport && note.hasChange) return false;
  const found = note.hasChange ? 'change' : note.hasResult || isReport ? 'result' : 'nothing';
  return note.document.blocks.filter(isExample).length >= EXAMPLES[found];
}

/** The first that holds decides. */
const RULES: { name: string; kind: NoteKind; source: FactSource; holds(note: Evidence): unknown }[] = [
  {
    name: 'a template',
    kind: 'document',
    source: 'path',
    holds: ({ file }) => /^template\b|^_template|TEMPLATE/.test(file),
  },
  {
    name: 'it declares how it went',
    kind: 'session',
    source: 'frontmatter',
    holds: ({ facts, document }) =>
      /^(?:frontmatter|config)$/.test(facts.outcome?.source ?? '') || document.frontmatter.results,
  },
  {
    name: 'a README that is the write-up of its folder',
    kind: 'session',
    source: 'text',
    holds: (note) =>
      isReadme(note) &&
      (note.hasResult || note.isDecided || note.sessions > 1 || isDatedFile(note)) &&
      !note.isIndex &&
      notesNamed(note) < INDEXED &&
      ![spaced(note.folders[0] ?? ''), note.title].some((name) => DATA.test(name)),
  },
  { name: 'any other README', kind: 'document', source: 'path', holds: isReadme },
  { name: 'instructions', kind: 'document', source: 'path', holds: ({ name }) => /^(?:agents|claude)$/i.test(name) },
  {
    name: 'a list of other sessions',
    kind: 'document',
    source: 'table',
    holds: ({ isIndex, facts }) => isIndex && !facts.label,
  },
  { name: 'a journal', kind: 'session', source: 'text', holds: ({ sessions }) => sessions > 1 },
  { name: 'named for its kind alone', kind: 'document', source: 'path', holds: ({ name }) => IS_ALONE.test(name) },
  {
    name: 'a plan among plans',
    kind: 'document',
    source: 'path',
    holds: (note) => isFiled(note) && IS_FORWARD.test(note.name),
  },
  {
    name: 'a verdict, or a dated label',
    kind: 'session',
    source: 'text',
    holds: (note) => note.isDecided || (note.facts.label && isDatedFile(note)),
  },
  {
    name: 'named as a guide, or named and titled as a plan',
    kind: 'document',
    source: 'path',
    holds: (note) =>
      IS_STANDING.test(note.name)
        ? !(note.hasResult && isDatedFile(note))
        : IS_FORWARD.test(note.name) && IS_FORWARD.test(note.title),
  },
  {
    name: 'examples of code, with no date, label or status',
    kind: 'document',
    source: 'text',
    holds: (note) => !note.facts.date && !note.facts.label && !note.status && isMostlyExamples(note),
  },
  {
    name: 'laid out as a plan',
    kind: 'document',
    source: 'text',
    holds: (note) => headed(note, AHEAD) >= 2 && headed(note, BEHIND) === 0 && !note.hasChange,
  },
  { name: 'a result', kind: 'session', source: 'text', holds: ({ hasResult }) => hasResult },
  {
    name: 'named or filed as a plan',
    kind: 'document',
    source: 'path',
    holds: (note) =>
      (IS_FORWARD.test(note.name) && !(isDatedFile(note) && hasTable(note))) ||
      IS_TOPIC.test(note.name) ||
      isFiled(note),
  },
  {
    name: 'a hand-off or a manifest, with no result',
    kind: 'document',
    source: 'path',
    holds: (note) => IS_COVER.test(note.name) && !note.facts.label && !isDatedFile(note),
  },
  { name: 'titled as a guide', kind: 'document', source: 'title', holds: ({ title }) => IS_STANDING.test(title) },
  { name: 'not begun', kind: 'document', source: 'field', holds: ({ status }) => NOT_BEGUN.test(status) },
];

export function readKind(
  document: Document,
  declared: NoteKind | undefined,
  first: Part | undefined,
  clues: KindClues,
): Fact<NoteKind> {
  const own = document.otherFrontmatter.find(
    ({ key, value }) => /^kind$/i.test(key) && /^(?:session|document)$/i.test(value),
  );
  if (own) return { value: /^s/i.test(own.value) ? 'session' : 'document', source: 'frontmatter', line: own.line };
  if (declared) return { value: declared, source: 'config', line: null };

  const { outcome, title } = clues.facts;
  const [file = '', ...folders] = withoutExtension(document.path).split('/').toReversed();
  const evidence: Evidence = {
    ...clues,
    document,
    file,
    folders,
    name: spaced(file),
    title: title.value.split(/\s[—–-]\s|\s?[(（]/, 1)[0]?.trim() ?? '',
    status: (first && fieldsNamed(first, 'status')[0]?.value) ?? '',
    isDecided:
      outcome !== null &&
      !['path', 'attempts'].includes(outcome.source) &&
      !['pending', 'unknown'].includes(outcome.value),
  };
  const { kind = 'session', source = 'text' } = RULES.find((rule) => rule.holds(evidence)) ?? {};
  return { value: kind, source, line: null };
}
