import type { Result } from '../../model/note.ts';
import type { Correction } from '../../model/notebook.ts';
import { formatQuantity } from '../../quantity/format.ts';
import { figureOfResult, figureVerdict } from '../../text/figure.ts';

/** Plain text, for readers that see no chart. */
export function describeResult(result: Result): string {
  const { name, before, value } = result;
  const figures = before ? `${formatQuantity(before)} → ${formatQuantity(value)}` : formatQuantity(value);
  const verdict = figureVerdict(figureOfResult(result));
  return `${name ? `${name}: ` : ''}${figures}${verdict ? ` (${verdict})` : ''}.`;
}

export function describeCorrection({ kind, by, values, why, quote }: Correction): string {
  if (quote) return `${quote.from.label ?? quote.from.title} says: “${quote.text}”`;
  const notice = `${kind === 'corrected' ? 'Corrected' : 'Superseded'}${by ? ` by ${by.label ?? by.title}` : ''}`;
  const retracted = values.length > 0 ? ` Retracted: ${values.join(', ')}.` : '';
  return `${notice}${why ? `: ${why.replace(/\.$/, '')}` : ''}.${retracted}`;
}

/** A few words for an image's footer. A sentence that was only quoted is pointed to, not asserted. */
export function correctionNotice(corrections: Correction[]): string | null {
  const notices = corrections.map(({ kind, source, by }) => {
    const name = by && (by.label ?? by.title);
    if (source === 'quoted') return `Cited as ${kind}${name ? `: see ${name}` : ''}`;
    return `${kind === 'corrected' ? 'Corrected' : 'Superseded'}${name ? ` by ${name}` : ''}`;
  });
  return notices.length > 0 ? [...new Set(notices)].join('. ') : null;
}
