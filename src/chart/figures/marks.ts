/** How one reading is printed and coloured. */
import { type Change, formatRelative, judgeChange } from '../../model/change.ts';
import type { Tone } from '../../model/palette.ts';
import { formatQuantity } from '../../quantity/format.ts';
import type { Row, Table } from '../../model/table.ts';
import { originOf, type Panel, type Reading, valueOf, whiskerOf } from '../panels/panel.ts';
import type { Mark, Remark } from '../plan.ts';
import { standardOf } from './verdicts.ts';

const VERDICTS: Record<Change['verdict'], { word: string; tone: Tone | null }> = {
  better: { word: 'better', tone: 'better' },
  worse: { word: 'worse', tone: 'worse' },
  noise: { word: 'within noise', tone: null },
  same: { word: '', tone: null },
  unknown: { word: '', tone: null },
};

/** In capitals, the word is a verdict wherever in the row it stands. */
const isStamped = ({ cells }: Row): boolean => cells.slice(1).some((text) => /\bVOID\b/.test(text));

export const voidOf = ({ measurement, row }: Reading): string | null =>
  measurement.void ?? (isStamped(row) ? 'invalid' : null);

/** Against its before or, for a ratio or a delta, against no change. A void value is compared with nothing. */
export function changeOf(reading: Reading, panel: Panel): Change | null {
  const { before, measurement } = reading;
  if (voidOf(reading) || reading.reference || (before && voidOf(before))) return null;
  const standard = standardOf(reading, panel);
  if (before) return judgeChange(before.measurement, measurement, standard);

  const origin = originOf(panel);
  if (origin === undefined) return null;
  const { unit } = measurement;
  const level = { value: origin, unit, text: '', resolution: 0 };
  if (origin !== 0 || unit !== '%') return judgeChange(level, measurement, standard);
  const [low, high] = whiskerOf(reading) ?? [measurement.value, measurement.value];
  // The least change that counts depends on what changed, and not on the percentage that says so.
  const of = /\bcycles\b/i.test(`${reading.seriesLabel} ${reading.row.label}`) ? 'cycles' : null;
  return judgeChange(
    { ...level, unit: of, value: 100 },
    { ...measurement, unit: of, value: 100 + measurement.value, range: [100 + low, 100 + high] },
    standard,
  );
}

export const toneOf = (change: Change | null): Tone | null => (change ? VERDICTS[change.verdict].tone : null);

/** The author's own percentage, where it is this change: it was worked out before the values were rounded. */
function statedChange({ measurement, before }: Reading, relative: number, { observations }: Table): string | null {
  if (!before) return null;
  const rounding = measurement.resolution / Math.abs(before.measurement.value);
  const stated = observations.find(
    ({ row, role, unit, value, resolution }) =>
      row === measurement.row &&
      role === 'delta' &&
      unit === '%' &&
      value * relative > 0 &&
      Math.abs(value / 100 - relative) <= Math.min(rounding, 0.005) + resolution / 200,
  );
  return stated && /^[+−-]/.test(stated.text) ? `${stated.text.replace('-', '−')}%` : null;
}

/** Percentages differ by points. A value that grew several times over reads better as a factor. */
export function changeText(reading: Reading, relative: number | null, { unit, table }: Panel): string {
  const { before } = reading;
  if (!before || relative === null) return '';
  if (relative === 0) return 'no change';
  if (unit === '%') {
    const points = valueOf(reading) - valueOf(before);
    return `${points < 0 ? '−' : '+'}${Math.abs(points).toFixed(Math.abs(points) < 0.095 ? 2 : 1)} pt`;
  }
  const stated = statedChange(reading, relative, table);
  if (stated) return stated;
  return relative >= 2 && valueOf(before) > 0 ? `${significant(relative + 1, 3)}×` : formatRelative(relative);
}

/** Overlapping ranges withhold a verdict, but the author may still hold the change to be real. */
function wordOf({ verdict, relative }: Change, reading: Reading, panel: Panel): string {
  const isBeyond = Math.abs(relative ?? 0) > (standardOf(reading, panel).noise ?? 0);
  return verdict === 'noise' && isBeyond && reading.before ? 'ranges overlap' : VERDICTS[verdict].word;
}

function remarkOf(reading: Reading, change: Change | null, panel: Panel): Remark | null {
  const reason = voidOf(reading);
  if (reason) return { text: reason, tone: 'caution' };
  const figure = change ? changeText(reading, change.relative, panel) : '';
  const isControl = reading.row.role === 'control';
  // Where a band shows the noise, the words would only repeat it.
  const isBanded = change?.verdict === 'noise' && !reading.before && panel.table.noise !== null;
  const word = isControl ? 'control' : change && !isBanded ? wordOf(change, reading, panel) : '';
  const text = [figure || reading.aside, word].filter(Boolean).join(' · ');
  return text ? { text, tone: toneOf(change) ?? 'muted' } : null;
}

const NUMBERS = [3, 4].map((digits) => new Intl.NumberFormat('en', { maximumSignificantDigits: digits }));

const significant = (value: number, digits: 3 | 4): string =>
  NUMBERS[digits - 3]?.format(value).replace('-', '−') ?? '';

/** As the author wrote it. The unit is left to the axis, unless the panel's values differ in theirs. */
export function printed(reading: Reading, panel: Panel): string {
  const { measurement } = reading;
  const { unit } = panel;
  if (panel.derivation) return unit === '%' ? `${valueOf(reading).toFixed(1)}%` : significant(valueOf(reading), 4);

  const figure =
    panel.hasMixedUnits || /[hm] ?\d/.test(measurement.text) || unit === '%' || unit === 'x'
      ? formatQuantity(measurement)
      : measurement.text;
  return figure.replace(/^-/, '−') + (measurement.mark ?? '');
}

function tipOf(reading: Reading, remark: Remark | null): string {
  const { measurement, row, seriesLabel } = reading;
  const { range, error, text } = measurement;
  const isWritten = /.[–—~-]/.test(text);
  const spread = range && !isWritten ? ` (${range[0]} to ${range[1]})` : error ? ` ± ${error}` : '';
  const name = [row.label, seriesLabel].filter(Boolean).join(', ');
  return `${name && `${name}: `}${formatQuantity(measurement)}${spread}${remark ? `, ${remark.text}` : ''}`;
}

/** `tone` is what the mark has unless its change earns a verdict. */
export function markOf(reading: Reading, panel: Panel, tone: Tone): Mark {
  const { measurement, row, reference } = reading;
  const change = changeOf(reading, panel);
  const remark = remarkOf(reading, change, panel);
  const style = voidOf(reading)
    ? 'void'
    : reference
      ? 'reference'
      : row.role === 'control' || measurement.bound
        ? 'hollow'
        : 'solid';
  return {
    value: valueOf(reading),
    whisker: whiskerOf(reading),
    text: printed(reading, panel),
    remark,
    tone: style === 'void' || style === 'reference' ? 'muted' : (toneOf(change) ?? tone),
    style,
    tip: tipOf(reading, remark),
    cell: `${measurement.row}:${measurement.column}`,
  };
}
