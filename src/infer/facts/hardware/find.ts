import { matchesOf } from '../../../text/matches.ts';
import type { Config } from '../../../model/schema/config.ts';
import type { Block } from '../../../model/document.ts';
import { FAMILIES, type Family } from './catalogue.ts';

export interface NamedMachine {
  name: string;
  index: number;
  vague: boolean;
  part?: Family['part'];
}

/** `inField` says that the text is the value of a field for the machine, where `M2` and `4090` are hardware. */
export type MachineFinder = (text: string, inField?: boolean) => NamedMachine[];

/** `M4.2` is a milestone and `4090 ms` a time. A count may come first: `8xH100`. */
const bounded = (source: string): string =>
  String.raw`(?=[^\s.,])(?:(?<![a-z\d.])|(?<=\dx))(?:${source})(?![a-z\d]|[.,]\d|\s?(?:ms|[mg]hz|mi?b)\b)`;

const sourceOf = ({ pattern }: Family): string => pattern.replaceAll(' ?', ' ').replaceAll(' ', String.raw`[\s_-]?`);

/** One group for each family. */
const ANY = new RegExp(bounded(FAMILIES.map((family) => `(${sourceOf(family)})`).join('|')), 'gi');

/** How far from a doubtful name the word that confirms it may stand. */
const NEAR = 80;

const SPELLINGS = new Map(
  'NVIDIA AMD RTX GTX RX EPYC GeForce Ti SUPER IPU TPU NPU DGX AGX AI HX XT XTX NX AWS iPhone iCE40 Zen2 Zen3 Zen4 Zen5'
    .split(' ')
    .map((word) => [word.toLowerCase(), word]),
);

/** Lower-case names, from a path or a hasty note, get the maker's spelling: `rtx-4090` is an RTX 4090. */
function tidy(written: string): string {
  const name = written.replace(/\((?:r|tm)\)|[®™]|\bCPU\s/gi, '').replace(/\s+/g, ' ');
  if (/[A-Z]|\.|^[cmr]\d[gia][dn]?$|^gfx|^znver|-(?:standard|high|ultrag|mega)/.test(name)) return name;
  return name
    .replace(/(?<=^m\d)(?=[a-z])|(?<=^[rg]tx)(?=\d)/, ' ')
    .replace(/(?<!\bi\d)[_-]/g, ' ')
    .replace(/[a-z\d]+/g, (word) => {
      if (/^i\d$/.test(word)) return word;
      return (
        SPELLINGS.get(word) ??
        (/\d/.test(word) && !/^[a-z]{5}/.test(word) ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1))
      );
    });
}

function findKnown(
  text: string,
  inField: boolean,
  isInNote: (words: RegExp) => boolean,
): (NamedMachine & { end: number })[] {
  return matchesOf(ANY, text).flatMap((match) => {
    const { index, 0: written } = match;
    const family = FAMILIES[match.indexOf(written, 1) - 1];
    const end = index + written.length;
    const isConfirmed = (words: RegExp): boolean =>
      words.test(text.slice(Math.max(0, index - NEAR), end + NEAR)) || (family?.anywhere === true && isInNote(words));
    if (!family || (family.near && !inField && !isConfirmed(family.near))) return [];
    return [{ name: family.name ?? tidy(written), index, end, vague: family.vague ?? false, part: family.part }];
  });
}

const escape = (name: string): string => name.replace(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`);

/** Finds the config's machines, under the config's name, and then all the hardware of the catalogue. `blocks` are the note's. */
export function machineFinder(machines: Config['machines'], blocks: Block[] = []): MachineFinder {
  const said = new Map<RegExp, boolean>();
  const isInNote = (words: RegExp): boolean =>
    said.get(words) ??
    said
      .set(
        words,
        blocks.some((block) => block.kind !== 'table' && words.test(block.text)),
      )
      .get(words) ??
    false;
  const owners = new Map(
    Object.entries(machines).flatMap(([name, { aliases }]) =>
      [name, ...aliases].map((alias) => [alias.toLowerCase(), name]),
    ),
  );
  if (owners.size === 0) return (text, inField = false) => findKnown(text, inField, isInNote);
  const longestFirst = [...owners.keys()].filter(Boolean).toSorted((a, b) => b.length - a.length);
  const pattern = new RegExp(bounded(longestFirst.map(escape).join('|') || '(?!)'), 'gi');

  return (text, inField = false) => {
    const known = findKnown(text, inField, isInNote);
    // The alias `M4` does not claim an `M4 Max`.
    const declared = matchesOf(pattern, text)
      .map(({ index, 0: alias }) => ({
        name: owners.get(alias.toLowerCase()) ?? alias,
        index,
        end: index + alias.length,
        vague: false,
      }))
      .filter((one) => !known.some(({ index, end }) => index <= one.index && end > one.end));
    const others = known.filter((one) => !declared.some(({ index, end }) => index < one.end && one.index < end));
    return [...declared, ...others].toSorted((a, b) => a.index - b.index);
  };
}
