import type { Root } from 'mdast';
import type { Plan } from '../../chart/index.ts';
import type { Surroundings } from '../../chart/spec/index.ts';
import { decimalEvidence, type DecimalEvidence } from '../../infer/decimal.ts';
import type { Body, BodyContext } from '../../model/body.ts';
import type { Drawing } from '../../model/chart.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { Document } from '../../model/document.ts';
import type { Source } from '../../model/source.ts';
import type { NotePath } from '../../model/url.ts';

/** Syntax trees are some twenty times their text. Past this much text, parsing twice is cheaper than keeping them. */
const KEEP_TREES_UP_TO = 12_000_000;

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

/** The work that needs the heavy packages. It takes and gives plain data, so that another thread can do it. */
export interface Jobs {
  parse(source: Source): Promise<Parsed>;
  body(source: Source, context: BodyContext): Promise<{ body: Body; diagnostics: Diagnostic[] }>;
  draw(plan: Plan, surroundings: Surroundings): Promise<Drawn>;
  /** Does what can be done for the notes just parsed before the notebook is collated. It changes no result. */
  getAhead(): Promise<void>;
  /** Gives back the memory that the jobs hold, unless one is under way. A later job starts afresh. */
  rest(): Promise<void>;
}

const parser = () => import('../../parse/index.ts');
const markdown = () => import('../../render/markdown/index.ts');
const charts = () => Promise.all([import('../../chart/spec/index.ts'), import('../../render/chart/index.ts')]);

/** Does the jobs in this thread. A note's tree is kept from its parsing until its body is rendered. */
export function localJobs(): Jobs {
  const kept = new Map<NotePath, { text: string; tree: Root }>();
  let keptText = 0;

  function takeTree({ path, text }: Source): Root | null {
    const entry = kept.get(path);
    kept.delete(path);
    keptText -= entry?.text.length ?? 0;
    return entry?.text === text ? entry.tree : null;
  }

  return {
    async parse(source) {
      const { document, tree, diagnostics } = await (await parser()).parseNote(source);
      takeTree(source);
      if (tree && keptText + source.text.length <= KEEP_TREES_UP_TO) {
        kept.set(source.path, { text: source.text, tree });
        keptText += source.text.length;
      }
      return { digest: document && { document, evidence: decimalEvidence(document) }, diagnostics };
    },

    async body(source, context) {
      const tree = takeTree(source) ?? (await (await parser()).parseNote(source)).tree;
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

    async getAhead() {
      const { prepareBody } = await markdown();
      for (const { tree } of kept.values()) await prepareBody(tree);
      await charts();
    },

    async rest() {
      kept.clear();
      keptText = 0;
    },
  };
}
