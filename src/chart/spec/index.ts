/** A plan as Vega-Lite. The spec that is drawn is the one that is downloaded. */
import type { ChartSpec, ImageCredits } from '../../model/chart.ts';
import { PALETTE } from '../../model/palette.ts';
import type { Figure, Plan } from '../plan.ts';
import { layOutLines } from './lines.ts';
import { BOLD, CONFIG, FONT, type Layout, linesOf } from './parts.ts';
import { layOutRows } from './rows.ts';

/** At the narrow width, text is still legible on a phone. The wide one is that of a page's text. */
export const WIDTHS = { narrow: 400, wide: 610 } as const;

/** What a chart's drawing depends on, beside its plan. */
export interface Surroundings {
  credits?: ImageCredits;
  /** The other charts of its table. */
  siblings?: Figure[];
}

const layOut = (figure: Figure, width: number, siblings: Figure[]): Layout =>
  figure.kind === 'rows'
    ? layOutRows(
        figure,
        width,
        siblings.filter((other) => other.kind === 'rows'),
      )
    : layOutLines(figure, width);

/** A chart can leave its page, so it names itself, its caveats, its machine and any correction. */
function titleOf({ title, caption }: Plan, width: number, credits?: ImageCredits): object {
  const { source, machines = [], date, correction } = credits ?? {};
  const small = [caption, [source, ...machines, date].filter(Boolean).join(' · ')];
  return {
    text: [title, correction ?? ''].flatMap((text) => linesOf(text, width / BOLD, FONT.title)),
    subtitle: small.flatMap((text) => linesOf(text, width)),
    color: correction ? PALETTE.caution : PALETTE.ink,
  };
}

function specOf(plan: Plan, layout: Layout, whole: number, credits?: ImageCredits): ChartSpec {
  const { template, width, height, params, datasets } = layout;
  return {
    $schema: 'https://vega.github.io/schema/vega-lite/v6.json',
    title: titleOf(plan, whole, credits),
    description: plan.description,
    width,
    height,
    datasets,
    params: Object.entries(params).map(([name, value]) => ({ name, value })),
    ...template,
    padding: 16,
    background: PALETTE.paper,
    config: CONFIG,
  };
}

/** Every chart has a narrow spec. One that stands alone, and would gain by it, also has a wide one. */
export function toSpecs(
  plan: Plan,
  { credits, siblings = [] }: Surroundings = {},
): { narrow: ChartSpec; wide: ChartSpec | null } {
  const narrow = layOut(plan.figure, WIDTHS.narrow, siblings);
  const wide =
    (narrow.isCramped || (plan.form === 'track' && plan.data.length > 2)) && siblings.length === 0
      ? layOut(plan.figure, WIDTHS.wide, [])
      : null;
  return {
    narrow: specOf(plan, narrow, WIDTHS.narrow, credits),
    wide: wide && specOf(plan, wide, WIDTHS.wide, credits),
  };
}
