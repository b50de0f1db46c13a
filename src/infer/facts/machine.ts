import type { Block, ProseBlock } from '../../model/document.ts';
import { groupBy } from '../../model/group.ts';
import { machineKey } from '../../model/machine.ts';
import type { Fact, FactSource } from '../../model/note.ts';
import type { Field } from './fields.ts';
import { zonesOf } from '../prose/passages.ts';
import type { MachineFinder, NamedMachine } from './hardware/find.ts';
import { fieldsNamed, firstOf, isProse, lineAt, sectionsNamed, wordsBefore, type Part } from './part.ts';

interface Sighting extends Fact<string> {
  vague: boolean;
  part?: NamedMachine['part'];
  /** It heads a passage or some figures, or something is said to be "on" it. */
  prominent?: boolean;
}

/** So many mentions are not in passing. */
const OFTEN = 3;

/** A field that says that nothing has run yet, whatever hardware it goes on to name. */
const NOT_RUN =
  /^[<[{]|^(?:pending|tbd|todo|n\/a|none|unknown|any)\b|\b(?:when filled|to be filled|recommended|should be)\b|待定/i;

/** Words before a name that make it some other machine than the one that ran. */
const ELSEWHERE =
  /\b(?:no|not(?! \w+ on\b(?<!(?:run|tested|measured|tried|yet) on))|without|unlike|compared|than|like|pending|future|planned|next|untested|paper|published|reports?|reported|would|will|should|needs?|requires?|e\.g)\b[^.;:()]{0,30}$/i;

const SAYS_RAN =
  /\b(?:measured|benchmarked|profiled|tested|ran|runs?|taken|captured|collected|timed|results|numbers|gemessen|mesurée?s?)\s[^.;]{0,40}\b(?:on|sur|auf)\b/i;
const RAN_ON = new RegExp(`${SAYS_RAN.source}[^.;,]{0,24}$`, 'i');

const ON = /(?:\b(?:on|using|sur|auf) (?:\S{1,12} ){0,2}|[在于] ?)$/i;

const NEXT_STEP = /\b(?:next steps?|to ?do)\s?:/i;
const TASK = /^(?:verify|validate|port|try|rent|retry|re-?run|re-?measure|check|confirm)\s/i;

/** Values that name a kind of machine, and no machine. */
const GENERIC =
  /\b(?:local|locally|remote|same|see|above|below|this|that|the|is|was|not|no|yes|host|workspace|container|linux|macos|windows|ubuntu|x86|x86_64|aarch64|arm64|cuda|cpu|gpu|metal|hip|auto|default|cores?|threads?|value|time|usage|pass(?:ed)?|mac|silicon)\b|\d\s?(?:%|[mµun]?s\b|[kmg]i?b\b|[mg]hz)/i;

/** Only this much of a block, and this many rows of a table, are searched. */
const REACH = 4000;
const ROWS = 40;

/** Each machine once, under its fullest name. An architecture counts only where no product is named. */
function distinct(sightings: Sighting[]): Fact<string>[] {
  const exact = sightings.filter(({ vague }) => !vague);
  const machines = new Map<string, Fact<string>>();
  for (const { value, source, line } of exact.length > 0 ? exact : sightings.slice(0, 1)) {
    const known = machines.get(machineKey(value));
    if (!known || value.length > known.value.length) machines.set(machineKey(value), { value, source, line });
  }
  return [...machines.values()];
}

export const machinesInText = (text: string, find: MachineFinder, inField: boolean): string[] =>
  distinct(inText(text, 'text', null, find, inField)).map(({ value }) => value);

function inText(
  text: string,
  source: FactSource,
  line: number | null,
  find: MachineFinder,
  inField = false,
): Sighting[] {
  return find(text.slice(0, REACH), inField)
    .filter(({ index }) => !ELSEWHERE.test(wordsBefore(text, index)))
    .map(({ name, vague, part, index }) => ({
      value: name,
      source,
      line,
      vague,
      part,
      prominent: index < 12 || ON.test(wordsBefore(text, index)),
    }));
}

/** Whether a bare `M2` or `4090` is hardware here. Under `GPU` in a table, a number is a measurement. */
function holdsMachine({ key, kind, value, source }: Field): boolean {
  if (value.length > 120 || (source === 'table' && /^[\d\s.,]+$/.test(value))) return false;
  return kind === 'machine' || /^(?:host|box|platform|system)$/i.test(key);
}

const inFields = (fields: Field[], find: MachineFinder): Sighting[] =>
  fields.flatMap((field) => inText(field.value, field.source, field.line, find, holdsMachine(field)));

function inBlock(block: Block, find: MachineFinder): Sighting[] {
  if (block.kind !== 'table') return inText(block.text.split(NEXT_STEP, 1)[0] ?? '', 'text', block.line, find);
  const cells = [block.header, ...block.rows.slice(0, ROWS).map((row) => row.cells)].flat();
  const worded = cells.map(({ text }) => text).filter((text) => /[a-z]/i.test(text) && !TASK.test(text));
  return inText(worded.join('; '), 'text', block.line, find);
}

const leadsToTable = (next: Block[]): boolean => next.find((block) => !isProse(block))?.kind === 'table';

const inBlocks = (blocks: Block[], find: MachineFinder): Sighting[] =>
  blocks.flatMap((block, index) => {
    const headsFigures =
      block.kind === 'heading' ||
      block.kind === 'code' ||
      (isProse(block) && leadsToTable(blocks.slice(index + 1, index + 4)));
    return inBlock(block, find).map((sighting) => (headsFigures ? { ...sighting, prominent: true } : sighting));
  });

function ranOn(block: ProseBlock, find: MachineFinder): Sighting[] {
  const text = block.text.slice(0, REACH);
  if (!SAYS_RAN.test(text)) return [];
  return find(text)
    .filter(({ index }) => RAN_ON.test(wordsBefore(text, index)) && !ELSEWHERE.test(wordsBefore(text, index)))
    .map(({ name, vague, part, index }) => ({ value: name, source: 'text', line: lineAt(block, index), vague, part }));
}

/** A short name of the author's own, such as `buildbox-3`. */
function ownName({ key, value, source, line }: Field): Sighting[] {
  const name = value.split(/[,;(（，\n]|\.(?:\s|$)|\s[—–·/@-]\s|\s\d{1,4}\s?(?:[MG]Hz|Gi?B)/, 1)[0]?.trim() ?? '';
  // `CPU:` also heads a timing and `Processor:` a model's tokenizer, and two columns may be any table.
  const mayBeOther = source === 'table' || /^(?:[cgnti]pu|hw|processor)/i.test(key);
  const isName =
    /^\p{L}\S*$|^\p{Lu}|^\p{L}.*\d/u.test(name) &&
    name.length <= 40 &&
    name.split(' ').length <= 4 &&
    !GENERIC.test(name);
  return isName && (!mayBeOther || /^\p{Lu}\S*\s.*\d/u.test(name)) ? [{ value: name, source, line, vague: false }] : [];
}

/** Running text names other machines too, so one must stand well clear of the rest. */
function dominant(sightings: Sighting[], hasFigures: boolean): Sighting[] {
  const exact = sightings.filter(({ vague }) => !vague);
  // Of the architectures, only a compiler's target says which device ran.
  const named =
    exact.length > 0 ? exact : sightings.filter(({ value }) => /^(?:gfx|cortex|neoverse|.*strix)/i.test(value));
  const groups = groupBy(named, ({ value }) => machineKey(value));
  const [first = [], second = []] = [...groups.values()].toSorted((a, b) => b.length - a.length);
  const isMeant = first.length >= OFTEN || first.some(({ prominent }) => prominent) || hasFigures;
  return isMeant && first.length >= OFTEN * second.length ? first : [];
}

const FIGURE = /\d\s?(?:[mµun]s|cycles|[MG]Hz|\w{1,6}\/s|[×x])(?!\w)/;

const statesFigure = (block: Block): boolean =>
  block.kind === 'table'
    ? block.rows.some(({ cells }) => cells.some(({ text }) => FIGURE.test(text)))
    : FIGURE.test(block.text);

/** A longer list is a survey of hardware, and not a set-up. */
const few = (sightings: Sighting[]): Sighting[] => (distinct(sightings).length <= 2 ? sightings : []);

const RULES: Record<string, (part: Part, find: MachineFinder) => Sighting[]> = {
  'a field for the machine': (part, find) => inFields(fieldsNamed(part, 'machine'), find),
  'a field for the environment': (part, find) => inFields(fieldsNamed(part, 'environment'), find),
  'the title': ({ title }, find) => (title ? inText(title.text, 'title', title.line, find) : []),
  'an environment section': (part, find) => few(inBlocks(sectionsNamed(part, 'machine', 'environment').flat(), find)),
  'the path': ({ path }, find) => inText(path.join('/'), 'path', null, find),
  'a name that the catalogue lacks': (part) => fieldsNamed(part, 'machine').flatMap(ownName).slice(0, 1),
  // An opening also tells of earlier work, so it gives way to a machine that the rest keeps to.
  'the opening': (part, find) => {
    const named = few(
      inBlocks(
        part.opening.slice(0, 3).filter((block) => block.kind !== 'table'),
        find,
      ),
    );
    const usual = named.length > 0 ? dominant(inBlocks(part.blocks, find), false) : [];
    return usual.length < OFTEN ||
      usual.some(({ value }) => named.some((one) => machineKey(one.value) === machineKey(value)))
      ? named
      : usual;
  },
  '"measured on" and its like': (part, find) => few(part.blocks.filter(isProse).flatMap((block) => ranOn(block, find))),
  'the one machine that the text keeps to': (part, find) =>
    dominant(
      [
        ...inFields(
          part.fields.filter(({ source }) => source === 'frontmatter'),
          find,
        ),
        ...inBlocks(part.blocks, find),
      ],
      part.blocks.filter(statesFigure).length > 1,
    ),
};

/** An architecture gives way to the one product of its kind that the note names: `gfx942` to `MI300X`. */
function products(sightings: Sighting[], part: Part, find: MachineFinder): Sighting[] {
  const [first] = sightings;
  if (!first || sightings.some(({ vague }) => !vague)) return sightings;
  const named = [
    ...inText(part.title?.text ?? '', 'title', part.title?.line ?? null, find),
    ...inBlocks(part.blocks, find),
  ].filter((one) => !one.vague && one.part === first.part);
  return distinct(named).length === 1 ? named : sightings;
}

/** A section that is headed "on" a machine, and gives figures, was measured there. */
const sectionsOn = ({ blocks }: Part, find: MachineFinder): Sighting[] =>
  blocks.flatMap((block, index) => {
    if (block.kind !== 'heading' || !/\bon\b/i.test(block.text)) return [];
    const below = blocks.slice(index + 1, index + 4);
    const end = below.findIndex(({ kind }) => kind === 'heading');
    const hasFigures = below
      .slice(0, end < 0 ? undefined : end)
      .some((one) => one.kind === 'table' && statesFigure(one));
    return hasFigures
      ? inText(block.text, 'text', block.line, find).filter(({ vague, prominent }) => prominent && !vague)
      : [];
  });

export function readMachines(whole: Part, find: MachineFinder): Fact<string>[] {
  const stated = fieldsNamed(whole, 'machine');
  if (stated.length > 0 && stated.every(({ value }) => NOT_RUN.test(value))) return [];
  // What is still to do names machines that nothing has run on.
  const zones = zonesOf(whole.blocks, new Set());
  const planless = whole.blocks.filter((block) => zones.get(block) !== 'plan');
  // So does the background, unless the rest names them too.
  const isEarlier = (block: Block): boolean => zones.get(block) === 'background';
  const isOnlyEarlier =
    inBlocks(planless.filter(isEarlier), find).length === 1 &&
    inBlocks(
      planless.filter((one) => !isEarlier(one)),
      find,
    ).length === 0;
  const blocks = isOnlyEarlier ? planless.filter((one) => !isEarlier(one)) : planless;
  const own = new Set(blocks);
  const part = { ...whole, blocks, opening: whole.opening.filter((block) => own.has(block)) };
  const sightings = firstOf(Object.values(RULES), (rule) => {
    const found = rule(part, find);
    return found.length > 0 ? found : null;
  });
  const main = products(sightings ?? [], part, find);
  const all = few([...main, ...sectionsOn(part, find)]);
  return distinct(all.length > 0 ? all : main);
}
