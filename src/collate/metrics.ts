import { isListed, type MetricIndex } from '../model/figures.ts';
import type { PlacedNote } from '../model/notebook.ts';
import { METRICS, type Metric, type Table } from '../model/table.ts';
import { sectionUrl } from '../model/url.ts';
import type { Borrowing } from './data-files.ts';

/** `other` has no page: its tables have nothing in common. */
const NAMES: Partial<Record<Metric, string>> = {
  cycles: 'Cycles',
  utilization: 'Utilization',
  time: 'Time',
  throughput: 'Throughput',
  bandwidth: 'Bandwidth',
  memory: 'Memory',
  power: 'Power',
  frequency: 'Frequency',
  ratio: 'Ratios',
  percentage: 'Percentages',
  accuracy: 'Accuracy',
  count: 'Counts',
};

/** A speed-up beside its two times is no second result, so derived figures count only where they are all there is. */
function metricsOf(table: Table): Set<Metric> {
  const measured = new Set<Metric>();
  const derived = new Set<Metric>();
  for (const { metric, role } of table.doubt ? [] : table.observations) {
    if (role !== 'spread') (role === 'value' ? measured : derived).add(metric);
  }
  if (table.peak && (measured.has('throughput') || measured.has('bandwidth'))) measured.add('utilization');
  return measured.size > 0 ? measured : derived;
}

/** Takes the notes oldest first. Cycles and utilization lead, and a metric that no session measures is left out. */
export function indexMetrics(notes: PlacedNote[], isBorrowed: Borrowing): MetricIndex[] {
  const found = new Map<Metric, MetricIndex['tables']>(METRICS.map((metric) => [metric, []]));
  for (const note of notes.toReversed()) {
    const { path, tables, prose, kind } = note;
    // A plan or an index repeats what sessions measured.
    if (kind.value === 'document') continue;
    tables.forEach((table, index) => {
      if (isBorrowed(note, index)) return;
      for (const metric of metricsOf(table)) found.get(metric)?.push({ path, table: index });
    });
    const said = prose.observations.flatMap(
      (one) => (isListed(one, prose) && prose.measures[one.measure]?.metric) || [],
    );
    for (const metric of new Set(said)) found.get(metric)?.push({ path, table: null });
  }
  return [...found].flatMap(([metric, tables]) => {
    const name = NAMES[metric];
    return name && tables.length > 0 ? [{ metric, name, url: sectionUrl('metrics', metric), tables }] : [];
  });
}
