/** The figures of a note's sentences, as a dataset like a table's. */
import type { Comparison, Dataset, Doubt, Measure } from '../../model/dataset.ts';
import { tablesOf, type Block, type Document } from '../../model/document.ts';
import type { Table } from '../../model/table.ts';
import type { DecimalMark, Quantity } from '../../quantity/quantity.ts';
import { convert, dimensionOf } from '../../quantity/units.ts';
import { quote } from '../../text/sentence.ts';
import { noiseOfBlocks } from '../tables/noise.ts';
import { claimsIn, writtenIn, type Claim } from './claims.ts';
import { passagesOf, type Passage } from './passages.ts';
import { AFTER, BEFORE, CAVEAT, NO_NOISE, NOISE, type Zone } from './words.ts';

/** A number in the text, whether or not it is a result. Saying a figure again is how an author stresses it. */
export interface Mention {
  quantity: Quantity;
  line: number;
  passage: Passage;
  bold: boolean;
}

/** A claim, with where it stands and its index in the dataset. */
export interface Statement extends Claim, Mention {
  observation: number;
}

export interface Prose {
  dataset: Dataset;
  statements: Statement[];
  mentions: Mention[];
}

/** A note with more passages than this is a dump, whose rest is not read. */
const MOST_PASSAGES = 20_000;

/** `Before: 41 ms` finds its `After: 30 ms` within so many figures and lines. */
const REACH = { figures: 6, lines: 12 };

function joinSides(statements: Statement[]): Statement[] {
  const isSide = (one: Statement, words: RegExp, other: RegExp): boolean =>
    one.role === 'value' &&
    !one.base &&
    one.name.split(' ').length <= 4 &&
    words.test(one.name) &&
    !other.test(one.name);
  const bases = new Set<Statement>();
  statements.forEach((after, index) => {
    if (!isSide(after, AFTER, BEFORE)) return;
    const before = statements
      .slice(Math.max(0, index - REACH.figures), index)
      .find(
        (one) =>
          !bases.has(one) &&
          isSide(one, BEFORE, AFTER) &&
          after.line - one.line <= REACH.lines &&
          dimensionOf(one.quantity.unit) === dimensionOf(after.quantity.unit),
      );
    if (!before) return;
    bases.add(before);
    Object.assign(after, { base: before.quantity, kind: 'change', name: after.name.replace(AFTER, '').trim() });
  });
  return statements.filter((one) => !bases.has(one));
}

function changeOf({ quantity, base, role }: Claim): number | null {
  if (!base) return role === 'ratio' ? quantity.value - 1 : quantity.value / 100;
  const from = convert(base.value, base.unit, quantity.unit);
  return from ? (quantity.value - from) / Math.abs(from) : null;
}

/** A long sentence has many figures, so a warning counts only this near. */
const NEAR = 70;

function doubtsOf({ status, passage, span }: Statement): Doubt[] {
  const near = passage.text.slice(Math.max(0, span[0] - NEAR), span[1] + NEAR);
  const doubts: [Doubt, boolean][] = [
    ['estimate', status !== 'measured'],
    ['noise', NOISE.test(near) && !NO_NOISE.test(near)],
    ['caveat', CAVEAT.test(near)],
  ];
  return doubts.flatMap(([doubt, holds]) => (holds ? [doubt] : []));
}

function datasetOf(statements: Statement[], noise: number | null): Dataset {
  const dataset: Dataset = {
    measures: [],
    factors: [],
    observations: [],
    comparisons: [],
    noise: noise === null ? null : { value: noise, source: 'text' },
  };
  const known = <Value>(value: Value | null) => (value === null ? null : { value, rule: 'sentence' });
  for (const statement of statements) {
    const { name, metric, role, better, quantity, base, stated, kind, status, passage, line, span } = statement;
    const source = { kind: 'sentence' as const, line, text: quote(passage.text, [0, passage.text.length], span[0]) };
    const measure = (own: Partial<Measure>): number =>
      dataset.measures.push({
        name,
        metric,
        role,
        unit: known(quantity.unit),
        better: known(better),
        restates: null,
        stress: 0,
        ...own,
      }) - 1;
    const observe = (figure: Quantity, of: number): number =>
      dataset.observations.push({ measure: of, levels: [], source, status, ...figure }) - 1;

    const own = measure({});
    const from = base && observe(base, own);
    statement.observation = observe(quantity, own);
    if (!kind) continue;
    const comparison: Comparison = {
      base: from,
      subject: statement.observation,
      kind,
      rule: 'sentence',
      change: changeOf(statement),
      doubts: doubtsOf(statement),
      verdict: null,
    };
    if (stated) {
      const derived =
        stated.unit === 'x'
          ? ({ metric: 'ratio', role: 'ratio' } as const)
          : ({ metric: 'percentage', role: 'delta' } as const);
      comparison.stated = observe(
        stated,
        measure({ ...derived, unit: known(stated.unit), better: null, restates: own }),
      );
    }
    dataset.comparisons.push(comparison);
  }
  return dataset;
}

export function readProse(document: Document, zones: Map<Block, Zone>, tables: Table[], decimal: DecimalMark): Prose {
  const blocks = tablesOf(document);
  const read = new Set(
    tables.flatMap(({ observations }, index) => {
      const { source, rows = [] } = blocks[index] ?? {};
      if (source?.kind === 'data') return [];
      return observations.map(
        ({ row, column }) => `${rows[row]?.lines?.[column] ?? rows[row]?.line}:${source ? '' : column}`,
      );
    }),
  );
  const passages = passagesOf(zones, (line, column) => read.has(`${line}:${column ?? ''}`)).slice(0, MOST_PASSAGES);
  const mentions: Mention[] = [];
  const found = passages.flatMap((passage) => {
    const written = writtenIn(passage, decimal);
    const place = ([start, end]: [number, number]): Omit<Mention, 'quantity'> => ({
      passage,
      line: passage.line + (passage.kind === 'table' ? 0 : passage.text.slice(0, start).split('\n').length - 1),
      bold: passage.bold?.some(([from, to]) => from < end && start < to) ?? false,
    });
    const claims = claimsIn(passage, written);
    // A target that happens to equal a figure does not stress it.
    const targets = new Set(claims.flatMap(({ status, span }) => (status === 'reference' ? [span] : [])));
    for (const { quantity, span } of written) if (!targets.has(span)) mentions.push({ quantity, ...place(span) });
    return claims.map((claim): Statement => ({ observation: -1, ...claim, ...place(claim.span) }));
  });
  const statements = joinSides(found);
  const noise = statements.some(({ kind }) => kind) ? noiseOfBlocks(document.blocks) : null;
  return { dataset: datasetOf(statements, noise), statements, mentions };
}
