import type { Root } from 'mdast';
import { unified, type Pluggable } from 'unified';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Document } from '../model/document.ts';
import { isTextFile } from '../model/file-kinds.ts';
import { blockNotRead } from '../model/messages/data.ts';
import { pastLimit, repaired } from '../model/messages/markdown.ts';
import type { Source } from '../model/source.ts';
import { remarkCallouts } from './callouts.ts';
import { digestTree } from './digest.ts';
import { remarkHeadingIds } from './headings.ts';
import { remarkHtml } from './html/plugin.ts';
import { checkLimit, PastLimit } from './limit.ts';
import { maskText } from './mask/index.ts';
import { remarkUnmask } from './mask/unmask.ts';
import { remarkObsidian } from './obsidian.ts';
import { extractTables, tablesBelow } from './outputs/index.ts';
import { readPreamble } from './preamble.ts';
import { remarkInlineReferences } from './references.ts';
import type { Repair } from './repair/draft.ts';
import { remarkRepair } from './repair/index.ts';
import { remarkGarbledSigns } from './repair/signs.ts';
import { remarkSatteri } from './satteri.ts';

export interface ParsedNote {
  /** Both are null when the note is past a limit. */
  document: Document | null;
  tree: Root | null;
  diagnostics: Diagnostic[];
}

/** Tests pass another `parser`, to hold satteri to the same result. */
export async function parseNote(source: Source, parser: Pluggable = remarkSatteri): Promise<ParsedNote> {
  try {
    return await parseWithinLimits(source, parser);
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    return {
      document: null,
      tree: null,
      diagnostics: [pastLimit({ path: source.path, line: error.line }, error.limit)],
    };
  }
}

async function parseWithinLimits({ path, text }: Source, parser: Pluggable): Promise<ParsedNote> {
  checkLimit('noteBytes', Buffer.byteLength(text), 1);
  const { markdown, diagnostics, ...declared } = await readPreamble({ path, text });
  const { tree, repairs } = await parseMarkdown(markdown, parser, isTextFile(path));
  let lines: string[] | undefined;
  const { hints, repairs: readings, ...content } = digestTree(tree, () => (lines ??= markdown.split('\n')));
  for (const { kind, line } of [...repairs, ...readings]) diagnostics.push(repaired({ path, line }, kind));
  const { tables: extracted, problems } = extractTables(content.blocks);
  for (const { line, problem } of problems) diagnostics.push(blockNotRead({ path, line }, problem));
  if (hints.length > 0) {
    const { applyHint } = await import('./yaml/hints.ts');
    const outputsAfter = tablesBelow(content.blocks, extracted);
    for (const hint of hints) {
      const [table = null, ...others] = hint.table ? [hint.table] : outputsAfter(hint.line);
      diagnostics.push(...applyHint({ ...hint, table }, path));
      for (const other of others) other.hint = table?.hint ?? null;
    }
  }
  return {
    document: { path, ...declared, ...content, ...(extracted.length > 0 && { extracted }) },
    tree,
    diagnostics: diagnostics.sort((a, b) => a.line - b.line),
  };
}

async function parseMarkdown(
  markdown: string,
  parser: Pluggable,
  isText: boolean,
): Promise<{ tree: Root; repairs: Repair[] }> {
  const mask = maskText(markdown);
  const repairs: Repair[] = [];
  const processor = unified()
    .use([parser])
    .use(remarkRepair, { isText, repairs })
    .use(remarkInlineReferences)
    .use(remarkUnmask, mask)
    .use(remarkCallouts)
    .use(remarkHtml)
    .use(remarkHeadingIds)
    .use(remarkGarbledSigns, repairs)
    .use(remarkObsidian);
  return { tree: (await processor.run(processor.parse(mask.text) as Root, mask.text)) as Root, repairs };
}
