/** The names of hardware. Patterns ignore case, and a space in one stands for a space, a hyphen or nothing. They capture nothing. */

export interface Family {
  pattern: string;
  /** A name that also means other things counts only in a field for the machine, or near one of these words. */
  near?: RegExp;
  /** The word may stand anywhere in the note. */
  anywhere?: true;
  /** An architecture or code name, which gives way to a product that is named beside it. */
  vague?: true;
  /** The one name for a device that goes by several. */
  name?: string;
  /** Which half of a machine with an accelerator it can be. */
  part?: 'host' | 'device';
}

const GPU_WORDS = /gpu|cuda|nvidia|vram|colab|nsys|\bncu\b|\bsm_?\d\d|\bbox\b|显卡/i;
const ONLY_IN_FIELDS = /(?!)/;

const NVIDIA = '(?:nvidia )?(?:geforce |tesla |quadro )?';
const AMD = '(?:amd )?';
const INTEL = String.raw`(?:intel(?:\(r\))? )?`;
const MARK = String.raw`(?:\((?:r|tm)\)|[®™])?`;
const GEFORCE_TRIM = '(?: ti)?(?: super)?(?: laptop| mobile)?';

const GPUS: Family[] = [
  { pattern: String.raw`${NVIDIA}(?:rtx|gtx) (?:pro |a)?\d{3,4}d?${GEFORCE_TRIM}(?: ada| blackwell)?` },
  {
    pattern: `${NVIDIA}(?:a100|a800|h100|h200|h800|gh200|gb200|gb300|gb10|b200|b300|v100s?|l40s|a10g|a[456]000|titan (?:v|xp?|rtx))`,
  },
  { pattern: '(?:nvidia (?:tesla )?|tesla )(?:[ltap]4|a2|a10|a16|a30|a40|l20|l40|h20|p40|p100|k80|b100)' },
  { pattern: '[lt]4|a10|a30|a40|l20|l40|h20|k80', near: GPU_WORDS },
  { pattern: String.raw`[345]0[6-9]0(?=\s\d\d?\s?gb)` },
  { pattern: `(?:nvidia )?[2-5]0[6-9]0 (?:ti(?: super)?|super)` },
  { pattern: String.raw`[345]0[6-9]0(?<=\b(?:the|a|my|one|dual)\s\d{4})(?!-)`, near: GPU_WORDS },
  {
    pattern: String.raw`[345]090(?<=(?:[a-z,;]\s|\()\d{4})(?=[,;):]|\s(?:box|host|card|gpu|machine)|\.\s)`,
    near: GPU_WORDS,
    anywhere: true,
  },
  { pattern: '[345]0[6-9]0', near: ONLY_IN_FIELDS },
  {
    pattern:
      '(?:nvidia )?(?:dgx (?:spark|station)|jetson (?:agx )?(?:orin|xavier|thor|nano|tx[12])(?: nano| nx| agx)?|agx (?:orin|xavier)|orin (?:nano|nx))',
  },
  { pattern: String.raw`${AMD}(?:instinct )?mi(?:50|60|100|2[15]0|3[0-5][058])[xa]?` },
  {
    pattern: String.raw`${AMD}(?:radeon${MARK} )?(?:rx \d{3,4}(?: xtx| xt| gre)?|[679]\d[05]0 xtx?|(?:ai )?pro [wrv]\d{3,4}|r9700)`,
  },
  {
    pattern: String.raw`${AMD}(?:radeon${MARK} (?:\d{3,4}[ms]|vii)|(?:rx )?vega (?:56|64))|amd bc 250|cmp \d{2,3}hx|80[56]0s`,
  },
  {
    pattern: String.raw`${INTEL}(?:arc${MARK} (?:pro )?(?:[ab]\d{2,3}|1[34]0[vt])|iris xe|uhd(?: graphics)? \d{3}|(?:data center )?gpu max \d{4})`,
  },
  {
    pattern: String.raw`(?:qualcomm )?adreno (?:\d{3}|x1)|(?:arm )?(?:mali|immortalis) [gt]\d{2,3}|(?:moore threads )?mtt s\d{2,4}`,
  },
  { pattern: String.raw`gfx\d{2,3}[\da]`, vague: true },
  { pattern: `${AMD}(?:strix (?:halo|point)|krackan point|hawk point)`, vague: true },
];

const APPLE_TIER = '(?: (?:pro|max|ultra))';

const APPLE: Family[] = [
  {
    pattern: String.raw`apple (?:silicon )?m[1-9]${APPLE_TIER}?|m[1-9]${APPLE_TIER}|(?:apple )?a[12]\d (?:pro|bionic)|apple a[12]\d`,
  },
  {
    pattern: String.raw`m[1-9](?<=(?:macbook(?: pro| air)?|mac mini|mac studio|imac|ipad pro),? \(?m\d)|m[1-9](?= (?:mac|imac|ipad))`,
  },
  { pattern: String.raw`m[1-9](?<=\bon\s(?:an|my)\sm\d)|m[1-9](?<=\bon\sthe\sm\d)(?=\s\(|[,:])` },
  { pattern: String.raw`m[1-9](?<=\d\s?gb\sm\d)|m[1-9](?=(?:\s?[/(]|,?\s)\s?\d{1,3}\s?gb)` },
  {
    pattern: String.raw`m[1-9](?<=\bon\s(?:\w{1,10}\s)?m\d)|m[1-9](?=\s(?:host|machine|laptop|chip|reference))`,
    near: /macos|darwin|\bmac\b|\bapple\b/i,
    anywhere: true,
  },
  { pattern: 'm[1-9]', near: ONLY_IN_FIELDS },
  { pattern: 'apple silicon|macbook (?:pro|air)|mac (?:studio|mini)', vague: true },
];

const CPUS: Family[] = [
  { pattern: String.raw`${INTEL}(?:core${MARK} )?i[3579] (?!1024|2048|4096|8192|16384)\d{4,5}(?:[a-z]{1,2}\d?)?` },
  { pattern: String.raw`${INTEL}(?:core${MARK} )?ultra [579] \d{3}[a-z]{0,2}|1[0-4][679]00k[fs]?` },
  {
    pattern: String.raw`${INTEL}xeon${MARK} (?:cpu |6\s)?(?:(?:platinum|gold|silver|bronze|max|phi|[ew]\d?|d) )?\d{4,5}[a-z]{0,2}\+?(?: v\d)?`,
  },
  { pattern: String.raw`intel${MARK} (?:celeron |pentium |atom )?[nj]\d{2,4}` },
  { pattern: String.raw`${AMD}epyc${MARK} \d[\da-z]\d[\da-z][a-z]?` },
  { pattern: String.raw`${AMD}(?:ryzen${MARK} )?threadripper (?:pro )?\d{4}[a-z]{0,2}` },
  {
    pattern: String.raw`${AMD}ryzen${MARK} (?:ai )?(?:max\+? |[3579] )?(?:pro |hx )?\d{3,4}(?:x3d|[a-z]{1,2})?|ryzen z[12](?: extreme)?|[3579][6-9][05]0x(?:3d)?`,
  },
  {
    pattern: String.raw`(?:aws )?graviton [1-5]e?|ampere (?:altra(?: max)?|one)|nvidia grace|google axion|(?:azure )?cobalt [12]00|a64fx`,
  },
  { pattern: String.raw`(?:kunpeng|鲲鹏) 9\d0|yitian 710|ibm (?:power ?\d\d?|z1\d)|(?:loongson |龙芯 )?3[ac][56]000` },
  {
    pattern: String.raw`(?:qualcomm )?snapdragon (?:x2? (?:elite|plus)|\d[s+]? (?:gen \d|elite)|\d{3})|(?:mediatek )?dimensity \d{3,4}|sm[78]\d[257][05]|exynos \d{3,4}|kirin \d{3,4}|tensor g\d`,
  },
  {
    pattern: String.raw`(?:rockchip )?rk3\d{3}s?|spacemit [kmx]\d\d?|sifive [upx]\d{2,3}|(?:xuantie|t-head) c9\d\d|sg204\d|jh7110|th1520`,
  },
  { pattern: String.raw`(?:arm )?(?:cortex [amrx]\d{1,3}f?|neoverse [nve]\d)`, vague: true },
  {
    pattern: String.raw`${AMD}(?:zen [2-6]|znver[1-6])|${INTEL}(?:(?:sapphire|emerald|granite) rapids|(?:ice|cascade|alder|raptor|meteor|lunar|arrow|tiger|coffee|panther) lake|skylake|haswell|broadwell)`,
    vague: true,
  },
  { pattern: `${INTEL}xeon|${AMD}epyc`, vague: true, near: ONLY_IN_FIELDS },
];

const ACCELERATORS: Family[] = [
  {
    pattern: String.raw`(?:google |cloud )?tpu v\d[epix]?|v[4-7][ep](?=(?:-\d{1,4})?\stpu)|(?:aws )?(?:trainium|inferentia)(?: \d)?|(?:intel |habana )?gaudi \d`,
  },
  { pattern: '(?:graphcore )?(?:ipu (?:c600|m2000|mk[12]|pod ?\\d{1,3})|bow ipu|gc200|c600 ipu)|graphcore c600' },
  {
    pattern: String.raw`(?:huawei )?(?:ascend|昇腾) \d{3}[a-d]?\d?|910[bc]\d?(?= npu)|(?:cambricon )?mlu \d{3}|hailo (?:8l?|10h?)|(?:coral )?edge tpu|cerebras (?:cs|wse) \d`,
  },
  {
    pattern: String.raw`(?:tenstorrent )?(?:wormhole|blackhole|tenstorrent) [np][13][05]0[a-d]?|tenstorrent (?:wormhole|blackhole|grayskull)|ethos u\d\d|hexagon v\d\d`,
  },
  { pattern: 'v[4-7][ep]', near: /tpu|jax|xla|pallas/i },
  { pattern: 'wormhole|blackhole|grayskull', near: /tenstorrent|tensix|tt-?(?:metal|nn)/i },
  { pattern: '[np][13][05]0[a-d]' },
  { pattern: 'phoenix npu1?|npu1', name: 'Phoenix NPU1' },
  { pattern: 'phoenix', near: /npu|xdna|\baie|ryzen/i, anywhere: true, name: 'Phoenix NPU1' },
  { pattern: 'strix npu[24]?|xdna 2' },
];

const BOARDS: Family[] = [
  {
    pattern: String.raw`(?:raspberry pi|rpi|树莓派) (?:[1-5]b?\+?|zero(?: 2 w)?|pico(?: 2)?|[45]00|cm[45])|(?:orange|banana|rock) pi (?:bpi )?[a-z]?\d[a-z]?(?: plus| pro)?|visionfive 2|milk-v (?:duo|pioneer|jupiter|mars)|odroid [a-z]{1,2}\d\+?|beaglebone(?: black)?`,
  },
  {
    pattern: String.raw`esp32(?: [schp]\d)?|stm32[a-z]\d[a-z\d]{0,8}|rp2(?:040|350)|nrf5\d{3,4}|teensy \d\.\d|atmega\d{2,4}p?`,
  },
  {
    pattern: String.raw`(?:xilinx |amd )?(?:alveo [uv]\d{2,3}c?|(?:zcu|vcu|vck|kcu)\d{3,4}|kv260|xc7[aksvz]\d{2,4}t?|xc[zvk]u\d{1,2}[a-z]{0,2}|xcu\d{2,3}c?|(?:artix|kintex|virtex|spartan) [67]|pynq z[12]|arty [asz]7|zynq 70\d\d)|de10 nano|agilex \d|stratix 10|arria 10|ulx3s|gw[125][an][a-z]{0,2}(?: (?:lv)?\d{1,3})?|tang nano \d{1,2}k`,
  },
  { pattern: '(?:lattice )?(?:(?:ice40 )?(?:up5k|hx[148]k)|ecp5)' },
  {
    pattern: String.raw`iphone \d\d(?: pro)?(?: max)?|google pixel \d\d?a?(?: pro)?|pixel \d\d?(?:a| pro)|galaxy s\d\d(?: ultra)?|steam deck`,
  },
  { pattern: String.raw`pixel \d\d?`, near: /android|phone|adb\b/i },
];

const CLOUD: Family[] = [
  {
    pattern: String.raw`(?:ml\.)?(?:[cmrtgpixz]|inf|trn|hpc)\d[a-z]{0,4}(?:-flex)?\.(?:\d{0,2}xlarge|large|medium|small|micro|metal)`,
  },
  {
    pattern: String.raw`[acegmnt]\d[ad]?-(?:standard|highmem|highcpu|highgpu|ultragpu|megagpu)-\d{1,3}g?|standard_[a-z]{1,2}\d{1,3}[a-z]{0,6}(?:_[ah]\d{2,3})?_v\d`,
  },
  { pattern: String.raw`[cmr][5-9][gia][dn]?(?<=\bon\s(?:an?\s)?\w{3,4})` },
];

const as = (part: NonNullable<Family['part']>, families: Family[]): Family[] =>
  families.map((family) => ({ ...family, part }));

/** Where two match at one place, the earlier wins: so a longer name comes before its prefix. */
export const FAMILIES: Family[] = [
  ...CLOUD,
  ...as('device', GPUS),
  ...APPLE,
  ...as('host', CPUS),
  ...as('device', ACCELERATORS),
  ...BOARDS,
];
