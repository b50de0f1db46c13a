/** Compiling a spec costs ten times what drawing it does, so specs that differ only in their data share a view. */
import { type Loader, parse, View } from 'vega';
import { compile, type TopLevelSpec } from 'vega-lite';
import type { ChartSpec } from '../../model/chart.ts';

/** What a compiled view can be given anew. */
interface Inputs {
  description?: string;
  width: number;
  height: number;
  params: { name: string; value: unknown }[];
  datasets: Record<string, object[]>;
}

const refuse = (): Promise<never> => Promise.reject(new Error('A chart may not load anything.'));

/** Vega's own loader reads files and URLs. */
const NO_LOADER: Loader = { load: refuse, sanitize: refuse, http: refuse, file: refuse };

const views = new Map<string, View>();
let queue: Promise<unknown> = Promise.resolve();

function compileView(template: object, { width, height, params, datasets }: Inputs): View {
  const empty = Object.fromEntries(Object.keys(datasets).map((name) => [name, []]));
  const { spec } = compile({ ...template, width, height, params, datasets: empty } as TopLevelSpec);
  return new View(parse(spec), { renderer: 'none', loader: NO_LOADER });
}

async function run(spec: ChartSpec): Promise<View> {
  const { description: _, width, height, params, datasets, ...template } = spec as unknown as Inputs;
  const key = JSON.stringify(template);
  const view = views.get(key) ?? compileView(template, { width, height, params, datasets });
  // A view that fails half way is not used again.
  views.delete(key);

  // Vega logs what goes wrong in a run, and would then hand back half a chart.
  const errors: unknown[] = [];
  const record = (error: unknown): number => errors.push(error);
  Object.assign(view, { error: record, warn: record });
  view.signal('width', width).signal('height', height);
  for (const { name, value } of params) view.signal(name, value);
  // Vega writes its own id into each row.
  for (const [name, rows] of Object.entries(datasets))
    view.data(
      name,
      rows.map((row) => ({ ...row })),
    );
  await view.runAsync();
  if (errors.length > 0) throw new Error('A chart could not be drawn.', { cause: errors[0] });

  views.set(key, view);
  return view;
}

/** Calls take turns, since a view holds one chart at a time. */
export function withView<Result>(spec: ChartSpec, read: (view: View) => Result): Promise<Result> {
  const result = queue.then(async () => read(await run(spec)));
  queue = result.catch(() => undefined);
  return result;
}
