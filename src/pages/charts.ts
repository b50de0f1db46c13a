import type { DrawnChart } from '../model/chart.ts';
import type { ChartPreview, ChartView, CorrectionFlag } from '../model/page.ts';

export function chartPreview({ plan, drawing }: DrawnChart): ChartPreview {
  return { title: plan.title, caption: plan.caption, drawing };
}

export function chartView(chart: DrawnChart, snippet: string | null, corrections: CorrectionFlag[]): ChartView {
  return {
    ...chartPreview(chart),
    anchor: chart.anchor,
    wide: chart.wide ?? null,
    why: chart.plan.why,
    snippet,
    corrections,
  };
}
