/** What the headings and sentences around a table say of its unit, metric and direction. */
import { matchesOf } from '../../text/matches.ts';
import { SPEED } from '../../model/dataset.ts';
import type { Block, HeadingBlock, TableBlock } from '../../model/document.ts';
import type { Direction } from '../../model/table.ts';
import { unanimous } from './entries.ts';
import { findUnits, type UnitMention } from './phrase-unit.ts';
import { RATIO_NAMES } from './vocabulary/directions.ts';
import { METRIC_WORDS, senseOfUnit, STATED_DIRECTION, type Sense } from './vocabulary/metrics.ts';
import { anyWord, fold } from './vocabulary/words.ts';

interface StatedUnit {
  unit: string;
  /** Said outright, as in "times in ms", and not merely mentioned. */
  firm: boolean;
}

type Statements = typeof STATED_DIRECTION;

export interface Surroundings {
  /** Innermost first. */
  headings: HeadingBlock[];
  /** The prose from the section's heading to the table, nearest first, and the paragraph after it. */
  section: string[];
  /** Its title row, or the sentence that leads into it. */
  intro: string;
  /** Its title row, or a short line in bold above it. */
  label: string;
  caption: string;
  /** The sentences that touch the table: its heading, the one before it and the paragraph after. */
  adjacent: string[];
  unit(): StatedUnit | null;
  sense(): Sense | null;
  /** Of its values, or with `RATIO_DIRECTION` of its ratios. */
  direction(statements?: Statements): Direction | null;
  /** What its heading or the sentence above calls its ratios. */
  ratioDirection(): Direction | null;
}

/** Bounds on how far to look, which keep a note of many tables linear. */
const LOOK_BACK = 12;
const OPENING = 4;
const LONGEST = 1200;

const RATIOS =
  anyWord(`ratios? (?:are|is|of|to|vs\\.?), as (?:a )?ratios?, speed-?ups? (?:over|vs\\.?|relative|against), normali[sz]ed (?:to|by|against),
  (?:values|numbers|figures|times|results|cells) (?:are )?relative to, 加速比, 归一化`);
const FOR_ALL =
  /\b(?:all|every|toutes?|tous|alle)\b[^.\n]{0,40}\b(?:in|en|are) [^\n]{1,40}|(?:^|[.\n] ?)(?:units?|unités?|einheit|单位|単位) ?[:：为は][^\n]{1,30}/gi;
const ABOUT_NUMBERS = anyWord(
  'times?, timings?, numbers?, figures?, values?, results?, cells?, latenc(?:y|ies), measurements?, units?, temps, valeurs, unites?, zeiten, werte, einheit, 单位, 単位',
);

const sentencesOf = (text: string): string[] => text.split(/(?<=[.!?;])\s+(?=[^a-z\d])|(?<=[。；])/);
const lastSentence = (text: string): string => sentencesOf(text).findLast((sentence) => sentence.trim() !== '') ?? '';

const AFTER_FIGURE = /\p{N} (?:[\w-]+ ){0,2}(?:\p{L}+-)?$|\d[^\s,]{0,2} ?$/u;

/** "21 alternating cycles" counts rounds of a benchmark, and "in 3 ms" quotes one figure. */
function namedUnits(text: string): UnitMention[] {
  if (text.includes('\ufffd')) return [];
  return findUnits(text).filter(({ unit, written, setting, index }) => {
    // `min` is the minimum, and "30 seconds apart" or "took hours" is no unit of the table.
    if (
      (unit === 'min' || unit === 'h' || /^[a-z]*seconds$/i.test(written)) &&
      !(setting === 'marked' && text[index + written.length] === ')' && unit === 's') &&
      !/(?:\b(?:in|en|median|mean|wall|times are) |\()$/i.test(text.slice(Math.max(0, index - 12), index))
    )
      return false;
    if (written === 'h' || (written === 'min' && text[index - 1] === '(')) return false;
    if (setting === 'counted' || (senseOfUnit(unit) === null && !(unit === '%' && setting === 'marked'))) return false;
    return setting === 'marked' || !AFTER_FIGURE.test(text.slice(Math.max(0, index - 32), index));
  });
}

function firmUnit(text: string): string | null {
  const named = namedUnits(text);
  const marked = named.filter(({ setting }) => setting === 'marked');
  if (marked.length > 0)
    return unanimous(
      (marked.length === 1 && /\b(?:in|en) $|[(（]$/.test(text.slice(0, marked[0]?.index).slice(-4))
        ? marked
        : named
      ).map(({ unit }) => unit),
    );
  return named.length === 0 && sentencesOf(text).some((sentence) => RATIOS.test(fold(sentence))) ? 'x' : null;
}

const mentionedUnit = (text: string): string | null => unanimous(namedUnits(text).map(({ unit }) => unit));

/** A sentence that is about the numbers in general, as against one that explains something. */
const generalUnit = (text: string): string | null =>
  unanimous(
    sentencesOf(text).flatMap((sentence) =>
      ABOUT_NUMBERS.test(fold(sentence)) || RATIOS.test(fold(sentence)) ? (firmUnit(sentence) ?? []) : [],
    ),
  );

/** Further from the table, a sentence must do little else than give the unit: "Times in ms." or "ms, lower is better". */
const blanketUnit = (text: string): string | null =>
  unanimous(
    text.split(/[.;]\s/).flatMap((sentence) => {
      if (sentence.length > 80) return [];
      return (
        (/^\S+, (?:lower|higher|median|min|mean|best)|^(?:median|mean|average|best) \S+ (?:over|of|across) /i.test(
          sentence,
        )
          ? mentionedUnit(sentence)
          : generalUnit(sentence)) ?? []
      );
    }),
  );

/** A long heading is a sentence, which mentions units for other reasons. */
const isShort = (title: string): boolean => title.split(' ').length <= 7;
const titleUnit = (title: string): string | null =>
  firmUnit(isShort(title) ? title : (/\([^()]*\)$|,[^,]{1,12}$/.exec(title)?.[0] ?? ''));

/** Most paragraphs have none of these, and need no closer look. */
const COMPARES = /better|faster|best|worse|slower|mieux|meilleur|besser|schneller|越|ほ[どう]|方が/i;

function directionIn(text: string, statements: Statements): Direction | null {
  if (!COMPARES.test(text)) return null;
  const sentences = sentencesOf(text).map(fold);
  return unanimous(
    statements
      .filter(([words]) => sentences.some((sentence) => words.test(sentence)))
      .map(([, direction]) => direction),
  );
}

/** Only metrics that a table is commonly all about, and only when no other is named. "Speed" heads times as often as rates. */
function senseIn(text: string): Sense | null {
  const folded = fold(text).replace(
    /(?:first|each|this|same|every|one|at a|\d+|two|three|several) times?|\d+ (?:[\w-]+ ){0,2}cycles|\bspeed\b/g,
    '',
  );
  const named = METRIC_WORDS.filter(([words]) => words.test(folded)).map(([, sense]) => sense);
  const [sense] = named;
  if (!sense || named.length > 1) return null;
  // Any other is the subject only where the words open with it: "Instructions executed:".
  return SPEED.includes(sense.metric) ||
    /(?:^|\(|self )(?:instruction|perplexity|accuracy|recall)|instruction counts|callgrind|rmse|^(?:overall|final|test) accuracy/.test(
      folded,
    )
    ? sense
    : null;
}

function ratiosNamed(text: string): Direction | null {
  const folded = fold(text);
  return unanimous(RATIO_NAMES.flatMap(([words, direction]) => (words.test(folded) ? direction : [])));
}

function firstOf<Value>(texts: string[], read: (text: string) => Value | null): Value | null {
  for (const text of texts) {
    const value = text === '' ? null : read(text);
    if (value !== null) return value;
  }
  return null;
}

const proseOf = (block: Block | undefined): string | null =>
  block && block.kind !== 'table' && block.kind !== 'heading' && block.kind !== 'code' ? block.text : null;

function boldLabel(block: Block | undefined): string {
  const [start, end = 0] = (block?.kind === 'paragraph' && block.bold?.[0]) || [];
  const text = proseOf(block) ?? '';
  return start === 0 && end >= text.length - 1 && text.length < 80 ? text.replace(/[:：.]$/, '') : '';
}

function lookBack(blocks: Block[], index: number): { lead: string[]; section: string[] } {
  const [lead, section]: [string[], string[]] = [[], []];
  let pastTable = false;
  for (const block of blocks.slice(Math.max(0, index - LOOK_BACK), index).reverse()) {
    if (block.kind === 'heading') break;
    pastTable ||= block.kind === 'table';
    const text = proseOf(block)?.slice(-LONGEST).replaceAll('\n', ' ');
    if (text !== undefined) (pastTable ? [section] : [lead, section]).forEach((list) => list.push(text));
  }
  return { lead, section };
}

/** A unit over the row labels is the values' where it cannot be the labels': `Query time (s)` over `Q1`, and not `Size (KB)` over `64`. */
function cornerSpeaksForAll({ header, rows }: TableBlock): boolean {
  const corner = header[0]?.text.slice(0, LONGEST) ?? '';
  const [mention] = findUnits(corner);
  if (/time in|\\|\//.test(corner) || mention?.index === 0) return true;
  const labels = rows.slice(0, 3).map(({ cells }) => cells[0]?.text ?? '');
  // In `Model (GB)` over `small (7.2)`, the unit belongs to the brackets.
  const haveBrackets = labels.filter((label) => label.includes('(')).length * 2 >= labels.length;
  return mention?.setting === 'marked' && !haveBrackets && labels.every((label) => /^\p{L}/u.test(label));
}

/** Over the row labels, `ms/step` needs no brackets. */
const cornerUnit = (corner: string): string | null =>
  firmUnit(corner) ?? (/^\S+\/\S+$|^[nµμm]s$/.test(corner) ? mentionedUnit(corner) : null);

/** Walks a note, and gives each table's surroundings in turn. */
export function surroundingsOf(blocks: Block[]): Surroundings[] {
  const all: Surroundings[] = [];
  let headings: HeadingBlock[] = [];
  /** The prose that opens each heading's section. */
  const openings = new Map<HeadingBlock | undefined, string[]>();
  /** The latest sentence such as "All times are in ms", found only for a table that needs it. */
  let [scanned, standing]: [number, string | null] = [0, null];
  const standingUnit = (index: number): string | null => {
    for (; scanned < index; scanned += 1) {
      for (const [sentence] of matchesOf(FOR_ALL, proseOf(blocks[scanned]) ?? ''))
        standing = generalUnit(sentence) ?? standing;
    }
    return standing;
  };

  blocks.forEach((block, index) => {
    if (block.kind === 'heading') headings = [block, ...headings.filter(({ depth }) => depth < block.depth)];
    const opening = openings.get(headings[0]) ?? [];
    const prose = proseOf(block);
    if (prose !== null && opening.length < OPENING) openings.set(headings[0], [...opening, prose]);
    if (block.kind !== 'table') return;
    const above = headings.slice(1).flatMap((heading) => openings.get(heading) ?? []);
    const inherited = (): string[] => above.map((text) => text.slice(0, LONGEST).replaceAll('\n', ' '));
    const { lead, section } = lookBack(blocks, index);
    const titles = headings.map(({ text }) => text.slice(0, LONGEST));
    const [title = '', corner, intro] = [
      titles[0],
      block.header[0]?.text.slice(0, LONGEST) ?? '',
      block.caption ?? lastSentence(lead[0] ?? ''),
    ];
    // A paragraph that leads into the next table is that table's.
    const caption =
      blocks[index + 2]?.kind === 'table'
        ? ''
        : (proseOf(blocks[index + 1])
            ?.slice(0, LONGEST)
            .replaceAll('\n', ' ') ?? '');
    const unit = (): StatedUnit | null => {
      const firm =
        (cornerSpeaksForAll(block) ? cornerUnit(corner) : null) ??
        firmUnit(intro) ??
        titleUnit(title) ??
        firstOf(lead, generalUnit) ??
        firstOf(lead, blanketUnit) ??
        blanketUnit(caption);
      if (firm) return { unit: firm, firm: true };
      const loose =
        firstOf([intro, isShort(title) ? title : ''], mentionedUnit) ??
        firstOf([...section, sentencesOf(caption)[0] ?? ''], generalUnit) ??
        firstOf(titles.slice(1), titleUnit) ??
        firstOf(inherited(), blanketUnit) ??
        standingUnit(index);
      return loose ? { unit: loose, firm: false } : null;
    };
    all.push({
      headings,
      intro,
      label: block.caption ?? boldLabel(blocks[index - 1]),
      section,
      caption,
      adjacent: [lead.length <= 1 ? title : '', intro, ...sentencesOf(caption)],
      unit,
      ratioDirection: () => firstOf([corner, intro, title], ratiosNamed),
      sense: () =>
        firstOf(
          [intro, title].filter((text) => !text.includes('=') && text.split(' ').length <= 10),
          senseIn,
        ),
      direction: (statements = STATED_DIRECTION) =>
        firstOf([corner, ...lead, title, caption, ...section, ...inherited()], (text) => directionIn(text, statements)),
    });
  });
  return all;
}
