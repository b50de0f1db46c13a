/** Finds what a note says was tried or chosen, and with what verdict. */
import type { Document } from '../../model/document.ts';
import { groupBy } from '../../model/group.ts';
import { findDays } from '../facts/date-text.ts';
import { kindOfHeading } from '../facts/part.ts';
import { bareHeading, carriedVerdict, groupStance, readHeading } from './headings.ts';
import { sectionsOf, type Entry, type Section } from './outline.ts';
import { boldDecisions, fieldDecisions, listedDecisions, reasonIn, sectionDecisions, type Topic } from './sections.ts';
import type { OwnWords } from './stance.ts';
import { tableDecisions } from './tables.ts';

/** Headings of the parts of a write-up, which name no idea. */
const PART =
  /^(?:(?:\S+ ){0,2}(?:results?|analysis|findings?|recommendations?|outcome|summary|conclusions?|verdict|status|measurements?|evidence|validation|assessment)|implementation|benchmarks?|next steps?)$/i;

/** `titles` are the lines of the headings that name the note and its sessions. */
function topicOf(section: Section, titles: Set<number | null>, own: OwnWords): Topic {
  const { heading, parent, extent } = section;
  if (!heading || !parent || titles.has(heading.line)) return { subject: '', extent };
  const name = bareHeading(heading.text);
  const isPart =
    readHeading(heading) !== null ||
    PART.test(name.split(/\s?[(:—]/, 1)[0] ?? '') ||
    (kindOfHeading(heading) !== null && !/[:：—]/.test(name));
  if (isPart || (name.length <= 12 && findDays(name).length > 0)) return topicOf(parent, titles, own);
  return { subject: carriedVerdict(heading.text, own)?.subject ?? name, extent };
}

function decisionsIn(
  section: Section,
  titles: Set<number | null>,
  own: OwnWords,
  isSilent: (one: Section) => boolean,
): Entry[] {
  const { heading, blocks, parent, extent } = section;
  const topic = topicOf(section, titles, own);
  const stance = heading && groupStance(heading.text);
  const group = heading && stance ? { stance, verdict: bareHeading(heading.text) } : undefined;
  const rows = blocks.flatMap((block) =>
    block.kind === 'table' && !block.source ? tableDecisions(block, own, group) : [],
  );
  if (stance) return rows.length > 0 ? rows : listedDecisions(section, stance);
  const fields = [...fieldDecisions(section, topic, own), ...boldDecisions(section, topic, own)];
  if (!heading) return [...rows, ...fields];

  const reading = readHeading(heading);
  const inherited = parent?.heading && !titles.has(parent.heading.line) ? groupStance(parent.heading.text) : null;
  const carried =
    carriedVerdict(reading?.statement ?? heading.text, own) ??
    (inherited && { subject: topic.subject, verdict: bareHeading(parent?.heading?.text ?? ''), stance: inherited });
  if (carried && (reading || topic.subject !== '' || titles.has(heading.line))) {
    const subject = titles.has(heading.line) ? '' : carried.subject;
    const reason = subject === '' ? null : reasonIn(section);
    return [...rows, ...fields, { ...carried, subject, line: heading.line, extent, anchor: heading.anchor, reason }];
  }
  // A Decision heading that says nothing itself leaves that to its subheadings.
  if (!reading && parent && isSilent(parent) && !PART.test(bareHeading(heading.text)))
    return rows.length > 0
      ? rows
      : sectionDecisions(
          section,
          { statement: bareHeading(heading.text), plural: false },
          topicOf(parent, titles, own),
          own,
        );
  if (!reading) return [...rows, ...fields];
  return rows.length > 0 ? rows : sectionDecisions(section, reading, topic, own);
}

/** A title, a status line and a Decision section may all give one idea's verdict. The last that takes a side is quoted. */
function merge(same: Entry[]): Entry[] {
  const sided = same.filter(({ stance }) => stance !== null);
  const last = sided.at(-1);
  if (!last || sided.some(({ stance }) => stance !== last.stance)) return same;
  return [{ ...last, reason: last.reason ?? same.find(({ reason }) => reason)?.reason ?? null }];
}

/** In written order. */
export function findDecisions(document: Document, titles: Set<number | null>, own: OwnWords): Entry[] {
  const silent = new Set<Section>();
  const entries = sectionsOf(document).flatMap((section) => {
    const found = decisionsIn(section, titles, own, (one) => silent.has(one));
    const { heading } = section;
    if (found.length === 0 && heading && heading.depth > 1 && readHeading(heading)) silent.add(section);
    return found;
  });
  const inOrder = (list: Entry[]): Entry[] => list.toSorted((a, b) => a.line - b.line);
  return inOrder(
    [...groupBy(inOrder(entries), ({ extent, subject }) => `${extent[0]} ${subject}`).values()].flatMap(merge),
  );
}
