/** The decisions that the paragraphs and bullets of one section give. */
import type { Block, ProseBlock } from '../../model/document.ts';
import type { Stance } from '../../model/note.ts';
import { plainCell } from '../../model/pointer.ts';
import { firstSentence } from '../../text/sentence.ts';
import { fieldsOf, type Field } from '../facts/fields.ts';
import { isProse } from '../facts/part.ts';
import { bareHeading, unqualified, type DecisionHeading } from './headings.ts';
import { lastLineOf, type Entry, type Section } from './outline.ts';
import { isChoice, stanceOf, stanceOfStatus, type OwnWords } from './stance.ts';
import { DECISION_WORDS, OPTION_WORDS, REASON_WORDS, STATUS_WORDS, VERDICT_WORDS } from './vocabulary.ts';

/** The idea that a section is about, and all the lines on it. An empty subject stands for the session itself. */
export type Topic = Pick<Entry, 'subject' | 'extent'>;

/** A verdict this short, such as `keep.`, has its reason in the next paragraph. */
const TERSE = 24;

/** A verdict may repeat what its section is: `Status: rejected`. */
const OWN_KEY = new RegExp(`^(?:${[...DECISION_WORDS, ...VERDICT_WORDS, 'status'].join('|')}) ?[:：] ?`, 'i');

/** The items that a paragraph such as `We will:` leads into. */
function listAfter(lead: ProseBlock, rest: ProseBlock[]): ProseBlock[] {
  if (lead.kind !== 'item' && !/[:：]$/.test(lead.text)) return [];
  const end = rest.findIndex(({ kind }) => kind !== 'item');
  return end < 0 ? rest : rest.slice(0, end);
}

const joined = (blocks: ProseBlock[]): string | null => blocks.map(({ text }) => plainCell(text)).join('\n') || null;

const extentOf = (block: Block): Entry['extent'] => [block.line, lastLineOf(block)];

/** What a section headed `Decision` or `Verdict` decides. */
export function sectionDecisions(section: Section, reading: DecisionHeading, topic: Topic, own: OwnWords): Entry[] {
  const prose = section.blocks.filter(isProse);
  const [lead, ...rest] = prose;
  const entry = (line: number, verdict: string, reason: string | null, extent = topic.extent): Entry => ({
    ...topic,
    line,
    extent,
    anchor: section.heading?.anchor ?? null,
    verdict,
    reason,
    // The title has asked whether to do it.
    stance: /^no[.:—]/i.test(verdict) ? 'discarded' : stanceOf(verdict, own, false),
  });

  if (reading.statement)
    return [entry(section.extent[0], reading.statement, lead ? joined([lead]) : null, section.extent)];
  if (!lead || isChoice(lead.text)) return [];
  const items = prose.filter(({ kind }) => kind === 'item');
  // Where several are all in bold, the others are details of those.
  const named = items.filter(({ bold, text }) => bold?.[0]?.[0] === 0 && bold[0][1] >= text.length - 1);
  if (reading.plural && items.length > 0)
    return (named.length > 1 ? named : items).map((item) =>
      entry(item.line, plainCell(item.text), null, extentOf(item)),
    );

  const verdict = plainCell(lead.text).replace(OWN_KEY, '');
  const list = listAfter(lead, rest);
  return [entry(lead.line, verdict, joined(list.length === 0 && verdict.length <= TERSE ? rest.slice(0, 1) : list))];
}

const keyOf = ({ key }: Field): string => unqualified(bareHeading(key)).toLowerCase();

const fieldsIn = (blocks: Block[]): Field[] => blocks.filter(isProse).flatMap(fieldsOf);

function reasonAmong(fields: Field[]): string | null {
  const [best] = fields
    .map((field) => ({ field, rank: [...REASON_WORDS, 'result', 'results'].indexOf(keyOf(field)) }))
    .filter(({ field, rank }) => rank >= 0 && field.value !== '')
    .toSorted((a, b) => a.rank - b.rank);
  return best ? plainCell(best.field.value) : null;
}

/** Why an idea met its verdict: a field that says so, or else the section's first paragraph. */
export function reasonIn({ blocks }: Section): string | null {
  const lead = blocks.find((block): block is ProseBlock => block.kind === 'paragraph' && !/[:：]$/.test(block.text));
  return reasonAmong(fieldsIn(blocks)) ?? (lead ? plainCell(lead.text) : null);
}

/** `Verdict: reverted` and `Status: dropped`. In a log of such entries, each is about the `Change:` above it. */
export function fieldDecisions({ heading, blocks }: Section, topic: Topic, own: OwnWords): Entry[] {
  const fields = fieldsIn(blocks);
  const found = fields.flatMap((field, index) => {
    const isVerdict = [...DECISION_WORDS, ...VERDICT_WORDS].includes(keyOf(field));
    if (!isVerdict && !STATUS_WORDS.includes(keyOf(field))) return [];
    const verdict = plainCell(field.value);
    const stance = isVerdict ? stanceOf(verdict, own) : stanceOfStatus(verdict, own);
    return verdict && !isChoice(verdict) && (isVerdict || stance) ? [{ field, index, verdict, stance }] : [];
  });
  return found.map(({ field, index, verdict, stance }, place) => {
    const above = fields.slice((found[place - 1]?.index ?? -1) + 1, index);
    const idea = found.length > 1 ? above.find((one) => OPTION_WORDS.includes(keyOf(one)) && one.value) : undefined;
    const about: Topic = idea
      ? { subject: firstSentence({ text: idea.value }), extent: [idea.line, field.line] }
      : topic;
    const reason = reasonAmong(found.length > 1 ? above : fields.filter((one) => one !== field));
    return { ...about, line: field.line, anchor: heading?.anchor ?? null, verdict, reason, stance };
  });
}

/** A paragraph that opens with its verdict in bold: `**Rejected.** The check costs more than it saves.` */
export function boldDecisions({ heading, blocks }: Section, topic: Topic, own: OwnWords): Entry[] {
  return blocks.flatMap((block) => {
    const [from, to] = (block.kind === 'paragraph' && block.bold?.[0]) || [];
    if (block.kind !== 'paragraph' || from !== 0 || topic.subject === '') return [];
    const verdict = block.text.slice(0, to);
    const stance = /^\p{L}+(?: \p{L}+)?\.$/u.test(verdict) ? stanceOf(verdict, own, false) : null;
    const reason = plainCell(block.text.slice(to)) || null;
    return stance ? [{ ...topic, line: block.line, anchor: heading?.anchor ?? null, verdict, reason, stance }] : [];
  });
}

/** The bullets under `What didn't work`. Where some open in bold, the others are details of those. */
export function listedDecisions({ heading, blocks }: Section, stance: Stance): Entry[] {
  const prose = blocks.filter(isProse);
  const named = prose.filter(
    ({ bold, text }) => bold?.[0]?.[0] === 0 && !/^(?:why|lesson|result|reason|root cause)/i.test(text),
  );
  const items = named.length > 0 ? named : prose.filter(({ kind }) => kind === 'item');
  return items.map((item) => {
    const end = (named.length > 0 ? item.bold?.[0]?.[1] : undefined) ?? item.text.search(/[:：.]\s|\s[—–]\s|$/);
    return {
      line: item.line,
      extent: extentOf(item),
      anchor: heading?.anchor ?? null,
      subject: bareHeading(item.text.slice(0, end)).replace(/[:：.]$/, ''),
      verdict: bareHeading(heading?.text ?? ''),
      reason: plainCell(item.text.slice(end)).replace(/^[\s:：.—–-]+/, '') || null,
      stance,
    };
  });
}
