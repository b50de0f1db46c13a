/** Cuts a note into the sentences, lines and cells that may state a figure, each with what its part of the note is for. */
import type { Block, CodeBlock, PlainText, Span } from '../../model/document.ts';
import { sentenceSpans } from '../../text/sentence.ts';
import { ZONE_WORDS, type Zone } from './words.ts';

export interface Passage extends PlainText {
  /** Of its first character. */
  line: number;
  zone: Zone;
  kind: Block['kind'];
}

/** Past this a passage is data, and no sentence. */
const LONGEST = 1200;
const LONGEST_HEADING = 200;

/** Code in a named language states no results. */
const OUTPUT_LANGUAGE = /^(?:text|txt|plain|plaintext|console|output|log|none)$/i;

const KEY = /^[^\p{L}\d]{0,4}([^:：\n.]{2,40})[:：]/u;

function zoneOfName(name: string): Zone | null {
  // In `Results: what we expected`, the first part says what the section is.
  const [head = ''] = name.slice(0, LONGEST_HEADING).split(/[:：(—]/, 1);
  return head.split(' ').length > 7 ? null : (ZONE_WORDS.find(([, words]) => words.test(head))?.[0] ?? null);
}

const zoneOfKey = ({ text }: PlainText): Zone | null => {
  const key = KEY.exec(text)?.[1];
  return key && key.split(' ').length <= 4 ? zoneOfName(key) : null;
};

/** The zone of each block. A subsection is part of a plan, whatever it is called, unless it gives results. */
export function zonesOf(blocks: Block[], titleLines: Set<number | null>): Map<Block, Zone> {
  const zones = new Map<Block, Zone>();
  let open: { depth: number; zone: Zone }[] = [];
  // A line such as `Expected:` speaks for the list or the block below it.
  let ledInto: Zone | null = null;
  for (const block of blocks) {
    if (block.kind === 'heading' && titleLines.has(block.line)) {
      [open, ledInto] = [[], null];
      zones.set(block, 'title');
    } else if (block.kind === 'heading' && !block.quoted) {
      open = open.filter(({ depth }) => depth < block.depth);
      const [own, above] = [zoneOfName(block.text), open.at(-1)?.zone];
      const zone = above === 'plan' && !/result|verdict|outcome/i.test(block.text) ? above : (own ?? above ?? 'body');
      open.push({ depth: block.depth, zone });
      zones.set(block, zone);
      ledInto = null;
    } else {
      const section = open.at(-1)?.zone ?? 'lead';
      const key = block.kind === 'table' || block.kind === 'code' ? null : zoneOfKey(block);
      const own = section === 'plan' && key === 'setup' ? null : key;
      if (block.kind === 'paragraph') ledInto = /[:：]$/.test(block.text) ? own : null;
      zones.set(block, own ?? ledInto ?? section);
    }
  }
  return zones;
}

function cut(whole: PlainText, [start, end]: Span): PlainText {
  const within = (spans: Span[] = []): Span[] =>
    spans.filter(([from, to]) => to > start && from < end).map(([from, to]) => [from - start, to - start]);
  return { text: whole.text.slice(start, end), bold: within(whole.bold), struck: within(whole.struck) };
}

const breaksIn = (text: string): number => text.split('\n').length - 1;

function sentencesOf(block: PlainText & { line: number }, kind: Block['kind'], zone: Zone): Passage[] {
  let line = block.line;
  return sentenceSpans(block).flatMap((span) => {
    const [text, first] = [block.text.slice(...span), line];
    if (kind !== 'table') line += breaksIn(text);
    // A byte that could not be decoded may have been an arrow or a sign.
    if (text.length > LONGEST || !/\d/.test(text) || text.includes('\ufffd')) return [];
    return [{ line: first, kind, zone, ...cut(block, span) }];
  });
}

/** Fields that stand on lines of their own in one paragraph are read apart. */
function fieldsOf(block: PlainText & { line: number }): (PlainText & { line: number })[] {
  if (block.text.length > LONGEST * 4) return [block];
  const starts = [0, ...Array.from(block.text.matchAll(/\n(?=\p{Lu}[^:\n.]{1,30}:\s)/gu), ({ index }) => index + 1)];
  if (starts.length === 1) return [block];
  return starts.map((start, index) => ({
    ...cut(block, [start, starts[index + 1] ?? block.text.length]),
    line: block.line + breaksIn(block.text.slice(0, start)),
  }));
}

function linesOf({ text, textLine, language }: CodeBlock, zone: Zone): Passage[] {
  if (language !== null && !OUTPUT_LANGUAGE.test(language)) return [];
  return text
    .split('\n')
    .map((one, index): Passage => ({ text: one, line: textLine + index, kind: 'code', zone }))
    .filter((one) => one.text.length <= LONGEST && /\d/.test(one.text) && !one.text.includes('\ufffd'));
}

/** `isRead` tells a line of output, or a cell, that a table has already made figures of. */
export function passagesOf(zones: Map<Block, Zone>, isRead: (line: number, column?: number) => boolean): Passage[] {
  return [...zones].flatMap(([block, zone]) => {
    if (block.kind === 'code') return linesOf(block, zone).filter(({ line }) => !isRead(line));
    if (block.kind !== 'table')
      return fieldsOf(block).flatMap((part, index) =>
        sentencesOf(part, block.kind, (index > 0 ? zoneOfKey(part) : null) ?? zone),
      );
    if (block.source) return [];
    return block.rows.flatMap(({ line, cells }) =>
      cells.flatMap((cell, column) =>
        column === 0 || isRead(line, column) || !/\p{L}{3}|[\u3040-\u9fff]/u.test(cell.text)
          ? []
          : sentencesOf(
              { line, ...cell },
              'table',
              zoneOfName(block.header[column]?.text ?? '') === 'plan' ? 'plan' : zone,
            ),
      ),
    );
  });
}
