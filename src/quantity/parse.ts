import type { Span } from '../model/document.ts';
import { matchAt } from './number.ts';
import type { DecimalMark, Quantity } from './quantity.ts';
import { readQuantity } from './read.ts';

/** A text that is one quantity and nothing else: `10,371,582 cycles`, `~75 s`, `3.2 ± 0.1`. */
export function parseQuantity(text: string, decimal: DecimalMark): Quantity | null {
  const trimmed = text.trim();
  const reading = readQuantity(trimmed, 0, decimal);
  if (!reading) return null;
  const rest = trimmed.slice(reading.end);
  if (rest === '') return reading.quantity;
  // With nothing else in the text, a last word can only be what was counted: `412 spills`.
  const counted = reading.quantity.unit === null && /^ \p{L}[\p{L}/-]{1,30}$/u.test(rest);
  return counted ? { ...reading.quantity, unit: rest.slice(1) } : null;
}

/** Where a quantity may start: not inside a name, a path, a version, a shape or a reference. */
const START = /(?<![A-Za-zÀ-ÿ\d_#§^]|[\w)][-.:/]|\d,)(?:[~≈∼<>≤≥]=? ?)?[-+−×]?\.?\d/g;
/** What makes a bare number part of a date, a time of day, a fraction or a name. */
const JOINED = /[-/:]\w| ?× ?\d/y;
const TOKEN = /[\w.,:/×-]{0,200}/y;

/** The quantities of running text, in order. Dates, versions, shapes, hashes and names with digits are passed over. */
export function scanQuantities(text: string, decimal: DecimalMark): { quantity: Quantity; span: Span }[] {
  const found: { quantity: Quantity; span: Span }[] = [];
  let from = 0;
  for (let start = matchAt(START, text, 0); start; start = matchAt(START, text, from)) {
    const reading = readQuantity(text, start.index, decimal);
    if (reading && !(reading.quantity.unit === null && matchAt(JOINED, text, reading.end))) {
      found.push({ quantity: reading.quantity, span: [start.index, reading.end] });
      from = reading.end;
    } else {
      from = start.index + start[0].length;
      from += matchAt(TOKEN, text, from)?.[0].length ?? 0;
    }
  }
  return found;
}
