/** Whether a note claims that something got faster. That backs up a `keep` or a `wins/` folder, and decides nothing alone. */
import type { Block } from '../../model/document.ts';
import { pairsOf } from '../../model/pairs.ts';
import { convert } from '../../quantity/units.ts';
import type { Table } from '../../model/table.ts';
import { sectionsNamed, type Part } from './part.ts';

const GAIN_WORD = String.raw`(?:\b(?:faster|speed-?up|improve[sd]|improvement|gains?|fewer cycles|plus rapide|schneller)\b|提升|提高|加速|更快|快了|高速化)`;
const FIGURE = String.raw`\d\s?(?:%|[×x](?![\w])|倍)`;
const GAIN = new RegExp(String.raw`${GAIN_WORD}[^;。]{0,60}${FIGURE}|${FIGURE}[^;。]{0,30}${GAIN_WORD}`, 'i');
const GAIN_COLUMN = /speed-?up|gain|improvement|加速|提升/i;

/** A word for a gain, or a percentage with a plus beside a throughput. */
const TITLE_GAIN =
  /\b(?:faster|speed-?up|improve[sd]?|improvement|cuts?|halve[sd])\b|\/s\b[^,;]{0,6}\+\d[\d.]{0,8}\s?%|\+\d[\d.]{0,8}\s?% (?:throughput|\w{1,9}\/s\b)/i;

export const LOSS = /\b(?<!no )(?:regress(?:ion|es|ed)|slower|trade-off)\b|变慢/i;

const EXPECTED = /\b(?:should|would|expect(?:ed|s)?|if|target|no|not)\b|预期|如果|没有/i;

/** The blocks outside the sections on goals and hypotheses, which speak of gains that may never come. */
function findings(part: Part): Block[] {
  const plans = new Set(sectionsNamed(part, 'section').flat());
  return part.blocks.filter((block) => !plans.has(block));
}

export const titleClaimsGain = ({ title }: Part): boolean => TITLE_GAIN.test(title?.text ?? '');

function statesGain(block: Block): boolean {
  if (block.kind === 'table') return block.header.some(({ text }) => GAIN_COLUMN.test(text));
  return (
    block.kind !== 'heading' &&
    block.text.split(/\.\s|。/).some((sentence) => GAIN.test(sentence) && !EXPECTED.test(sentence))
  );
}

export const claimsGain = (part: Part): boolean => titleClaimsGain(part) || findings(part).some(statesGain);

/** A smaller change is as likely noise. */
const LEAST_CHANGE = 0.03;

/** Whether the tables' befores and afters mostly got better. Null where none of them moved. */
export function measuresGain(tables: Table[]): boolean | null {
  const changes = tables.flatMap((table) =>
    pairsOf(table).flatMap(({ before, after }) => {
      const change = after.value / (convert(before.value, before.unit, after.unit) ?? Number.NaN) - 1;
      const hasMoved = Number.isFinite(change) && Math.abs(change) > (table.noise?.value ?? LEAST_CHANGE);
      return after.better && hasMoved ? [change > 0 === (after.better === 'higher')] : [];
    }),
  );
  return changes.length === 0 ? null : changes.filter(Boolean).length >= 0.8 * changes.length;
}
