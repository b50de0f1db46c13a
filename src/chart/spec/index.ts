import type { ChartSpec } from '../../model/chart.ts';
import type { Plan } from '../plan.ts';
import { layOutLines } from './lines.ts';
import { layOutRows } from './rows.ts';
import { WIDTH } from './scene.ts';
import { template } from './template.ts';

const TEMPLATES = {
  linear: { linear: template('linear', 'linear'), log: template('linear', 'log') },
  log: { linear: template('log', 'linear'), log: template('log', 'log') },
};

export function toSpec({ figure, description }: Plan): ChartSpec {
  const { height, x, y, datasets } = figure.kind === 'rows' ? layOutRows(figure) : layOutLines(figure);
  return {
    $schema: 'https://vega.github.io/schema/vega-lite/v6.json',
    description,
    width: WIDTH,
    height,
    params: [
      { name: 'xDomain', value: x.domain },
      { name: 'xRange', value: x.range },
      { name: 'yDomain', value: y.domain },
      { name: 'yRange', value: y.range },
    ],
    datasets,
    ...TEMPLATES[x.type][y.type],
  };
}
