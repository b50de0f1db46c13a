/** The noise that a note states. A band is never estimated from the numbers. */
import { matchesOf } from '../../text/matches.ts';
import type { Block } from '../../model/document.ts';
import { parseNoise } from '../../model/machine.ts';
import { unanimous } from './entries.ts';
import { anyWord, fold } from './vocabulary/words.ts';

/** More than this describes a broken set-up, and not the band that results are judged by. */
const LARGEST = 0.25;

const FIGURE = String.raw`(?<![\d.,+−–-])(\d{1,2}(?:[.,]\d{1,3})?) ?[%％]`;
const ABOUT = String.raw`(?:[\s:：=(（~≈±≤<]|\+/-|is|was|of|at|about|around|roughly|under|below|within|here|est|de|environ|ist|von|etwa|beträgt|liegt|bei|为|约|是|は|約){0,12}`;
const RUN_TO_RUN = 'run[ -]to[ -]run';
const GAIN = '(?:improvement|gain|speed-?up|faster|win)';

const STATEMENTS = [
  // "noise floor of 6%", "run-to-run variation is ±3%"
  String.raw`(?:noise(?:[ -](?:floor|band|level|margin|threshold))?|${RUN_TO_RUN} (?:variation|variance|variability|spread|jitter)|bruit(?: de mesure)?|(?:mess)?rauschen|噪声(?:门限?|底|水平)?|ノイズ)${ABOUT}${FIGURE}(?! (?:of|faster|slower))`,
  // "a 6% noise floor", "±3% run to run"
  String.raw`${FIGURE} (?:[\w/-]{1,16} )?noise[ -](?:floor|band|margin|threshold)`,
  String.raw`(?:±|\+/-|within |vary by |varies by )[ ~]?${FIGURE} \(?(?:${RUN_TO_RUN}|between runs|noise|de bruit|rauschen)`,
  String.raw`(?:inside|within) (?:the|an?) [~±]{1,2}${FIGURE} (?:[\w-]{1,20} )?band`,
  // "acceptance: a repeatable >2% improvement"
  String.raw`(?:acceptance|threshold|to accept|to keep|to count)[^.\d]{0,100}(?:[>≥]=? ?|at least |more than )${FIGURE} (?:[\w-]{1,20} ){0,2}${GAIN}`,
  String.raw`threshold (?:is|of) ±${FIGURE}`,
  String.raw`acceptance (?:threshold|bar)${ABOUT}[>≥]? ?${FIGURE}`,
  // "anything under 3% is noise"
  String.raw`(?:under|below|less than|within|<) ?[~±]?${FIGURE} (?:is|are|as|counts? as) (?:just |only )?noise`,
  String.raw`anything (?:under|below|less than) [~±]?${FIGURE}[^.%]{0,60} is (?:just )?(?:noise|nothing|meaningless)`,
].map((pattern) => new RegExp(pattern, 'gi'));

const MENTIONS =
  /noise| band|anything|run.to.run|between runs|accept|threshold|to keep|to count|bruit|rauschen|噪声|ノイズ/i;

export function statedNoise(text: string): number[] {
  if (!text.includes('%') && !text.includes('％')) return [];
  if (!MENTIONS.test(text)) return [];
  const line = text.replaceAll('\n', ' ');
  return STATEMENTS.flatMap((pattern) => matchesOf(pattern, line))
    .flatMap((match) => parseNoise(`${match[1]}%`) ?? [])
    .filter((noise) => noise > 0 && noise <= LARGEST);
}

/** The noise of a whole session, when it states one figure only. */
export const noiseOfBlocks = (blocks: Block[]): number | null =>
  unanimous(
    blocks.flatMap((block) => (block.kind === 'table' || block.kind === 'code' ? [] : statedNoise(block.text))),
  );

const ALL_NOISE = anyWord(`noise(?:[ -]floor)? (?:control|figure|check|run), a/a (?:test|run|control|comparison),
  (?:binaries|builds|executables) (?:are|were) (?:byte[ -]|bit[ -])?identical, identical binaries,
  (?:run|repeat|trial|pass) ?#?\\d+ (?:vs\\.?|versus|against) (?:run|repeat|trial|pass) ?#?\\d+ \\(?(?:at|on|of|with) the same (?:\\S+ )?(?:commit|build|revision),
  (?:all|every|each)(?: of)?(?: the| these)?(?: (?:delta|difference|change|row|result|number)s?)? (?:is|are|falls?|lies?|sits?) (?:well )?(?:within|inside|in) (?:the )?(?:run-to-run |figure )?noise,
  tout est dans le bruit, alles im rauschen, 均在噪声, 都在噪声, すべて誤差`);
const EXCEPTION = anyWord('except, but, other, apart, aside, unlike, if, unless, would, sauf, außer, 除');

/** Whether a sentence beside a table says that every difference in it is noise, as it is between runs of one build. */
export const callsItNoise = (sentences: string[]): boolean =>
  sentences.some(
    (sentence) =>
      /noise|identical|the same|a\/a|bruit|rauschen|噪声|誤差/i.test(sentence) &&
      ALL_NOISE.test(fold(sentence)) &&
      !EXCEPTION.test(fold(sentence)),
  );
