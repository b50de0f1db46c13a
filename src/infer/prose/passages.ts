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

const REPORTS = /result|verdict|outcome|measured|actual|decision|conclusion/i;

/** What a plan hopes for is given in round figures, often as a range. */
const isRough = (text: string): boolean =>
  !/\d\.\d\d|\d\d\.\d|[1-9],?\d[1-9]/.test(text) && /[~≈]\s?\d|\d[x×%]|\d\s?[-–]\s?\d/.test(text);

function zoneOfName(name: string): Zone | null {
  // In `Results: what we expected`, the first part says what the section is.
  const [head = ''] = name.slice(0, LONGEST_HEADING).split(/[:：(—]/, 1);
  return head.split(' ').length > 7 ? null : (ZONE_WORDS.find(([, words]) => words.test(head))?.[0] ?? null);
}

/** What stands in the background is part of it whatever it is called, and so in a plan, unless it gives results. */
function zoneWithin(above: Zone, name: string, text = ''): Zone {
  const isForecast = /^results?$/i.test(name) && isRough(text);
  const isInherited = above === 'background' || (above === 'plan' && (isForecast || !REPORTS.test(name)));
  return isInherited ? above : (zoneOfName(name) ?? above);
}

function keyOf({ text }: PlainText): string {
  const key = KEY.exec(text)?.[1] ?? '';
  return key.split(' ').length <= 4 ? key : '';
}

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
      const zone = zoneWithin(open.at(-1)?.zone ?? 'body', block.text);
      open.push({ depth: block.depth, zone });
      zones.set(block, zone);
      ledInto = null;
    } else {
      const isFigures = block.kind === 'table' || block.kind === 'code';
      if (block.kind === 'paragraph') ledInto = null;
      const zone = zoneWithin(
        ledInto ?? open.at(-1)?.zone ?? 'lead',
        isFigures ? '' : keyOf(block),
        isFigures ? '' : block.text,
      );
      zones.set(block, zone);
      if (block.kind === 'paragraph' && /[:：]$/.test(block.text)) ledInto = zone;
      // `Command:` speaks for its listing alone.
      if (isFigures && ledInto === 'setup') ledInto = null;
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
        sentencesOf(part, block.kind, (index > 0 ? zoneOfName(keyOf(part)) : null) ?? zone),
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
