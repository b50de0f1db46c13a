import { toHtml } from 'hast-util-to-html';
import { sanitize } from 'hast-util-sanitize';
import type { Root } from 'mdast';
import { toHast } from 'mdast-util-to-hast';
import type { Body, BodyContext } from '../../model/body.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { NotePath } from '../../model/url.ts';

export async function renderBody(
  tree: Root,
  context: BodyContext,
  _path: NotePath,
): Promise<{ body: Body; diagnostics: Diagnostic[] }> {
  const children = tree.children.filter(
    (node) => node.type !== 'heading' || node.position?.start.line !== context.titleLine,
  );
  const pieces = toHtml(sanitize(toHast({ ...tree, children }))).split(/(?=<table>)|(?<=<\/table>)/);
  let tables = 0;
  const parts = pieces.map((html) => ({ html, table: html.startsWith('<table>') ? tables++ : null }));
  return { body: { parts, math: false, mermaid: false }, diagnostics: [] };
}
