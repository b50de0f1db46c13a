import type { Diagnostic } from '../../model/diagnostic.ts';
import type { Block, Document, HeadingBlock } from '../../model/document.ts';
import { groupBy } from '../../model/group.ts';
import { isInPassing, machineKey } from '../../model/machine.ts';
import { ambiguousDate } from '../../model/messages/sessions.ts';
import type { Fact, Facts, Session } from '../../model/note.ts';
import type { Frontmatter } from '../../model/schema/frontmatter.ts';
import { readDate } from './date.ts';
import type { MachineFinder } from './hardware/find.ts';
import { readLabel } from './label.ts';
import { readLanguage } from './language.ts';
import { readMachines } from './machine.ts';
import { fieldsNamed, isAtTop, partOf, withFile, type Part } from './part.ts';
import { readCommit, readPull } from './revision.ts';
import { sessionHeadings } from './split.ts';
import { statedSummary } from './summary.ts';
import { readTitle, titleHeading } from './title.ts';
import { declaredFacts, type DeclaredFacts } from './declared.ts';

export interface NoteFacts {
  facts: Facts;
  sessions: Session[];
  language: string;
  tags: string[];
  diagnostics: Diagnostic[];
  /** The text of each session. Outcomes and summaries wait for the figures, which in turn need the sessions' machines. */
  parts: { session: Session; part: Part }[];
  /** The lines of the headings that name the note and its sessions. */
  titles: Set<number | null>;
}

interface Reader {
  path: string;
  language: string;
  find: MachineFinder;
  diagnostics: Diagnostic[];
}

function dateOf(part: Part, { path, language, diagnostics }: Reader): Fact<string> | null {
  const { date, ambiguous } = readDate(part, language);
  if (ambiguous) {
    diagnostics.push(
      ambiguousDate({ path, line: ambiguous.line ?? 1 }, ambiguous.value.text, ambiguous.value.readings),
    );
  }
  return date;
}

function readFacts(part: Part, title: Fact<string>, declared: DeclaredFacts, reader: Reader): Facts {
  return {
    title,
    label: declared.label ?? readLabel(part),
    date: declared.date ?? dateOf(part, reader),
    machines: declared.machines ?? readMachines(part, reader.find),
    commit: declared.commit ?? readCommit(part),
    pr: declared.pr ?? readPull(part),
    outcome: declared.outcome ?? null,
    summary: declared.summary ?? statedSummary(part),
  };
}

/** The blocks above the first of these headings, and then those under each. */
function cutAt(blocks: Block[], headings: HeadingBlock[]): Block[][] {
  const starts = new Set<Block>(headings);
  const pieces: Block[][] = [[]];
  for (const block of blocks) {
    if (starts.has(block)) pieces.push([]);
    else pieces.at(-1)?.push(block);
  }
  return pieces;
}

/** A later session of a file. What the top of the file says holds for it too, unless it says otherwise. */
function laterSession(
  { text, line, anchor }: HeadingBlock,
  part: Part,
  top: Facts,
  declared: DeclaredFacts,
  reader: Reader,
): Session {
  const own = readFacts(part, { value: text, source: 'title', line }, {}, reader);
  const isOfFile = top.date !== null && ['frontmatter', 'config', 'path'].includes(top.date.source);
  const isPassing = own.machines.every(isInPassing);
  return {
    ...own,
    date: own.date ?? (isOfFile ? top.date : null),
    machines: own.machines.length === 0 || (declared.machines && isPassing) ? top.machines : own.machines,
    commit: own.commit ?? declared.commit ?? null,
    pr: own.pr ?? declared.pr ?? null,
    anchor,
    line,
  };
}

function tagsOf(part: Part): string[] {
  const field = fieldsNamed(part, 'tags').find((one) => isAtTop(part, one));
  const tags = field?.value.split(/[,，、;\n]|\s(?=#)/).map((tag) => tag.replace(/^[\s#["'-]+|[\s\]"'.]+$/g, '')) ?? [];
  return tags.every((tag) => tag.split(' ').length <= 3) ? tags.filter(Boolean) : [];
}

/** Whether the top of the note gives a day. The sessions below may give others. */
function isDated(whole: Part, language: string): boolean {
  const fields = whole.fields.filter((field) => isAtTop(whole, field));
  return readDate({ ...whole, blocks: [], sections: [], fields }, language).date !== null;
}

/**
 * `fromConfig` is the config's entry for the note. `skipped` are the lines of tables that list other sessions, whose
 * dates and machines are not this note's.
 */
export function inferFacts(
  document: Document,
  fromConfig: Frontmatter,
  find: MachineFinder,
  skipped: Set<number>,
): NoteFacts {
  const reader: Reader = { path: document.path, language: readLanguage(document), find, diagnostics: [] };
  const declared = declaredFacts(document, fromConfig);
  const heading = titleHeading(document);
  const title = declared.title ? { ...declared.title, line: null } : readTitle(document, heading);
  // A declared title does not hide the label and the date that the heading gives.
  const named = heading ?? (title.source === 'path' ? null : { text: title.value, line: null });
  const blocks = document.blocks.filter(
    (block) => block !== heading && (block.kind !== 'table' || !skipped.has(block.line)),
  );
  const whole = withFile(partOf(named, blocks), document);

  let dated = declared.date ? true : null;
  const headings = sessionHeadings(document.blocks, heading, {
    label: (declared.label ?? readLabel(whole))?.value ?? null,
    isDated: () => (dated ??= isDated(whole, reader.language)),
  });
  const later = headings.filter((one) => one !== heading);
  const [above = [], ...pieces] = cutAt(blocks, later);
  const first = later.length > 0 ? withFile(partOf(named, above), document) : whole;
  const top = readFacts(first, title, declared, reader);
  const found = later.map((one, index) => {
    const part = partOf(one, pieces[index] ?? []);
    return { part, session: laterSession(one, part, top, declared, reader) };
  });
  if (later.length === 0 || headings[0] === heading)
    found.unshift({ part: first, session: { ...top, anchor: null, line: 1 } });

  const sessions = found.map(({ session }) => session);
  const machines = groupBy(
    sessions.flatMap((session) => session.machines),
    ({ value }) => machineKey(value),
  );
  return {
    facts: {
      ...top,
      date: top.date ?? sessions[0]?.date ?? null,
      machines: [...machines.values()].flatMap((same) => same.slice(0, 1)),
    },
    sessions,
    language: reader.language,
    tags: [...new Set(document.frontmatter.tags ?? fromConfig.tags ?? tagsOf(whole))],
    diagnostics: reader.diagnostics,
    parts: found,
    titles: new Set([heading, ...headings].map((one) => one?.line ?? null)),
  };
}
