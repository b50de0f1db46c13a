import type { Block, Document, HeadingBlock, ProseBlock } from '../../model/document.ts';
import type { Fact, FactSource } from '../../model/note.ts';
import { withoutExtension } from '../../model/url.ts';
import { fieldsOf, frontmatterFields, type Field } from './fields.ts';
import { kindOfName, type Kind } from './vocabulary.ts';

/** The text that one session's facts are read from: a whole note, or a stretch of one. */
export interface Part {
  /** The folders and then the file's name, less its extension. Empty where the path says nothing of this part. */
  path: string[];
  title: { text: string; line: number | null } | null;
  /** All that follows the title. */
  blocks: Block[];
  /** The blocks above the first section; where there are none, the start of that section. */
  opening: Block[];
  /** Foreign frontmatter first, and then in reading order. */
  fields: Field[];
  /** The blocks under each heading of a known kind, down to the next heading. */
  sections: { kind: Kind; blocks: Block[] }[];
}

/** One way of finding a fact. Each fact has a list of them, most trusted first. */
export type Rule<Value> = (part: Part) => Fact<Value> | null;

const OPENING_BLOCKS = 12;

export const isProse = (block: Block): block is ProseBlock =>
  block.kind === 'paragraph' || block.kind === 'item' || block.kind === 'quote';

export const fact = <Value>(
  value: Value,
  source: FactSource,
  line: number | null = null,
): Fact<NonNullable<Value>> | null => (value === null || value === undefined ? null : { value, source, line });

export function firstOf<Item, Found>(items: Iterable<Item>, read: (item: Item) => Found | null): Found | null {
  for (const item of items) {
    const found = read(item);
    if (found !== null) return found;
  }
  return null;
}

export const applyRules = <Value>(rules: Rule<Value>[], part: Part): Fact<Value> | null =>
  firstOf(rules, (rule) => rule(part));

export const fieldsNamed = (part: Part, ...kinds: Kind[]): Field[] =>
  part.fields.filter((field) => field.kind !== null && kinds.includes(field.kind));

/** Whether a field speaks for the whole part, and not for one of its sections. */
export const isAtTop = (part: Part, field: Field): boolean =>
  field.source === 'frontmatter' || field.blockLine <= (part.opening.at(-1)?.line ?? 0);

export const lineAt = (block: { text: string; line: number }, offset: number): number =>
  block.line + block.text.slice(0, offset).split('\n').length - 1;

/** The words that lead up to an offset, on one line. */
export const wordsBefore = (text: string, offset: number): string =>
  text.slice(Math.max(0, offset - 80), offset).replaceAll('\n', ' ');

export const sectionsNamed = (part: Part, ...kinds: Kind[]): Block[][] =>
  part.sections.filter(({ kind }) => kinds.includes(kind)).map(({ blocks }) => blocks);

function sectionsOf(blocks: Block[]): Part['sections'] {
  const sections: Part['sections'] = [];
  let open: Block[] | null = null;
  for (const block of blocks) {
    if (block.kind !== 'heading') open?.push(block);
    else {
      const kind = kindOfHeading(block);
      open = kind ? [] : null;
      if (kind && open) sections.push({ kind, blocks: open });
    }
  }
  return sections;
}

/** `2. Environment (local)` is an environment section. */
export const kindOfHeading = ({ text }: HeadingBlock): Kind | null =>
  kindOfName(
    text
      .slice(0, 80)
      .replace(/^[\d.)\s]+/, '')
      .split(/[(（:：—–]|(?<=决定|结论)[与和及]|(?<=decision|verdict|conclusion) and /i, 1)[0] ?? '',
  );

function openingOf(blocks: Block[]): Block[] {
  const start = blocks.slice(0, OPENING_BLOCKS);
  const end = start.findIndex((block) => block.kind === 'heading');
  if (end !== 0) return end < 0 ? start : start.slice(0, end);
  const next = start.findIndex((block, index) => index > 0 && block.kind === 'heading');
  return start.slice(1, next < 0 ? undefined : next);
}

export const partOf = (title: Part['title'], blocks: Block[]): Part => ({
  path: [],
  title,
  blocks,
  opening: openingOf(blocks),
  fields: blocks.flatMap(fieldsOf),
  sections: sectionsOf(blocks),
});

/** A part that the file's path and frontmatter also describe. */
export const withFile = (part: Part, document: Document): Part => ({
  ...part,
  path: withoutExtension(document.path).split('/'),
  fields: [...frontmatterFields(document), ...part.fields],
});
