/** Whether a note calls itself a draft. No YAML parser is asked, since a mark must hold when its frontmatter is broken. */

export interface DraftMark {
  draft: boolean;
  line: number;
  /** Whether it is the documented mark in the documented place. */
  exact: boolean;
}

const FENCE = /^\s*(?:[-–—]{2,}(?:ya?ml|toml)?|—|\+{3}|;{3}|\.{3}|[{}]|```(?:ya?ml|toml))\s*$/;
const ENTRY = /^[\s{]*["']?[\p{L}\p{N}_$][\p{L}\p{N}_$. -]{0,40}["']?\s*[:=：]/u;
/** These have other uses, as in `hidden: 4096`, so they count only in frontmatter and with a plain yes. */
const OTHER_FLAGS = 'hidden|internal|secret|sensitive|wip|(?:no|do[_-]not)[_-]?publish';
const STATES = 'visibility|access|classification|status|state';
const KEY = String.raw`(?<key>(?:is_?)?drafts?|darft|drfat|dratf|private|confidential|unpublished|(?:dg-)?publish(?:ed)?|public|share|${OTHER_FLAGS}|${STATES})["']?\s*[:=：]`;
const MARK = new RegExp(String.raw`(?:^|[{,])\s*["']?${KEY}\s*["']?(?<value>[^\s"',}#]*)`, 'gi');
/** Obsidian's users mark a note with a tag. */
const DRAFT_TAG =
  /^tags?\s*[:=](?:.*[,[])?[\s"'#]*(?:draft|private)["']?\s*(?:[,\]]|$)|^\s*- +["'#]{0,2}(?:draft|private)["']?\s*$/i;
const YES = /^(?:true|yes|on)$/i;
const NO = /^(?:f|false|n|no|off|0)$/i;
const NOTHING = /^(?:|~|null)$/i;
const LONGEST = 30_000;

/** In frontmatter, any value but a plain no marks a draft. Outside it, `Draft: 4 tokens` marks none. */
function meansDraft(key: string, value: string, inFrontmatter: boolean): boolean {
  if (STATES.split('|').includes(key))
    return (inFrontmatter || key === 'visibility') && /^(?:private|draft|hidden|confidential|internal)$/i.test(value);
  if (new RegExp(`^(?:${OTHER_FLAGS})$`).test(key)) return inFrontmatter && YES.test(value);
  if (key === 'share') return inFrontmatter && /^(?:false|no)$/i.test(value);
  if (/^(?:dg-)?pub/.test(key)) return NO.test(value) || /^(?:f[alse]{2,5}|never|not)$/i.test(value);
  return inFrontmatter ? !NO.test(value) && !NOTHING.test(value) : YES.test(value);
}

/** Reads the frontmatter, and all that is like it, down to where the prose begins. `text` has emptied comments. */
export function findDraftMark(text: string): DraftMark | null {
  const head = text.slice(0, LONGEST);
  if (!new RegExp(`${KEY}|tags?\\s*[:=]`, 'i').test(head)) return null;
  const lines = head.replace(/<!--[^]{0,2000}?-->/g, (shell) => shell.replace(/[^\n]/g, '')).split('\n');
  const lastFence = lines.findLastIndex((line) => FENCE.test(line));
  let [open, inTags, fences, strays] = [false, false, 0, 0];
  let declined: DraftMark | null = null;
  // `status: draft`, or a tag, may only say how far a design has come, so `draft: false` stands over it.
  let stage: DraftMark | null = null;
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1] ?? '';
    if (FENCE.test(line)) {
      // Further down, a rule has a blank line or a heading under it.
      open =
        !open &&
        ((ENTRY.test(next) && !line.includes('`')) || lines.slice(0, index).every((above) => above.trim() === ''));
      fences++;
      continue;
    }
    if (ENTRY.test(line)) inTags = /^tags?\s*[:=]/i.test(line);
    if (open && inTags && DRAFT_TAG.test(line)) stage = { draft: true, line: index + 1, exact: false };
    if (!ENTRY.test(line)) {
      if (/^\s*(?:#|\/\/|$)/.test(line) || (open && (index < lastFence || /^[\s[\]-]/.test(line)))) continue;
      // A line or two of a banner may stand above frontmatter, or within it.
      if (++strays > 2 || /```|~~~/.test(line)) break;
      continue;
    }
    if (strays > 0 && !open) continue;
    const entry = /[:=]\s*$/.test(line) && /^\s+\w+\s*$/.test(next) ? line + next : line;
    for (const { groups: { key = '', value = '' } = {}, index: column } of entry.matchAll(MARK)) {
      if (column > 0 && !entry.includes('{')) continue;
      const exact =
        open && fences === 1 && index < lastFence && /^---\s*$/.test(lines[0] ?? '') && /^draft:/i.test(line);
      if (!meansDraft(key.toLowerCase(), value, open)) {
        if (exact && NO.test(value)) declined = { draft: false, line: index + 1, exact };
      } else if (/^stat/i.test(key)) stage = { draft: true, line: index + 1, exact: false };
      else return { draft: true, line: index + 1, exact: exact && !declined && YES.test(value) };
    }
  }
  return declined ?? stage;
}

/** Frontmatter is put in a comment to keep it off GitHub's page. `written` still has its comments. */
export function findCommentedMark(written: string): DraftMark | null {
  const before = /^\s*(?:# .*\s+)?<!--(?:(?!-->)[^]){0,2000}?(?=\b(?:draft|private) ?: ?(?:true|yes)\b)/i.exec(
    written,
  )?.[0];
  return before === undefined ? null : { draft: true, line: before.split('\n').length, exact: false };
}
