/** What a hint, or the reader of a tool's output, says of a column or a row. It stands over all that is inferred. */
import type { DeclaredColumn, TableBlock } from '../../model/document.ts';
import type { ColumnHint, Hint } from '../../model/schema/hint.ts';
import { readPhrase } from './phrase.ts';
import { fold } from './vocabulary/words.ts';

export interface Declared extends Omit<DeclaredColumn, 'role'>, Pick<ColumnHint, 'role' | 'status'> {
  byHint?: true;
  /** Named by the hint's `draw`. */
  drawn?: true;
}

/** A header may be named with or without its unit. */
export const isNamed = (text: string, name: string): boolean =>
  fold(text) === fold(name) || fold(readPhrase(text).name) === fold(name);

function declaredOf(texts: string[], hints: Record<string, ColumnHint> = {}, draw: string[] = []): Declared {
  const matches = (name: string): boolean => texts.some((text) => isNamed(text, name));
  const hint = Object.entries(hints).find(([name]) => matches(name))?.[1];
  const { better, ...others } = hint ?? {};
  return {
    ...others,
    ...(hint && { byHint: true }),
    ...(better && { better: better === 'neither' ? null : better }),
    ...(draw.some(matches) && { drawn: true }),
  };
}

export const declaredColumns = ({ header, declared }: TableBlock, { columns, draw }: Hint): Declared[] =>
  header.map(({ text }, column) => ({ ...declared?.[column], ...declaredOf([text], columns, draw) }));

export const declaredRows = (block: TableBlock, { rows, draw }: Hint): Declared[] =>
  rows || draw
    ? block.rows.map(({ cells }) =>
        declaredOf(
          cells.map(({ text }) => text),
          rows,
          draw,
        ),
      )
    : [];
