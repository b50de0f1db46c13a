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
