import type { Document } from '../../model/document.ts';
import { frontmatterFields } from './fields.ts';

/** Enough text to tell. */
const SAMPLE = 3000;

/** Frequent words that the other languages of this list do not have. English comes first, and wins a tie. */
const WORDS: Record<string, RegExp> = {
  en: /\s(?:the|and|is|of|with|that|this|for|was|not)(?=\s)/g,
  fr: /\s(?:le|les|et|est|une|du|dans|pour|pas|sur|qui|avec)(?=\s)/g,
  de: /\s(?:der|das|und|ist|nicht|mit|ein|eine|für|auf|wird|bei)(?=\s)/g,
  es: /\s(?:el|los|las|una|por|con|para|del|más)(?=\s)/g,
};

/** Japanese comes before Chinese, whose characters it shares. The share is of all the sample's characters. */
const SCRIPTS = [
  { language: 'ja', pattern: /[ぁ-ヿ]/g, share: 0.04 },
  { language: 'ko', pattern: /[가-힣]/g, share: 0.08 },
  { language: 'zh', pattern: /[一-鿿]/g, share: 0.08 },
  { language: 'ru', pattern: /[а-яё]/g, share: 0.25 },
];

function sampleOf({ blocks }: Document): string {
  let sample = '';
  for (const block of blocks) {
    if (block.kind !== 'code' && block.kind !== 'table') sample += ` ${block.text.slice(0, SAMPLE)} `;
    if (sample.length >= SAMPLE) break;
  }
  return sample.toLowerCase();
}

/** A BCP 47 tag: the frontmatter's `lang`, or else a guess from the prose. */
export function readLanguage(document: Document): string {
  const declared = frontmatterFields(document).find(({ kind }) => kind === 'language')?.value ?? '';
  if (/^[a-z]{2}(?:[-_][A-Za-z]{2,4}){0,2}$/.test(declared)) return declared.replaceAll('_', '-');

  const sample = sampleOf(document);
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const script = SCRIPTS.find(({ pattern, share }) => count(pattern) > share * sample.length);
  const counts = Object.entries(WORDS).map(([language, pattern]) => ({ language, words: count(pattern) }));
  const [best] = counts.toSorted((a, b) => b.words - a.words);
  return script?.language ?? (best && best.words >= 2 ? best.language : 'en');
}
