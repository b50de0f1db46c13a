import type { Root } from 'mdast';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Document } from '../model/document.ts';
import { isTextFile } from '../model/file-kinds.ts';
import { pastLimit, repaired } from '../model/messages/markdown.ts';
import type { Source } from '../model/source.ts';
import { digestTree } from './digest.ts';
import { defaultEngine, type Engine } from './engine.ts';
import { checkLimit, PastLimit } from './limit.ts';
import { maskText } from './mask/index.ts';
import { readPreamble } from './preamble.ts';
import { refineTree } from './refine.ts';
import type { Repair } from './repair/draft.ts';
import { repairText } from './repair/index.ts';
import { surveyTree } from './survey.ts';

export interface ParsedNote {
  /** Both are null when the note is past a limit. */
  document: Document | null;
  tree: Root | null;
  diagnostics: Diagnostic[];
}

export async function parseNote(source: Source, engine?: Engine): Promise<ParsedNote> {
  try {
    return await parseWithinLimits(source, engine ?? (await defaultEngine()));
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    return {
      document: null,
      tree: null,
      diagnostics: [pastLimit({ path: source.path, line: error.line }, error.limit)],
    };
  }
}

async function parseWithinLimits({ path, text }: Source, engine: Engine): Promise<ParsedNote> {
  checkLimit('noteBytes', Buffer.byteLength(text), 1);
  const { markdown, diagnostics, ...declared } = await readPreamble({ path, text });
  const { tree, repairs } = await parseMarkdown(markdown, engine, isTextFile(path));
  let lines: string[] | undefined;
  const { hints, repairs: readings, ...content } = digestTree(tree, () => (lines ??= markdown.split('\n')));
  for (const { kind, line } of [...repairs, ...readings]) diagnostics.push(repaired({ path, line }, kind));
  if (hints.length > 0) {
    const { applyHint } = await import('./yaml/hints.ts');
    for (const hint of hints) diagnostics.push(...applyHint(hint, path));
  }
  return {
    document: { path, ...declared, ...content },
    tree,
    diagnostics: diagnostics.sort((a, b) => a.line - b.line),
  };
}

/** Only a damaged note is parsed twice. */
async function parseMarkdown(
  markdown: string,
  engine: Engine,
  plain: boolean,
): Promise<{ tree: Root; repairs: Repair[] }> {
  const mask = maskText(markdown);
  let tree = engine(mask.text);
  let survey = surveyTree(tree, (line) => line);
  const { mended, repairs } = repairText(mask.text, survey, plain);
  const savedLine = mended && ((line: number): number => mended.origins[line - 1] ?? mended.origins.at(-1) ?? 1);
  if (mended && savedLine) {
    tree = engine(mended.text);
    survey = surveyTree(tree, savedLine);
  }
  const readHtml = survey.hasHtml ? (await import('./html/index.ts')).readHtml : null;
  refineTree(tree, { mask, definitions: survey.definitions, savedLine, readHtml });
  return { tree, repairs };
}
