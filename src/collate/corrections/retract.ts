import type { Block } from '../../model/document.ts';
import type { Result } from '../../model/note.ts';
import { parseQuantity, scanQuantities } from '../../quantity/parse.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import type { Sitting } from '../sessions/sitting.ts';

const textsOf = (block: Block): string[] =>
  block.kind === 'table' ? block.rows.flatMap(({ cells }) => cells.map(({ text }) => text)) : [block.text];

/** Marks a figure as retracted within one session. Gives whether the session has it, in a table or in prose. */
export function retract({ note, session }: Sitting, written: string): boolean {
  const end = note.sessions[note.sessions.indexOf(session) + 1]?.line ?? Infinity;
  const start = session === note.sessions[0] ? 0 : session.line;
  const isWithin = ({ line }: { line: number }): boolean => start <= line && line < end;

  const wanted = parseQuantity(written, note.decimal);
  const isIt = ({ value, unit, text }: Quantity): boolean =>
    text === written || (value === wanted?.value && (wanted.unit === null || unit === null || unit === wanted.unit));

  note.tables = note.tables.map((table) => {
    if (!isWithin(table) || !table.observations.some(isIt)) return table;
    return {
      ...table,
      observations: table.observations.map((one) => (isIt(one) ? { ...one, status: 'void', void: 'retracted' } : one)),
    };
  });
  note.prose = {
    ...note.prose,
    observations: note.prose.observations.map((one) =>
      isWithin(one.source) && isIt(one) ? { ...one, status: 'void' } : one,
    ),
  };
  const marked = (result: Result): Result => {
    if (!isWithin(result)) return result;
    if (isIt(result.value)) return { ...result, retracted: true };
    return result.before && isIt(result.before) ? { ...result, beforeRetracted: true } : result;
  };
  note.results = note.results.map(marked);
  note.decisions = note.decisions.map((one) => (one.result ? { ...one, result: marked(one.result) } : one));

  const occursIn = (text: string): boolean =>
    wanted ? scanQuantities(text, note.decimal).some(({ quantity }) => isIt(quantity)) : text.includes(written);
  return (
    note.results.some((result) => isWithin(result) && isIt(result.value)) ||
    note.tables.some((table) => isWithin(table) && table.observations.some(isIt)) ||
    note.document.blocks.filter(isWithin).flatMap(textsOf).some(occursIn)
  );
}
