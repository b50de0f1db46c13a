import type { Plan } from '../../chart/index.ts';
import type { Surroundings } from '../../chart/spec/index.ts';
import { decimalEvidence, type DecimalEvidence } from '../../infer/decimal.ts';
import type { Body, BodyContext } from '../../model/body.ts';
import type { Drawing } from '../../model/chart.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { Document } from '../../model/document.ts';
import type { Source } from '../../model/source.ts';

export interface Parsed {
  /** Null for a note past a limit. */
  digest: { document: Document; evidence: DecimalEvidence } | null;
  diagnostics: Diagnostic[];
}

export interface Drawn {
  drawing: Drawing;
  wide: Drawing | null;
  /** The SVG image, and the Vega-Lite spec that it was drawn from, as the bytes of their downloads. */
  image: Uint8Array;
  spec: Uint8Array;
}

export type JobKind = 'markdown' | 'charts';

/** The work that needs the heavy packages. It takes and gives plain data, so that another thread can do it. */
export interface Jobs {
  parse(source: Source): Promise<Parsed>;
  body(source: Source, context: BodyContext): Promise<{ body: Body; diagnostics: Diagnostic[] }>;
  draw(plan: Plan, surroundings: Surroundings): Promise<Drawn>;
  /** Loads the packages that jobs of this kind will need. */
  prepare(kind: JobKind): Promise<void>;
  /** Gives back the memory that jobs of this kind hold, unless one is under way. A later job starts afresh. */
  rest(kind: JobKind): Promise<void>;
}

const parser = () => import('../../parse/index.ts');
const markdown = () => import('../../render/markdown/index.ts');
const charts = () => Promise.all([import('../../chart/spec/index.ts'), import('../../render/chart/index.ts')]);

/** Does the jobs in this thread. */
export function localJobs(): Jobs {
  return {
    async parse(source) {
      const { document, diagnostics } = await (await parser()).parseNote(source);
      return { digest: document && { document, evidence: decimalEvidence(document) }, diagnostics };
    },

    // A syntax tree is some twenty times its text, and parsing again costs less than keeping them all.
    async body(source, context) {
      const { tree } = await (await parser()).parseNote(source);
      if (!tree) throw new Error(`${source.path} parsed once, but not a second time`);
      return (await markdown()).renderBody(tree, context, source.path);
    },

    async draw(plan, surroundings) {
      const [{ toSpecs }, { drawChart }] = await charts();
      const specs = toSpecs(plan, surroundings);
      const narrow = await drawChart(specs.narrow);
      const wide = specs.wide && (await drawChart(specs.wide));
      return {
        drawing: narrow.drawing,
        wide: wide && wide.drawing,
        image: Buffer.from((wide ?? narrow).image),
        spec: Buffer.from(JSON.stringify(specs.wide ?? specs.narrow)),
      };
    },

    prepare: async (kind) => void (await { markdown, charts }[kind]()),
    rest: async () => {},
  };
}
