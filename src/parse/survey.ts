import type { Nodes, Root } from 'mdast';
import { lineOf } from '../model/tree.ts';
import { writtenText } from './headings.ts';
import { checkLimit } from './limit.ts';

/** What a parse found, by line. Repairs consult it, so that they need no Markdown parser of their own. */
export interface Survey {
  /** The ranges of lines, both ends included, that hold code, HTML or link definitions. */
  verbatim: [first: number, last: number][];
  /** Those of them that hold code. */
  code: [first: number, last: number][];
  /** HTML that hides or quotes nothing, such as a `<summary>`. It runs on to a blank line, over any table in its way. */
  wrappers: [first: number, last: number][];
  /** The last line of each table, by its first. */
  tables: Map<number, number>;
  /** The lines of headings that are written with `#`. */
  headingLines: Set<number>;
  /** The text of each underlined heading, by the line of its rule. */
  underlined: Map<number, string>;
  hasHeadings: boolean;
}

const NESTING = new Set(['blockquote', 'list', 'footnoteDefinition', 'emphasis', 'strong', 'delete']);
const FLOW = new Set(['root', 'blockquote', 'listItem', 'footnoteDefinition']);

/** Also checks the nesting, after which the tree is safe to walk by recursion. */
export function surveyTree(tree: Root, savedLine: (line: number) => number): Survey {
  const survey: Survey = {
    verbatim: [],
    code: [],
    wrappers: [],
    tables: new Map(),
    headingLines: new Set(),
    underlined: new Map(),
    hasHeadings: false,
  };

  function visit(node: Nodes, depth: number, inFlow: boolean): void {
    if (node.type === 'text') return;
    if (inFlow) record(survey, node);
    if (!('children' in node)) return;
    const inner = NESTING.has(node.type) ? depth + 1 : depth;
    if (inner > depth) checkLimit('nesting', inner, savedLine(lineOf(node)));
    const flow = FLOW.has(node.type);
    for (const child of node.children) visit(child, inner, flow);
  }

  visit(tree, 0, true);
  return survey;
}

function record(survey: Survey, node: Nodes): void {
  const first = lineOf(node);
  const last = node.position?.end.line ?? first;
  if (node.type === 'html' && !/<(?:!--|pre|code|table)/i.test(node.value)) survey.wrappers.push([first, last]);
  else if (node.type === 'code' || node.type === 'html' || node.type === 'definition')
    survey.verbatim.push([first, last]);
  if (node.type === 'code') survey.code.push([first, last]);
  if (node.type === 'table') survey.tables.set(first, last);
  if (node.type === 'heading') survey.hasHeadings = true;
  if (node.type === 'heading' && first === last) survey.headingLines.add(first);
  else if (node.type === 'heading') survey.underlined.set(last, writtenText(node));
}
