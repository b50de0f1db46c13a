/** Where a track stands on one machine, in words. Only a rival, a target or a peak gives a ratio: sessions never do. */
import type { Standing } from '../model/page.ts';
import { beats, standingOf, stands, type Limit, type Rival, type Track, type TrackPoint } from '../model/track.ts';
import { formatQuantity } from '../quantity/format.ts';
import { clip } from '../text/markdown.ts';
import { factorOf, percentOf } from '../text/standing.ts';

type Fact = Standing['facts'][number];

const labelOf = ({ label }: TrackPoint): string => clip(label, 32);

const pointFact = (name: string, point: TrackPoint, value = point.value): Fact => ({
  name,
  value: formatQuantity(value),
  detail: `${value === point.value ? 'in' : 'before'} ${labelOf(point)}`,
  url: point.url,
});

function rivalFact({ name, points, lead }: Rival, current: TrackPoint | null): Fact[] {
  // A ratio from an earlier session would be taken for the current figure's.
  if (!lead || lead.ours.url !== current?.url) {
    const last = points.findLast((point) => stands(point) && point.machine === current?.machine);
    return last ? [pointFact(name, last)] : [];
  }
  const { ratio, theirs } = lead;
  const value = factorOf(ratio) === '1×' ? 'Level' : `${factorOf(ratio)} ${ratio > 1 ? 'ahead' : 'behind'}`;
  return [{ name: `vs ${name}`, value, detail: `(${formatQuantity(theirs.value)})`, url: theirs.url }];
}

function limitFact(name: string, limit: Limit | null): Fact[] {
  if (!limit) return [];
  const { written, share } = limit;
  if (share === null) return [{ name, value: formatQuantity(written), detail: '', url: null }];
  const [value, detail] =
    name === 'Target'
      ? [formatQuantity(written), share >= 1 ? 'met' : `${factorOf(share)} to go`]
      : [percentOf(share), `of ${formatQuantity(written)}`];
  return [{ name, value, detail, url: null, share: Math.min(1, share) }];
}

export function standingView(track: Track, points: TrackPoint[]): Standing {
  const { current, best } = standingOf(points, track.better);
  const machine = points[0]?.machine ?? null;
  const first = points.find((point) => !point.retracted && (point.before ?? stands(point)));
  const start = first && (first.before ?? (first === current ? null : first.value));
  const references = [
    ...track.rivals.flatMap((rival) => rivalFact(rival, current)),
    ...limitFact('Target', track.target),
    ...limitFact('Peak', track.peak),
  ];
  // Where the work has only lost ground, its best point is no record.
  const record = best && start && track.better && beats(start.value, best.value.value, track.better) ? null : best;
  const isBest = record !== null && record.value.value === current?.value.value;
  const [last, later] = [points.at(-1), track.later];
  return {
    machine,
    current: current && {
      name: `${later ? 'Last on this track' : isBest && points.length > 1 ? 'Current and best' : 'Current'} · ${labelOf(current)}`,
      value: formatQuantity(current.value),
      label: current.label,
      idea: clip(current.title, 110),
      url: current.url,
    },
    facts: [
      ...(later ? [{ ...pointFact('Later', later), detail: `in ${labelOf(later)}, from another baseline` }] : []),
      ...(record && !isBest ? [pointFact('Best', record)] : []),
      ...(first && start ? [pointFact('From', first, start)] : []),
      ...(machine === track.machine ? references : []),
      ...(last?.discarded ? [{ ...pointFact('Last tried', last), detail: `in ${labelOf(last)}, not kept` }] : []),
    ],
  };
}
