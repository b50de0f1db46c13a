/** A note that writes a table's figures again, with a unit, gives the table that unit: `0.1440`, and "landed on 0.144 ms". */
import type { Block, Document } from '../../model/document.ts';
import { scanQuantities } from '../../quantity/parse.ts';
import type { DecimalMark, Quantity } from '../../quantity/quantity.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { CellObservation } from '../../model/table.ts';
import { unanimous } from './entries.ts';
import type { Series } from './series.ts';
import { senseOfUnit } from './vocabulary/metrics.ts';

/** Bounds that keep a note of many large tables linear. */
const MOST_FIGURES = 1500;
const MOST_CELLS = 60;

const MAY_HAVE_UNIT = /\d(?:\s[\p{L}]|[mnuµμsckMG\u3040-\u9fff])/u;

/** Evidence is weighed: one figure that rounds from a cell is enough, or two within 2% of one, or three within 10%. */
const ENOUGH = 6;
const WEIGHTS = { same: 6, close: 3, near: 2 };

/** A round number of bytes is the size of a cache or a buffer, and gigahertz are the machine's. */
const isResult = ({ unit, resolution }: Quantity): boolean =>
  senseOfUnit(unit) !== null && unit !== 'GHz' && !(dimensionOf(unit) === 'memory' && resolution >= 1);

function significantDigits({ value, resolution }: Quantity): number {
  const digits = String(Math.round(Math.abs(value) / resolution));
  // Round numbers and powers of two are sizes and settings, and recur for that reason.
  if (resolution >= 1) return Number.isInteger(Math.log2(value)) ? 0 : digits.replace(/0+$/, '').length;
  return digits.length;
}

/** How much a figure says about a list of cells. Whole numbers are often counts, so only a repeat speaks for them. */
function weigh(figure: Quantity, cells: number[], whole: boolean): number {
  let gap = Infinity;
  for (const cell of cells) gap = Math.min(gap, Math.abs(cell - figure.value));
  if (gap > figure.value * 0.1) return 0;
  const digits = gap <= figure.resolution / 2 ? significantDigits(figure) : 0;
  if (whole) return digits >= 4 ? WEIGHTS.same : digits === 3 ? WEIGHTS.close : 0;
  return digits >= 3 ? WEIGHTS.same : gap <= figure.value * 0.02 ? WEIGHTS.close : WEIGHTS.near;
}

function sample(series: Series[]): number[] {
  const values = series.flatMap(({ entries }) => entries.map(({ figure }) => figure.value));
  const step = Math.ceil(values.length / MOST_CELLS);
  return values.filter((_, index) => index % step === 0);
}

export class Echoes {
  readonly #figures = new Map<string, Quantity>();
  readonly #headers = new Map<string, { unit: string | null; low: number; high: number }>();
  readonly #learnt: CellObservation[][] = [];
  readonly #unread: Block[];
  readonly #decimal: DecimalMark;

  constructor(document: Document, decimal: DecimalMark) {
    this.#unread = [...document.blocks];
    this.#decimal = decimal;
  }

  /** Adds a table that has been read, for the tables after it. */
  learn(measurements: CellObservation[]): void {
    this.#learnt.push(measurements);
  }

  /** The unit of the figures that repeat these, if they all have the same. `loosely` also counts figures that are near. */
  unitOf(series: Series[], loosely: boolean): string | null {
    // Short numbers cannot be recognised again, and scanning the note is the slow part.
    if (!loosely && !series.some(({ entries }) => entries.some(({ figure }) => significantDigits(figure) >= 3)))
      return null;
    this.#catchUp();
    const [cells, whole] = [sample(series), series.some((one) => one.whole)];
    const weights = new Map<string | null, number>();
    for (const figure of this.#figures.values()) {
      // Sizes in memory are of every magnitude, so nearness says nothing of them.
      const weight = weigh(figure, cells, whole || !loosely || dimensionOf(figure.unit) === 'memory');
      if (weight > 0) weights.set(figure.unit, (weights.get(figure.unit) ?? 0) + weight);
    }
    const unit = unanimous(weights.keys());
    return (weights.get(unit) ?? 0) >= ENOUGH ? unit : null;
  }

  /** The unit of the earlier columns with this header, when its numbers are of their size. */
  precedentFor({ phrase, typical }: Series): string | null {
    this.#catchUp();
    const known = this.#headers.get(phrase.name);
    return known && typical >= known.low / 10 && typical <= known.high * 10 ? known.unit : null;
  }

  /** Most notes never ask, so the text is scanned only when one does. */
  #catchUp(): void {
    for (const block of this.#unread.splice(0)) {
      for (const { text } of block.kind === 'table' ? block.rows.flatMap(({ cells }) => cells) : [block]) {
        if (!MAY_HAVE_UNIT.test(text) || this.#figures.size >= MOST_FIGURES) continue;
        for (const { quantity } of scanQuantities(text, this.#decimal)) if (isResult(quantity)) this.#add(quantity);
      }
    }
    for (const figure of this.#learnt.splice(0).flat()) {
      const { name, unit, value, role } = figure;
      if (role !== 'value' || !isResult(figure)) continue;
      this.#add(figure);
      const known = this.#headers.get(name) ?? { unit, low: value, high: value };
      if (name !== '')
        this.#headers.set(name, {
          unit: known.unit === unit ? unit : null,
          low: Math.min(known.low, value),
          high: Math.max(known.high, value),
        });
    }
  }

  #add(quantity: Quantity): void {
    if (this.#figures.size < MOST_FIGURES) this.#figures.set(`${quantity.value} ${quantity.unit}`, quantity);
  }
}
