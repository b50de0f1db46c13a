/** Compiling a spec costs many times what drawing it does, so specs that differ only in what they are fed share a view. */
import * as vega from 'vega';
import { compile, type TopLevelSpec } from 'vega-lite';
import type { ChartSpec } from '../../model/chart.ts';
import { textWidth } from '../../text/typeset.ts';

/** What a compiled view can be given anew. */
interface Inputs {
  title: { text: string[]; subtitle: string[]; color: string };
  description?: string;
  width: number;
  height: number;
  params: { name: string; value: unknown }[];
  datasets: Record<string, object[]>;
}

type Measure = (item: { fontSize: number; fontWeight?: string | number }, text: unknown) => number;

// With no canvas, Vega takes every letter for 0.8 em. With one, it would measure whichever fonts this machine has.
(vega as unknown as { textMetrics: { width: Measure } }).textMetrics.width = ({ fontSize, fontWeight }, text) =>
  textWidth(String(text ?? ''), fontSize) * (fontWeight === 600 ? 1.06 : 1);

const refuse = (): Promise<never> => Promise.reject(new Error('A chart may not load anything.'));

/** Vega's own loader reads files and URLs. */
const NO_LOADER: vega.Loader = { load: refuse, sanitize: refuse, http: refuse, file: refuse };

const TITLE = { text: { expr: 'title.text' }, subtitle: { expr: 'title.subtitle' }, color: { expr: 'title.color' } };

const views = new Map<string, vega.View>();
let queue: Promise<unknown> = Promise.resolve();

function compileView(template: object, { width, height, params, datasets }: Inputs): vega.View {
  const { spec } = compile({
    ...template,
    title: TITLE,
    width,
    height,
    params,
    datasets: Object.fromEntries(Object.keys(datasets).map((name) => [name, []])),
  } as unknown as TopLevelSpec);
  return new vega.View(vega.parse(spec), { renderer: 'none', loader: NO_LOADER });
}

/** Vega keeps the ticks, keys and lines that two charts have in common, in their old order. An emptied view has none. */
async function empty(view: vega.View, { params, datasets }: Inputs): Promise<void> {
  for (const { name, value } of params) if (Array.isArray(value) || value === null) view.signal(name, []);
  for (const name of Object.keys(datasets)) view.data(name, []);
  await view.runAsync();
}

async function run(spec: ChartSpec): Promise<[key: string, view: vega.View]> {
  const { description: _, title, width, height, params: own, datasets, ...rest } = spec as unknown as Inputs;
  // A spec spells its titles out. In the shared view they are params too.
  const axisTitles: unknown[] = [];
  const key = JSON.stringify(rest, (name, value: unknown) =>
    name === 'title' && Array.isArray(value) ? { expr: `axisTitles[${axisTitles.push(value) - 1}]` } : value,
  );
  const params = [...own, { name: 'title', value: title }, { name: 'axisTitles', value: axisTitles }];
  const inputs = { title, width, height, params, datasets };
  const used = views.get(key);
  const view = used ?? compileView(JSON.parse(key) as object, inputs);
  // A view that fails half way is not used again.
  views.delete(key);

  // Vega logs what goes wrong in a run, and would then hand back half a chart.
  const errors: unknown[] = [];
  const record = (error: unknown): number => errors.push(error);
  Object.assign(view, { error: record, warn: record });
  if (used) await empty(view, inputs);

  view.signal('width', width).signal('height', height);
  for (const { name, value } of params) view.signal(name, value);
  // Vega writes its own id into each row.
  for (const [name, rows] of Object.entries(datasets))
    view.data(
      name,
      rows.map((row) => ({ ...row })),
    );
  await view.resize().runAsync();
  if (errors.length > 0) throw new Error('A chart could not be drawn.', { cause: errors[0] });
  return [key, view];
}

/** Calls take turns, since a view holds one chart at a time. */
export function withView<Result>(spec: ChartSpec, read: (view: vega.View) => Promise<Result>): Promise<Result> {
  const result = queue.then(async () => {
    const [key, view] = await run(spec);
    const value = await read(view);
    views.set(key, view);
    return value;
  });
  queue = result.catch(() => undefined);
  return result;
}
