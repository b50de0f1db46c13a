/** The JSON export. Its fields are public, so each is named here: none leaks in from an inner type. */
import { tablesOf, type TableBlock } from '../../model/document.ts';
import type { Chart } from '../../model/chart.ts';
import type { Comparison } from '../../model/dataset.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { ChartChoice } from '../../model/explanation.ts';
import type { Result, Session } from '../../model/note.ts';
import type { Correction, DecisionEntry, Notebook, PublishedNote } from '../../model/notebook.ts';
import { storedChange } from '../../model/pairs.ts';
import type { CellObservation, Table } from '../../model/table.ts';
import type { Limit, Track, TrackPoint } from '../../model/track.ts';
import { withFragment, type SiteUrl } from '../../model/url.ts';

/** What the chart stage made of a note. */
export interface Plans {
  plansOf(note: PublishedNote): Chart[];
  choicesOf(note: PublishedNote): ChartChoice[];
}

export function exportJson(notebook: Notebook, plans: Plans, diagnostics: Diagnostic[]): string {
  const exported = {
    schema: 1,
    title: notebook.title,
    site: notebook.site,
    notes: [...notebook.notes.values()].map((note) => exportNote(note, plans.plansOf(note), plans.choicesOf(note))),
    tracks: notebook.tracks.map(exportTrack),
    corrections: notebook.corrections.map(exportCorrection),
    decisions: notebook.decisions.map(exportDecision),
    diagnostics: diagnostics.map(({ path, line, severity, rule, message }) => ({
      path,
      line,
      severity,
      rule,
      message,
    })),
  };
  return `${JSON.stringify(exported)}\n`;
}

const exportFacts = ({ title, date, machines, outcome, commit, pr, summary }: Omit<Session, 'anchor' | 'line'>) => ({
  title: title.value,
  date: date?.value ?? null,
  machines: machines.map(({ value }) => value),
  outcome: outcome?.value ?? 'unknown',
  commit: commit?.value ?? null,
  pr: pr?.value ?? null,
  summary: summary?.value ?? null,
});

const exportNote = (note: PublishedNote, charts: Chart[], choices: ChartChoice[]) => ({
  path: note.path,
  url: note.url,
  kind: note.kind.value,
  ...exportFacts(note),
  tags: note.tags,
  sessions: note.sessions.map((session) => ({
    label: session.label?.value ?? null,
    url: withFragment(note.url, session.anchor),
    ...exportFacts(session),
  })),
  correctedBy: [...new Set(note.corrections.flatMap(({ by }) => by?.path ?? []))],
  results: note.results.map(exportResult),
  tables: tablesOf(note.document).flatMap((block, index) =>
    !note.tables[index]
      ? []
      : exportTable(
          note.tables[index],
          block,
          note.url,
          charts.filter((chart) => chart.table === index),
          choices[index]?.omitted ?? [],
        ),
  ),
});

const exportResult = ({ name, line, before, versus, value, better, retracted, change }: Result) => ({
  name,
  line,
  value: value.value,
  unit: value.unit,
  before: before && { value: before.value, unit: before.unit },
  versus: versus && { value: versus.value, unit: versus.unit },
  better,
  verdict: change?.verdict ?? null,
  retracted,
});

const exportTable = (
  table: Table,
  block: TableBlock,
  page: SiteUrl,
  charts: Chart[],
  omitted: ChartChoice['omitted'],
) => ({
  line: table.line,
  url: withFragment(page, table.anchor),
  source: block.source?.name ?? null,
  rows: table.rows.length,
  rowLabels: table.rows.map(({ label }) => label),
  headers: table.columns.map(({ header }) => header),
  measurements: table.observations.map((measurement) => exportMeasurement(measurement, table)),
  comparisons: table.comparisons.map(exportComparison),
  omitted: omitted.map(({ row, why }) => ({ row: row + 1, why })),
  charts: charts.map(({ anchor, plan }) => ({
    form: plan.form,
    url: withFragment(page, anchor),
    title: plan.title,
    measurements: plan.observations,
  })),
});

function exportComparison(comparison: Comparison) {
  const { base, subject, kind, stated } = comparison;
  const { relative, verdict, rule } = storedChange(comparison);
  return { base, subject, kind, change: relative, stated, verdict, rule };
}

const exportMeasurement = (measurement: CellObservation, table: Table) => ({
  line: table.rows[measurement.row]?.line ?? table.line,
  row: measurement.row + 1,
  column: measurement.column + 1,
  value: measurement.value,
  unit: measurement.unit,
  better: measurement.better,
  metric: measurement.metric,
  status: measurement.status,
  // These are rare, and left out where they do not apply.
  side: measurement.side ?? undefined,
  void: measurement.void ?? undefined,
  error: measurement.error,
  range: measurement.range,
  bound: measurement.bound,
  approximate: measurement.approximate,
});

const exportPoint = (point: TrackPoint) => ({
  path: point.path,
  line: point.line,
  url: point.url,
  date: point.date,
  machine: point.machine,
  value: point.value.value,
  before: point.before?.value ?? null,
  verdict: point.change?.verdict ?? null,
  discarded: point.discarded,
  retracted: point.retracted,
});

const exportLimit = (limit: Limit | null) =>
  limit && { value: limit.written.value, unit: limit.written.unit, level: limit.level, share: limit.share };

const exportTrack = ({
  name,
  url,
  source,
  unit,
  better,
  points,
  machine,
  best,
  current,
  target,
  peak,
  rivals,
}: Track) => ({
  name,
  url,
  source,
  unit,
  better,
  points: points.map(exportPoint),
  machine,
  best: best && exportPoint(best),
  current: current && exportPoint(current),
  target: exportLimit(target),
  peak: exportLimit(peak),
  rivals: rivals.map((rival) => ({
    name: rival.name,
    ratio: rival.lead?.ratio ?? null,
    points: rival.points.map(exportPoint),
  })),
});

const exportCorrection = ({ of, by, kind, source, values, why, quote }: Correction) => ({
  path: of.path,
  label: of.label,
  by: by?.path ?? null,
  kind,
  source,
  values,
  why,
  quote: quote?.text ?? null,
});

const exportDecision = ({ session, line, url, subject, verdict, reason, stance, result, machine }: DecisionEntry) => ({
  path: session.path,
  line,
  url,
  date: session.date,
  subject,
  verdict,
  reason,
  stance,
  result: result && exportResult(result),
  machine,
});
