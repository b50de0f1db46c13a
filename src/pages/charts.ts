import type { DrawnChart } from '../model/chart.ts';
import type { ChartView, CorrectionFlag } from '../model/page.ts';

export function chartView(chart: DrawnChart, snippet: string | null, corrections: CorrectionFlag[]): ChartView {
  const { anchor, plan, drawing, wide = null } = chart;
  return { anchor, title: plan.title, caption: plan.caption, why: plan.why, drawing, wide, snippet, corrections };
}
