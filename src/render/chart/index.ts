import type { ChartSpec, Drawing } from '../../model/chart.ts';
import { toSvg } from './svg.ts';
import { withView } from './views.ts';

/** The same spec gives the same bytes, whatever was drawn before it. */
export function drawChart(spec: ChartSpec): Promise<Drawing> {
  return withView(spec, (view) => {
    const size = { width: view.width(), height: view.height() };
    return { svg: toSvg(view, size, String(spec['description'] ?? '')), ...size };
  });
}
