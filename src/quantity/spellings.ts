import { remembered } from './remembered.ts';

/** How authors spell units. Each entry is the export's spelling, then the others, separated by spaces. */
const SPELLINGS: Record<string, string> = {
  ps: 'psec picoseconds',
  ns: 'nsec nsecs nanos nanosecond nanoseconds nanosecondes Nanosekunden 纳秒 ナノ秒 нс',
  µs: 'μs us uS usec usecs µsec μsec micros microsecond microseconds microsecondes Mikrosekunden 微秒 マイクロ秒 мкс',
  ms: 'msec msecs millis millisecond milliseconds millisecondes Millisekunden 毫秒 ミリ秒 мс',
  s: 'sec Sec secs second seconds seconde secondes Sek Sekunde Sekunden segundos 秒 초 с сек',
  min: 'mins minute minutes Minuten 分钟 мин',
  h: 'hr hrs hour hours heure heures Std Stunden 小时',
  cycles:
    'cycle cyc cycs cy clk clks clocks Zyklen Takte Taktzyklen ciclos 周期 个周期 时钟周期 サイクル 사이클 тактов такта',
  '%': '％ percent pct Prozent',
  x: '× X ✕ 倍 배',
  B: 'byte bytes o octet octets 字节 バイト',
  KB: 'kB kb Ko ko kbytes kilobytes КБ',
  MB: 'mb Mo MByte MBytes megabytes МБ',
  GB: 'gb Go GByte GBytes gigabytes ГБ',
  TB: 'To terabytes',
  KiB: 'kiB kib Kio',
  MiB: 'mib Mio',
  GiB: 'gib Gio',
  TiB: 'Tio',
  'MB/s': 'MBps',
  'GB/s': 'GBps',
  'TB/s': 'TBps',
  'MFLOP/s': 'MFLOPS mflops/s mflop/s',
  'GFLOP/s': 'GFLOPS gflops/s gflop/s GF/s GF',
  'TFLOP/s': 'TFLOPS tflops/s tflop/s TF/s TF',
  'PFLOP/s': 'PFLOPS pflops/s pflop/s PF/s',
  'tok/s': 't/s T/s tk/s toks/s token/s tokens/s jetons/s 词元/s トークン/s ток/с токенов/с',
  Hz: 'hertz',
  kHz: 'KHz khz',
  MHz: 'Mhz mhz МГц',
  GHz: 'Ghz ghz ГГц',
  W: 'watt watts 瓦',
  µA: 'μA uA',
};

/** Units that keep their author's spelling. A compound such as `cycles/byte` needs no entry. */
const OTHER_UNITS = `
  pp pt pts mW µW kW J mJ µJ uJ nJ pJ kJ Wh kWh mV mA nA px ° °C dB mm² µm² um² mm2 um2 GE kGE bit bits
  bps kbps Kbps Mbps Gbps Tbps mbps gbps fps FPS qps QPS rps RPS tps TPS IOPS iops kIOPS tpmC
  MIPS DMIPS OPS MOPS GOPS TOPS Mops Gops GOPs TOPs pps kpps Mpps GFLOP TFLOP MFLOP GUPS MLUPS
  ops tok token tokens instr instrs insn insns instructions ticks allocs LUT LUTs LC LCs FF FFs ULP ulp ulps`;

/** Decimal scales, as powers of ten. `B` is left out: it is bytes as often as billions. */
export const SCALES = new Map(
  Object.entries({
    k: 3,
    K: 3,
    thousand: 3,
    M: 6,
    million: 6,
    millions: 6,
    G: 9,
    bn: 9,
    Md: 9,
    Mrd: 9,
    billion: 9,
    万: 4,
    亿: 8,
    億: 8,
  }),
);

const words = (list: string): string[] => list.trim().split(/\s+/);

const EXACT = new Map([
  ...words(OTHER_UNITS).map((unit) => [unit, unit] as const),
  ...Object.entries(SPELLINGS).flatMap(([unit, others]) => [unit, ...words(others)].map((one) => [one, unit] as const)),
]);

/** Short symbols differ by case (`Mb`, `MB`); longer words do not. */
const FOLDED = new Map([...EXACT].filter(([one]) => one.length > 3).map(([one, unit]) => [one.toLowerCase(), unit]));

/** The export's spelling of one word that is a unit. */
export const knownUnit = (word: string): string | null => EXACT.get(word) ?? FOLDED.get(word.toLowerCase()) ?? null;

/** Longest first, for scripts that put no space after a unit. */
export const UNSPACED_UNITS = [...EXACT.keys()]
  .filter((one) => /^[\u3040-\u9fff\uac00-\ud7af]+$/.test(one))
  .sort((a, b) => b.length - a.length);

/** The export's spelling of a unit, simple or compound. Null for words that are no unit: `read/write`. */
export const canonicalUnit = remembered((written: string): string | null => {
  const known = knownUnit(written);
  if (known !== null || !written.includes('/')) return known;

  const [top = '', ...below] = written.split('/');
  // `min/max` is no rate.
  if (/^min$/i.test(top) || (below[0] === 'min' && /^(?:max|med|median|mean|avg)$/i.test(top))) return null;
  const numerator = knownUnit(top);
  const denominator = knownUnit(below[0] ?? '');
  if (below.length === 1 && denominator === 's') {
    const rate = `${numerator ?? top}/s`;
    return knownUnit(rate) ?? (numerator?.endsWith('B') ? rate : written);
  }
  if (below.length === 1 && /^(?:hour|hr)$/.test(below[0] ?? '')) return written;
  const symbolOnly = (unit: string | null): boolean => unit === null || unit === 'x' || unit === 'B' || unit === 'h';
  if (numerator === 'B' && top !== 'o' && (top !== 'B' || /^[a-z]{2}/.test(below[0] ?? ''))) return written;
  return !symbolOnly(numerator) || !symbolOnly(denominator) || top === 'b' || written === 'c/B' || below[0] === 'op'
    ? written
    : null;
});
