import type { Fact } from './note.ts';
import { parseQuantity } from '../quantity/parse.ts';
import { convert } from '../quantity/units.ts';
import type { Config } from './schema/config.ts';

/** Words that a machine's name may or may not carry. */
const OPTIONAL_WORDS =
  /\b(?:nvidia|geforce|tesla|quadro|amd|radeon|instinct|intel|core|apple|silicon|arm|aws|google|cloud|qualcomm|graphcore|huawei|xilinx|lattice|ice40|rockchip|rtx|gtx|rx|ryzen(?: [3579])?|i[3579]|gpu|cpu)\b/g;

/** The same for obvious spellings of one machine: `Apple M4 Pro`, `M4 Pro` and `m4-pro`. */
export function machineKey(name: string): string {
  const words = name
    .toLowerCase()
    .replace(/\((?:r|tm)\)/g, '')
    .replace(/[^\p{L}\p{N}+]+/gu, ' ');
  const model = words.replace(OPTIONAL_WORDS, '').replaceAll(' ', '');
  // In `Intel i7` and `AMD GPU` the optional words are all that there is.
  return /\d/.test(model) ? model : words.replaceAll(' ', '') || name;
}

/** Whether a machine was only met in running text , and not stated as the session's. */
export const isInPassing = ({ source }: Fact<string>): boolean => source === 'text';

function hertz(text: string): number | null {
  const clock = parseQuantity(text, 'point') ?? parseQuantity(text, 'comma');
  return clock && clock.value > 0 ? convert(clock.value, clock.unit, 'Hz') : null;
}

/** `±2%` as a fraction. */
export function parseNoise(text: string): number | null {
  const quantity = parseQuantity(text.replace(/^(?:±|\+\/-) ?/, ''), text.includes(',') ? 'comma' : 'point');
  return quantity?.unit === '%' && quantity.value >= 0 && !quantity.range
    ? Number((quantity.value / 100).toPrecision(12))
    : null;
}

/** What the config says of a machine: its clock in hertz, and its noise as a fraction. */
export function machineSettings(
  machines: Config['machines'],
  name: string | null,
): { clock: number | null; noise: number | null } {
  const { clock, noise } = (name !== null && Object.hasOwn(machines, name) && machines[name]) || {};
  return { clock: clock ? hertz(clock) : null, noise: noise ? parseNoise(noise) : null };
}
