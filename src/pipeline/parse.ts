import type { Root } from 'mdast';
import { decimalEvidence, type DecimalEvidence } from '../infer/decimal.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Document } from '../model/document.ts';
import type { Source } from '../model/source.ts';
import { keyOf, remember, type Cache } from './cache/cache.ts';
import { declaredFor } from './context.ts';
import type { Inputs } from './inputs.ts';
import type { Progress } from './progress.ts';

/** Syntax trees are some twenty times their text. Past this much text, parsing twice is cheaper than keeping them. */
const KEEP_TREES_UP_TO = 12_000_000;

/** A note's text, the cache key of that text, and its syntax tree on demand. */
export interface NoteText {
  source: Source;
  key: string;
  tree(): Promise<Root>;
}

export interface ParsedNote {
  text: NoteText;
  document: Document;
  evidence: DecimalEvidence;
}

async function parse(source: Source): ReturnType<typeof import('../parse/index.ts').parseNote> {
  const { parseNote } = await import('../parse/index.ts');
  return parseNote(source);
}

export async function parseNotes(
  { sources, config }: Inputs,
  { cache, drafts, progress }: { cache: Cache; drafts: boolean; progress: Progress },
): Promise<{ notes: ParsedNote[]; diagnostics: Diagnostic[] }> {
  const notes: ParsedNote[] = [];
  const diagnostics: Diagnostic[][] = [];
  let keptText = 0;

  for (const [index, source] of sources.entries()) {
    progress('parse', index, sources.length);
    const key = keyOf(source.path, source.text);
    let kept: Root | null = null;
    const { digest, found } = await remember(cache, 'documents', key, async () => {
      const { document, tree, diagnostics: found } = await parse(source);
      keptText += source.text.length;
      if (keptText <= KEEP_TREES_UP_TO) kept = tree;
      return { digest: document && { document, evidence: decimalEvidence(document) }, found };
    });

    if (!drafts && (digest?.document.frontmatter.draft ?? declaredFor(config, source.path).draft)) continue;
    diagnostics.push(found);
    if (digest) notes.push({ ...digest, text: { source, key, tree: treeOnDemand(source, kept) } });
  }
  return { notes, diagnostics: diagnostics.flat() };
}

function treeOnDemand(source: Source, kept: Root | null): () => Promise<Root> {
  return async () => {
    const tree = kept ?? (await parse(source)).tree;
    kept = null;
    if (!tree) throw new Error(`${source.path} parsed once, but not a second time`);
    return tree;
  };
}
