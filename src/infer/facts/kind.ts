/** Tells a document from the record of a session. In doubt it is a session, since a document is in no index. */
import type { Document } from '../../model/document.ts';
import type { Fact, Facts, NoteKind } from '../../model/note.ts';
import { withoutExtension } from '../../model/url.ts';
import { fieldsNamed, type Part } from './part.ts';

export interface KindClues {
  facts: Facts;
  sessions: number;
  /** Whether it reports a measurement of its own. */
  hasResult: boolean;
  /** Whether a table of it lists other sessions. */
  isIndex: boolean;
}

const words = (list: string): string => `(?:${list.trim().split(/,\s+/).join('|')})`;

/** What describes the notebook or how to work in it, whatever figures it quotes. */
const STANDING =
  words(`templates?, guides?, guidelines, how ?to, runbook, playbook, cookbook, cheat ?sheet, checklist, glossary, faq, tutorial, schema,
  contributing, changelog, agents, claude, license, inventory, catalog(?:ue)?, scoreboard, leaderboard, roadmap, backlog, todo, modèle, vorlage, 模板, 指南, 路线图`);

/** What comes before the work. These words also end the names of things that are measured, such as a query plan. */
const FORWARD =
  words(`plans?, proposals?, specs?, specification, design, rfc, ideas, candidates, strategy, methodology, protocol, overview, index, instructions,
  prompt, brief, program, reference, pistes, 计划, 方案, 設計`);

const atAnEnd = (kinds: string): RegExp => new RegExp(`^${kinds}(?: |$)|(?:^| |(?=[\\u3040-\\u9fff]))${kinds}$`, 'i');
const [IS_STANDING, IS_FORWARD] = [atAnEnd(STANDING), atAnEnd(FORWARD)];
const IS_ALONE = new RegExp(`^(?:${STANDING}|${FORWARD})$`, 'i');
const DOCUMENT_FOLDER = /^(?:plans|templates?|_templates|guides|specs|proposals)$/i;
const DATA = /\b(?:data|raw|evidence|artifacts?|fixtures|assets)$/i;
const NOT_BEGUN = /^\W*(?:planned|planning|draft|proposed|proposal|not started|todo|backlog)\b/i;

const spaced = (name: string): string => name.replace(/[-_.]+/g, ' ').replace(/^[\d ]+|[\d ]+$/g, '');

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

  const { facts, sessions, hasResult, isIndex } = clues;
  const [file = '', ...folders] = withoutExtension(document.path).split('/').toReversed();
  const name = spaced(file);
  const title = spaced(facts.title.value.split(/\s[—–-]\s|\s?[(（]/, 1)[0] ?? '');
  const { outcome } = facts;
  const isDecided = outcome !== null && outcome.source !== 'path' && !['pending', 'unknown'].includes(outcome.value);
  const isReported = hasResult || isDecided;
  const as = (source: Fact<NoteKind>['source']): Fact<NoteKind> => ({
    value: 'document',
    source,
    line: source === 'title' ? facts.title.line : null,
  });
  const session: Fact<NoteKind> = { value: 'session', source: 'text', line: null };

  if (/^(?:frontmatter|config)$/.test(outcome?.source ?? '') || document.frontmatter.results) return session;
  if (/^(?:readme|index)\b/i.test(name) && name.split(' ').length <= 3) {
    // A README may be the write-up of the folder that it is in.
    const listed = document.links.filter(({ target }) => /\.md(?:#|$)/i.test(target)).length;
    const isWriteUp =
      (isReported || sessions > 1) &&
      !isIndex &&
      listed < 5 &&
      !DATA.test(spaced(folders[0] ?? '')) &&
      !DATA.test(title);
    return isWriteUp ? session : as('path');
  }
  if (/\btemplate\b/i.test(name) && /^template\b|^_|TEMPLATE/.test(file)) return as('path');
  if (sessions > 1 && !isIndex) return session;
  if (IS_ALONE.test(name) || (isIndex && !facts.label)) return as(isIndex ? 'table' : 'path');
  if (isDecided || (facts.label && facts.date?.source === 'path')) return session;
  if (IS_STANDING.test(name) && !(hasResult && facts.date?.source === 'path')) return as('path');
  if (hasResult && !(IS_FORWARD.test(name) && IS_FORWARD.test(title) && facts.date?.source !== 'path')) return session;
  if (IS_FORWARD.test(name) || folders.some((folder) => DOCUMENT_FOLDER.test(folder))) return as('path');
  if (IS_STANDING.test(title)) return as('title');
  const [status] = first ? fieldsNamed(first, 'status') : [];
  return NOT_BEGUN.test(status?.value ?? '') ? as('field') : session;
}
