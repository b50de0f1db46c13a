import type { Root } from 'mdast';
import { eachNode, lineOf } from '../../model/tree.ts';
import type { Repair } from './draft.ts';

/** The signs of figures, as they come out when a terminal's UTF-8 was read as Windows-1252 and then pasted. */
const SIGNS = new Map(
  Object.entries({
    'Â±': '±',
    Âµ: 'µ',
    'Î¼': 'μ',
    'Â²': '²',
    'Â³': '³',
    'Â·': '·',
    'Â\u00a0': '\u00a0',
    'Ã—': '×',
    'âˆ’': '−',
    'â€“': '–',
    'â€”': '—',
    'â†’': '→',
    'â‰ˆ': '≈',
    'â‰¤': '≤',
    'â‰¥': '≥',
  }),
);
const GARBLED = new RegExp([...SIGNS.keys()].join('|'), 'g');

/** Code is left as it is. A note gets one report, at the first such sign. */
export const remarkGarbledSigns =
  (repairs: Repair[]) =>
  (tree: Root): void => {
    let isReported = false;
    eachNode(tree, (node) => {
      if (node.type !== 'text') return;
      node.value = node.value.replace(GARBLED, (garbled, at: number, text: string) => {
        if (!isReported)
          repairs.push({ kind: 'garbled-sign', line: lineOf(node) + text.slice(0, at).split('\n').length - 1 });
        isReported = true;
        return SIGNS.get(garbled) ?? garbled;
      });
    });
  };
