import { readFile } from 'node:fs/promises';
import ts from 'typescript';

/**
 * In Node 20, `{ ...a, b }` takes ten times as long as other literals when `b` is new, and gives each object a hidden
 * class of its own, which slows all that reads it. Naming the prototype first makes the same object in the ordinary way.
 * @param {string} code TypeScript
 */
export function withPlainSpreads(code) {
  /** @type {number[]} */
  const starts = [];
  /** @param {ts.Node} node */
  const visit = (node) => {
    const [first, second] = ts.isObjectLiteralExpression(node) ? node.properties : [];
    if (first && second && ts.isSpreadAssignment(first)) starts.push(first.pos);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('module.ts', code, ts.ScriptTarget.Latest));
  return starts.reduceRight((text, at) => `${text.slice(0, at)} __proto__: Object.prototype,${text.slice(at)}`, code);
}

/** @type {import('esbuild').Plugin} */
export const plainSpreads = {
  name: 'plain-spreads',
  setup: (build) =>
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: withPlainSpreads(await readFile(path, 'utf8')),
      loader: 'ts',
    })),
};
