import type { Block, HeadingBlock, ProseBlock } from '../../model/document.ts';
import type { Decision } from '../../model/note.ts';
import { plainCell } from '../../model/pointer.ts';
import type { DecisionHeading } from './headings.ts';
import { stanceOf } from './stance.ts';

/** A verdict this short, such as `keep.`, has its reason in the next paragraph. */
const TERSE = 24;

export const isProse = (block: Block): block is ProseBlock =>
  block.kind === 'paragraph' || block.kind === 'item' || block.kind === 'quote';

/** The items that a paragraph such as `We will:` leads into. */
function listAfter(lead: ProseBlock, rest: ProseBlock[]): ProseBlock[] {
  if (lead.kind !== 'item' && !/[:：]$/.test(lead.text)) return [];
  const end = rest.findIndex(({ kind }) => kind !== 'item');
  return end < 0 ? rest : rest.slice(0, end);
}

const joined = (blocks: ProseBlock[]): string | null => blocks.map(({ text }) => plainCell(text)).join('\n') || null;

/** What the blocks directly under a heading decide. An empty subject stands for the session itself. */
export function sectionDecisions(heading: HeadingBlock, reading: DecisionHeading, blocks: Block[]): Decision[] {
  const prose = blocks.filter(isProse);
  const [lead, ...rest] = prose;
  const entry = (line: number, verdict: string, reason: string | null): Decision => ({
    line,
    anchor: heading.anchor,
    subject: '',
    verdict,
    reason,
    stance: stanceOf(verdict),
  });

  if (reading.statement) return [entry(heading.line, reading.statement, lead ? joined([lead]) : null)];
  if (!lead) return [];
  const items = prose.filter(({ kind }) => kind === 'item');
  if (reading.plural && items.length > 0) return items.map(({ line, text }) => entry(line, plainCell(text), null));

  const verdict = plainCell(lead.text);
  const list = listAfter(lead, rest);
  return [entry(lead.line, verdict, joined(list.length === 0 && verdict.length <= TERSE ? rest.slice(0, 1) : list))];
}
