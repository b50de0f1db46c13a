/** A figure that the note also writes with a unit gives that unit to its column: `0.1440` and "landed on 0.1440 ms". */
import type { Document } from '../../model/document.ts';
import { scanQuantities } from '../../model/quantity/parse.ts';
import type { DecimalMark, Quantity } from '../../model/quantity/quantity.ts';
import type { Measurement } from '../../model/table.ts';
import { senseOfUnit } from './vocabulary/metrics.ts';

/** Fewer digits match by chance. */
const CONVINCING_DIGITS = 4;

function significantDigits({ value, resolution }: Quantity): number {
  const digits = String(Math.round(Math.abs(value) / resolution));
  // Round numbers and powers of two are sizes and settings, and recur for that reason.
  if (resolution >= 1) return Number.isInteger(Math.log2(value)) ? 0 : digits.replace(/0+$/, '').length;
  return digits.length;
}

const keyOf = ({ value, resolution }: Quantity): string => `${value} ${resolution}`;

export class Echoes {
  #units: Map<string, string | null> | undefined;
  readonly #learnt: Measurement[][] = [];
  readonly #document: Document;
  readonly #decimal: DecimalMark;

  constructor(document: Document, decimal: DecimalMark) {
    this.#document = document;
    this.#decimal = decimal;
  }

  /** Adds a table that has been read, for the tables after it. */
  learn(measurements: Measurement[]): void {
    this.#learnt.push(measurements);
  }

  /** The unit of one long figure, or of two shorter ones, when no other figure of the series has another. */
  unitOf({ entries }: { entries: { measurement: Quantity }[] }): string | null {
    const units = this.#index();
    const weights = new Map<string, number>();
    const seen = new Set<string>();
    for (const { measurement } of entries) {
      const unit = units.get(keyOf(measurement));
      if (!unit || seen.has(keyOf(measurement))) continue;
      seen.add(keyOf(measurement));
      weights.set(unit, (weights.get(unit) ?? 0) + (significantDigits(measurement) >= CONVINCING_DIGITS ? 2 : 1));
    }
    const [only] = weights;
    return only && weights.size === 1 && only[1] >= 2 ? only[0] : null;
  }

  /** Most notes never ask, so the text is scanned only when one does. */
  #index(): Map<string, string | null> {
    const first = this.#units === undefined;
    const units = (this.#units ??= new Map());
    const add = (quantity: Quantity): void => {
      if (!senseOfUnit(quantity.unit) || significantDigits(quantity) < CONVINCING_DIGITS - 1) return;
      const known = units.get(keyOf(quantity));
      units.set(keyOf(quantity), known === undefined || known === quantity.unit ? quantity.unit : null);
    };
    for (const block of first ? this.#document.blocks : []) {
      const texts = block.kind === 'table' ? block.rows.flatMap(({ cells }) => cells) : [block];
      for (const { text } of texts) for (const { quantity } of scanQuantities(text, this.#decimal)) add(quantity);
    }
    for (const measurements of this.#learnt.splice(0)) measurements.forEach(add);
    return units;
  }
}
