import type { Document, HeadingBlock } from '../../model/document.ts';
import type { Fact } from '../../model/note.ts';
import { withoutExtension } from '../../model/url.ts';
import { fieldsOf, frontmatterFields } from './fields.ts';
import { fact, kindOfHeading } from './part.ts';

/** A title may come after this many blocks: badges, a banner, a line of links. */
const BLOCKS_ABOVE = 4;
const LONGEST_LINE = 140;

/** The heading that names the whole note. `## Context` and `# Setup` only name its first section. */
export function titleHeading({ blocks }: Document): HeadingBlock | null {
  const index = blocks.findIndex((block) => block.kind === 'heading' && !block.quoted);
  const first = blocks[index];
  if (first?.kind !== 'heading' || first.text.trim() === '') return null;
  if (index > (first.depth === 1 ? BLOCKS_ABOVE : 0)) return null;
  const hasPeers = blocks.some((block) => block !== first && block.kind === 'heading' && block.depth <= first.depth);
  const isSection = kindOfHeading(first) !== null && !/[:：—–(]/.test(first.text);
  return isSection && (hasPeers || first.depth > 1) ? null : first;
}

/** Pasted text has no headings, but its first line is often one. */
function firstLine({ blocks: [first] }: Document): string | null {
  if (first?.kind !== 'paragraph' || fieldsOf(first)[0]?.kind) return null;
  const [line = '', next = ''] = first.text.split('\n', 2);
  const runsOn = /[.,;:。]$/.test(line) || /^\p{Ll}/u.test(next);
  return line.trim() === '' || line.length > LONGEST_LINE || runsOn ? null : line.trim();
}

/** `2026-03-01-tile-sweep.md` gives "Tile sweep", and a README takes its folder's name. */
function fromPath(path: string): string {
  const [file = path, folder] = withoutExtension(path).split('/').toReversed();
  const name = /^(?:readme|index)$/i.test(file) ? (folder ?? file) : file;
  const words = name
    .replace(/^\d{4}[-_]\d\d[-_]\d\d[-_ ](?=.)/, '')
    .replace(/_|(?<!\d)-|-(?!\d)/g, ' ')
    .trim();
  return words.charAt(0).toUpperCase() + words.slice(1) || path;
}

/** Only a heading has a line: the page shows that line as its title, and leaves it out of the body. */
export function readTitle(document: Document, heading: HeadingBlock | null): Fact<string> {
  const named = frontmatterFields(document).find(({ kind, value }) => kind === 'title' && value !== '');
  return (
    fact(heading?.text.replaceAll('\n', ' '), 'title', heading?.line) ??
    fact(named?.value, 'frontmatter') ??
    fact(firstLine(document), 'text') ?? { value: fromPath(document.path), source: 'path', line: null }
  );
}
