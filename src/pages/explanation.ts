/** What was read from a table and why, in words for its author. The page and `cyclebook explain` both print this. */
import type { Chart } from '../model/chart.ts';
import type { Comparison, Known, Measure } from '../model/dataset.ts';
import type { Advice, ChartChoice, ExplanationPart, Finding } from '../model/explanation.ts';
import { groupBy } from '../model/group.ts';
import { storedChange } from '../model/pairs.ts';
import { TABLE_RULES } from '../model/table-rules.ts';
import { holdsFigures, type ColumnRole, type Table } from '../model/table.ts';
import { formatQuantity } from '../quantity/format.ts';
import { figureOfCell, figureValues } from '../text/figure.ts';
import { clip } from '../text/markdown.ts';
import { changeWords, verdictWords, wordingOf } from '../text/verdict.ts';

const ROLES: Record<ColumnRole, string> = {
  identity: 'Names the rows.',
  setting: 'A setting, which is never drawn as a result.',
  result: 'A result.',
  spread: 'The spread of a result.',
  bound: 'A target or bound.',
  derived: 'Worked out from other figures.',
  status: 'The status of each row.',
  remark: 'A remark.',
};

const STATUSES = {
  measured: 'Measured',
  estimated: 'Estimated',
  reference: 'For reference',
  cited: 'Cited',
  void: 'Void',
};

const advice = (aim: string, keys: string): Advice => ({ aim, hint: `<!-- cyclebook: { ${keys} } -->` });

/** As YAML within a comment, which `-->` would end. */
const quoted = (text: string): string => JSON.stringify(text).replaceAll('--', '-\\u002d');

const reasonOf = ({ rule, line }: Known<unknown>): string =>
  (TABLE_RULES[rule] ?? '').replace(/\.$/, line ? ` (line ${line}).` : '.');

function columnsPart({ columns, layout }: Table): Omit<ExplanationPart, 'more'> {
  const findings = columns.map(({ header, role }, index) => ({
    subject: header || `Column ${index + 1}`,
    claims: [{ claim: ROLES[role.value], reason: reasonOf(role) }],
  }));
  const headed = columns.filter(({ header }) => header !== '' && header.length <= 80);
  const drawn = headed.findLast(holdsFigures);
  const last = drawn ?? headed.at(-1);
  const role = drawn?.role.value === 'result' ? 'setting' : 'result';
  const hints = [
    ...(last
      ? [advice('To give a column another role', `columns: { ${quoted(last.header)}: { role: ${role} } }`)]
      : []),
    ...(drawn && layout === 'metric-per-column'
      ? [advice('To choose what is drawn', `draw: [${quoted(drawn.header)}]`)]
      : []),
  ];
  return { title: 'Columns', findings, hints };
}

function measuresPart({ measures, observations, columns }: Table): Omit<ExplanationPart, 'more'> {
  const figures = groupBy(observations, ({ measure }) => measure);
  const describe = ({ name, unit, better, restates }: Measure, index: number): Finding => ({
    subject:
      name ||
      [...new Set(figures.get(index)?.map(({ column }) => columns[column]?.header))].join(', ') ||
      'The figures',
    claims: [
      unit
        ? { claim: `In ${unit.value === 'x' ? 'multiples (×)' : unit.value}.`, reason: reasonOf(unit) }
        : { claim: 'No unit.', reason: 'The table and the text above it name none.' },
      better
        ? { claim: `${better.value === 'higher' ? 'Higher' : 'Lower'} is better.`, reason: reasonOf(better) }
        : { claim: 'No direction.', reason: 'Nothing says which way is better.' },
      ...[...groupBy(figures.get(index) ?? [], ({ statusRule }) => statusRule)].flatMap(([rule, all]) =>
        rule && all[0]
          ? [
              {
                claim: `${STATUSES[all[0].status]}: ${all.length} of ${figures.get(index)?.length}.`,
                reason: TABLE_RULES[rule] ?? '',
              },
            ]
          : [],
      ),
      ...(measures[restates ?? -1]?.name
        ? [{ claim: `Follows from ${measures[restates ?? -1]?.name}.`, reason: '' }]
        : []),
    ],
  });
  const findings = measures.flatMap((measure, index) => (figures.has(index) ? [describe(measure, index)] : []));
  const values = measures.filter(({ role }, index) => role !== 'spread' && figures.has(index));
  const hints = [
    values.some(({ unit, role }) => !unit && role === 'value') && advice('To give a unit', 'unit: ms'),
    values.some(({ better }) => !better) && advice('To give a direction', 'better: lower'),
  ];
  return { title: 'Units and directions', findings, hints: hints.filter((hint) => hint !== false) };
}

/** The verdicts that a stated noise would settle. */
const WANTS_NOISE = ['slight', 'scatter', 'near-noise', 'within-noise'];

const NOISE_SOURCES = {
  hint: 'A hint says so.',
  text: 'The note’s text says so.',
  config: 'The config says so of its machine.',
};

function comparisonFinding(table: Table, comparison: Comparison): Finding {
  const figure = figureOfCell(table, comparison.subject);
  const base = table.observations[comparison.base ?? -1];
  const against = base && !figure.before ? ` against ${formatQuantity(base)}` : '';
  const change = storedChange(comparison);
  const [percentage] = base ? changeWords(change) : [];
  const claim = [percentage, verdictWords(change.verdict, change.rule) || 'no verdict'].filter(Boolean).join(', ');
  return {
    subject: [clip(figure.name, 80), figureValues(figure) + against].filter(Boolean).join(': '),
    claims: [
      {
        claim: `${claim.replace(/^./, (first) => first.toUpperCase())}.`,
        reason: `${wordingOf(change.rule)?.reason} [${change.rule}]`,
      },
    ],
  };
}

function comparisonsPart(table: Table, most: number): ExplanationPart {
  const { comparisons, observations, noise, caveat, rows } = table;
  const findings = comparisons.slice(0, most).map((comparison) => comparisonFinding(table, comparison));
  const hints = comparisons.some(({ verdict }) => WANTS_NOISE.includes(verdict?.rule ?? ''))
    ? [advice('To state the noise', 'noise: 1%')]
    : [];
  if (noise && comparisons.length > 0) {
    const claim = `±${Number((noise.value * 100).toPrecision(6))}%.`;
    findings.unshift({ subject: 'Noise', claims: [{ claim, reason: NOISE_SOURCES[noise.source] }] });
  }
  if (caveat) findings.unshift({ subject: 'Warning', claims: [{ claim: `“${caveat}”`, reason: '' }] });
  if (comparisons.length === 0 && observations.length > 1) {
    const reason = 'No row or column was taken for a before or a baseline.';
    findings.push({ subject: 'None', claims: [{ claim: 'Nothing is called better or worse.', reason }] });
    const first =
      rows.length > 1 ? rows[observations[0]?.row ?? 0]?.label : table.columns[observations[0]?.column ?? 0]?.header;
    if (first && first.length <= 80) hints.push(advice('To name a baseline', `baseline: ${quoted(first)}`));
  }
  return { title: 'Comparisons', findings, more: Math.max(0, comparisons.length - most), hints };
}

function chartsPart({ rows }: Table, charts: Chart[], { omitted, why }: ChartChoice): Omit<ExplanationPart, 'more'> {
  const findings: Finding[] = charts.map(({ anchor, plan }) => ({
    subject: plan.title,
    claims: [{ claim: `Drawn as ${plan.form}, at #${anchor}.`, reason: plan.why.reason }],
  }));
  if (why) findings.push({ subject: 'No chart', claims: [{ claim: why.reason, reason: '' }] });
  for (const [reason, left] of charts.length > 0 ? groupBy(omitted, (one) => one.why) : []) {
    const names = left.map(({ row }) => rows[row]?.label || `row ${row + 1}`);
    findings.push({ subject: 'Left out', claims: [{ claim: `${clip(names.join(', '), 200)}:`, reason }] });
  }
  const hints = [why, ...charts.map(({ plan }) => plan.why)].flatMap((one) => one?.hint ?? []);
  return {
    title: 'Charts',
    findings,
    hints: [...new Set(hints)].map((hint) => ({ aim: why ? 'To have a chart' : 'To change this', hint })),
  };
}

/** `charts` are the table's own. No part lists more than `most` findings, and one with nothing to say is left out. */
export function explainTable(table: Table, charts: Chart[], choice: ChartChoice, most = Infinity): ExplanationPart[] {
  const cut = ({ findings, ...part }: Omit<ExplanationPart, 'more'>): ExplanationPart => ({
    ...part,
    findings: findings.slice(0, most).map(({ subject, claims }) => ({ subject: clip(subject, 80), claims })),
    more: Math.max(0, findings.length - most),
  });
  const parts = [
    cut(chartsPart(table, charts, choice)),
    cut(columnsPart(table)),
    cut(measuresPart(table)),
    comparisonsPart(table, most),
  ];
  return parts.filter(({ findings }) => findings.length > 0);
}
