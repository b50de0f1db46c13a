/** Units named in words: in a header, a row label or a sentence. */
import { matchesOf } from '../../text/matches.ts';
import { remembered } from '../../quantity/remembered.ts';
import { canonicalUnit, knownUnit, SCALES, UNSPACED_UNITS } from '../../quantity/spellings.ts';

export interface UnitMention {
  unit: string;
  /** As written, with the offset of its start. */
  written: string;
  index: number;
  /** `Mcycles`, `cycles (M)`: the scale's symbol. */
  scale: string | null;
  /** `marked`: in brackets, or after "in" or a comma. `counted`: after a number, as in `32 KB buffer`. */
  setting: 'marked' | 'free' | 'counted';
}

const LETTERS = String.raw`[A-Za-zµμÀ-ÖØ-öø-ÿА-я]{1,16}`;
const WORD = new RegExp(
  String.raw`(?<![A-Za-zµμÀ-ÖØ-öø-ÿА-я/.'’])${LETTERS}(?:(?:/| per | par | pro )${LETTERS}){0,2}(?![A-Za-zÀ-ÖØ-öø-ÿА-я\d])|[%％]|°C|${UNSPACED_UNITS.filter((unit) => unit.length > 1).join('|')}|(?<=[(（])[秒초倍×]`,
  'g',
);

/** Spellings that are also ordinary words or letters. They are units only where marked as such. */
const ORDINARY =
  /^(?:[sBohxXWJ]|us|uS|To|Go|Mo|ko|min|mins|sec|second|minute|hour|cycle|clk|clocks|byte|bits?|pt|pts|pp|FFs?|LUTs?|LCs?|GE|tok|tokens?|ops|OPS|instrs?|insns?|instructions|allocs|ticks|TF|GF|с|мин|周期)$/i;
const MARK_BEFORE = /(?:[([（［]|[,，:：]|\b(?:in|en)|单位为?|単位は?)\s?$/;
const MARK_AFTER = /^\s?(?:$|[)\]）］,;:，。：]|\.(?!\w)|(?:per|unless|and|for|with|at|on)\b)/;
/** After these, a last `s` or `us` is a unit: `wall_s`, `CPU-s`, `p50 latency s`. */
const ENDS_IN_TIME =
  /(?:_|(?:time|latency|wall|elapsed|duration|avg|mean|median|p\d\d)(?: [^\d]{0,30})? |\b(?:cpu|gpu|user|sys|real|total|build)[ -])$/i;
/** Machine time, as it is billed: `GPU-hours`, `core-h`. */
const BILLED = /(?:^|\P{L})(?:[cgnt]pu|vcpu|core|node|machine|cœurs?|kern)[ ·-]$/iu;
const NUMBER_BEFORE = /(?:^|[^\w.-]|\b(?:sub|under|over)-)[-+]?\d(?:[\d.,]*\d)?[kKM]?[\s-]?$/;
/** The number names a case, and is no amount of the unit after it: `Phase 5 tok/s`, `B=1 ms`. */
const CASE_BEFORE =
  /(?:\b(?:phase|stage|step|round|run|pass|exp|rev|batch|bs|ctx|conc)[ =#]?|\b[bcjkmnp] ?= ?)\d+[kK]? $/i;
const SCALE_BESIDE =
  /(?:^|[\s([])(k|K|M|G|millions?|thousands?)[)\]]?\s?$|^\s?[([](?:in )?(k|K|M|G|millions?|thousands?)[)\]]/;

const unitOf = remembered((word: string): { unit: string; scale: string | null } | null => {
  // "Requests per second" is a rate, but "cycles per call" is still in cycles.
  const [top = '', below] = word.split(/ (?:per|par|pro) /);
  const isRate = below !== undefined && ['s', 'min', 'h', 'cycles'].includes(knownUnit(below) ?? '');
  const unit = isRate
    ? canonicalUnit(`${top}/${below}`)
    : ORDINARY.test(top) && below && !/^(?:bytes|us)$/.test(top)
      ? null
      : canonicalUnit(top);
  if (unit !== null) return { unit, scale: null };
  return SCALES.has(word.charAt(0)) && knownUnit(word.slice(1)) === 'cycles'
    ? { unit: 'cycles', scale: word.charAt(0) }
    : null;
});

export function findUnits(text: string): UnitMention[] {
  const mentions: UnitMention[] = [];
  for (const { 0: written, index } of matchesOf(WORD, text)) {
    const found = unitOf(written);
    // TPS is tokens to some and transactions to others. As a word of the name it still gives the direction.
    if (!found || /^tps$/i.test(written)) continue;
    const before = text.slice(Math.max(0, index - 16), index);
    const after = text.slice(index + written.length, index + written.length + 16);
    // `ref-cycles` and `latency_ms` carry their unit; `cycle-accurate` and `int8ms` do not.
    if (/^-[a-z]/.test(after) && found.unit !== '%') continue;
    // A collector's cycles are its runs.
    if (found.unit === 'cycles' && /\bgc $/i.test(before)) continue;
    // `(N, H, W)` lists dimensions.
    if (written.length === 1 && found.unit !== '%' && /(?:^|[(, ])[A-Za-z], ?$/.test(before)) continue;
    const marked = MARK_BEFORE.test(before) && MARK_AFTER.test(after);
    const trailing =
      /^(?:$| \(|:)/.test(after) &&
      (found.unit === 'h'
        ? BILLED.test(before)
        : ENDS_IN_TIME.test(text.slice(0, index)) && /^(?:us|s|sec)$/.test(written));
    const isCount = /^cycle$/i.test(written) && /^ counts?\b/.test(after);
    if (ORDINARY.test(written) && !marked && !isCount && !trailing && !/^(?:us|sec)(?:$| \/ )/.test(text)) continue;
    const counted =
      NUMBER_BEFORE.test(before) && !(after === '' && !found.unit.endsWith('B') && CASE_BEFORE.test(before));
    if (!counted && /\d$/.test(before) && found.unit !== '%') continue;
    const beside =
      marked || !/[a-z]$/i.test(before)
        ? (SCALE_BESIDE.exec(after)?.[2] ?? (/[([]\w+ $/.test(before) ? SCALE_BESIDE.exec(before)?.[1] : undefined))
        : undefined;
    // A lone `K` or `M` in brackets may name a dimension, so only cycles and rates take a scale from beside them.
    const scalable = found.unit === 'cycles' || found.unit.endsWith('/s');
    const scale = found.scale ?? (scalable ? (beside?.replace(/s$/, '') ?? null) : null);
    mentions.push({
      unit: found.unit,
      written,
      index,
      scale,
      setting: counted ? 'counted' : marked || beside ? 'marked' : 'free',
    });
  }
  return mentions;
}
