/** The words for a verdict. Every chart, page, snippet and comment takes them from here. */
import type { Change } from '../model/change.ts';
import type { Verdict } from '../model/dataset.ts';
import { formatRelative } from '../quantity/change.ts';

interface Wording {
  /** Why the verdict is what it is. */
  reason: string;
  /** What stands beside a change that is left unjudged, where the bare figure would pass for a win or a loss. */
  remark?: string;
}

/** The ids are public: the export gives them as a comparison's `rule`. */
export const VERDICT_RULES = {
  void: { reason: 'One of its figures is struck out, invalid or retracted.' },
  incomparable: { reason: 'One figure is only a bound, or the two are of different dimensions.' },
  machines: { reason: 'The two figures come from different machines.', remark: 'on another machine' },
  target: { reason: 'One figure is a target, a bound or someone else’s, so nothing changed.' },
  equal: { reason: 'The two figures are equal.' },
  correction: { reason: 'The later figure corrects the earlier one.', remark: 'a correction, not a change' },
  caveat: { reason: 'The note warns against comparing these figures.', remark: 'in doubt' },
  estimate: { reason: 'One of the figures was estimated, not measured.', remark: 'an estimate' },
  'within-noise': { reason: 'The change is no larger than the stated noise.' },
  'called-noise': { reason: 'The note calls it noise, or inconclusive.' },
  inconclusive: {
    reason: 'The note puts it down to chance, but it is too large to be called noise.',
    remark: 'inconclusive',
  },
  overlap: { reason: 'The ranges or errors of the two figures overlap.' },
  control: { reason: 'It is a control, which was not meant to change.', remark: 'control' },
  rival: { reason: 'It sets two programs side by side, and a lead is no change.' },
  'near-noise': { reason: 'The noise that the text quotes is too near to tell it from a change.' },
  'no-direction': { reason: 'Nothing says whether higher or lower is better.' },
  rounding: { reason: 'The figures are too rough to tell the difference from rounding.' },
  slight: { reason: 'No noise is stated, and runs often differ by this much.' },
  'below-noise': { reason: 'The note calls a larger change in the same measure noise.' },
  repeats: { reason: 'Repeats of one experiment move in opposite directions.' },
  scatter: { reason: 'No noise is stated, and small changes in this measure go both ways.' },
  'toward-target': { reason: 'It moves toward a target that lies the worse way, so the aim is to match that.' },
  loss: { reason: 'It moved the worse way, and nothing casts doubt on it.' },
  'not-kept': { reason: 'It moved the better way, but the note did not keep the change.', remark: 'not kept' },
  'no-gain': { reason: 'It moved the better way, but the session’s outcome says that nothing was gained.' },
  gain: { reason: 'It moved the better way, and nothing casts doubt on it.' },
} satisfies Record<string, Wording>;

export type VerdictRule = keyof typeof VERDICT_RULES;

export const wordingOf = (rule: string): Wording | undefined => (VERDICT_RULES as Record<string, Wording>)[rule];

const WORDS: Record<Verdict, string> = {
  better: 'better',
  worse: 'worse',
  same: 'no change',
  noise: 'within noise',
  unknown: '',
};

/** A word goes with every colour. Empty when nothing may be claimed. */
export const verdictWords = (verdict: Verdict, rule: string): string =>
  rule === 'overlap' ? 'ranges overlap' : WORDS[verdict];

/** The percentage, then the verdict or the reason that there is none. Either may be empty. */
export const changeWords = ({ relative, verdict, rule }: Change): [percentage: string, words: string] => [
  relative ? formatRelative(relative) : '',
  verdictWords(verdict, rule) || (wordingOf(rule)?.remark ?? ''),
];
