/** The figures that a session holds, and how one is made void. */
import { sessionAt, type Result } from '../../model/note.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import { parseQuantity, scanQuantities } from '../../quantity/parse.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import type { Sitting } from '../sessions/sitting.ts';
import { digitsOf } from './named.ts';

/** So many digits seldom recur by chance within a session. */
export const DISTINCTIVE_DIGITS = 4;

export const isEqual = (a: Quantity, b: Quantity): boolean =>
  a.value === b.value && (a.unit === null || b.unit === null || a.unit === b.unit);

/** Equal, or rounded from it. */
export const isQuoteOf = (quote: Quantity, figure: Quantity): boolean =>
  isEqual(quote, figure) ||
  (quote.resolution > figure.resolution &&
    digitsOf(quote) >= DISTINCTIVE_DIGITS &&
    Math.abs(quote.value - figure.value) <= quote.resolution / 2 &&
    isEqual(quote, { ...figure, value: quote.value }));

const isWithin = ({ note, session }: Sitting, line: number): boolean =>
  note.sessions[sessionAt(note, line)] === session;

export const cellsOf = (sitting: Sitting): Quantity[] =>
  sitting.note.tables.flatMap((table) => (isWithin(sitting, table.line) ? table.observations : []));

const textsOf = (sitting: Sitting): string[] =>
  sitting.note.document.blocks
    .filter(({ line }) => isWithin(sitting, line))
    .flatMap((block) =>
      block.kind === 'table' ? block.rows.flatMap(({ cells }) => cells.map(({ text }) => text)) : block.text,
    );

/** Those of its tables, results and text. */
export function figuresOf(sitting: Sitting): Quantity[] {
  const { decimal, results } = sitting.note;
  return [
    ...cellsOf(sitting),
    ...results.flatMap(({ line, value, track }) => (track !== null && isWithin(sitting, line) ? value : [])),
    ...textsOf(sitting).flatMap((text) => scanQuantities(text, decimal).map(({ quantity }) => quantity)),
  ];
}

/** A data file's figures count as standing at the line of their table. */
export function makeVoid(note: PublishedNote, isIt: (figure: Quantity, line: number) => boolean): void {
  note.tables = note.tables.map((table) => {
    const found = table.observations.map((one) => isIt(one, one.source.kind === 'data' ? table.line : one.source.line));
    if (!found.includes(true)) return table;
    return {
      ...table,
      observations: table.observations.map((one, at) =>
        found[at] ? { ...one, status: 'void', void: 'retracted' } : one,
      ),
    };
  });
  note.prose = {
    ...note.prose,
    observations: note.prose.observations.map((one) => (isIt(one, one.source.line) ? { ...one, status: 'void' } : one)),
  };
  const marked = (result: Result): Result => {
    if (isIt(result.value, result.line)) return { ...result, retracted: true };
    return result.before && isIt(result.before, result.line) ? { ...result, beforeRetracted: true } : result;
  };
  note.results = note.results.map(marked);
  note.decisions = note.decisions.map((one) => (one.result ? { ...one, result: marked(one.result) } : one));
}

/** Makes a figure void within one session. Gives whether the session has it. */
export function retract(sitting: Sitting, written: string): boolean {
  const wanted = parseQuantity(written, sitting.note.decimal);
  const isIt = (figure: Quantity): boolean => figure.text === written || (wanted !== null && isEqual(figure, wanted));
  makeVoid(sitting.note, (figure, line) => isWithin(sitting, line) && isIt(figure));
  return wanted ? figuresOf(sitting).some(isIt) : textsOf(sitting).some((text) => text.includes(written));
}
