/** A seeded notebook with the shape of real ones: about 7 KB a note, mostly prose, small tables, some code. */
import { join } from 'node:path';
import { write } from './notes.ts';

const WORDS = (
  'the a of to in with after before each kernel tile panel loop cache line register stride load store barrier thread ' +
  'queue buffer layout packing unroll prefetch fusion stall latency bandwidth occupancy spill schedule profile counter ' +
  'stays moves drops waits hides doubles halves dominates misses overlaps still only nearly again inner outer packed'
).split(' ');
const KERNELS = ['gemm', 'conv2d', 'softmax', 'layernorm', 'attention', 'reduce', 'transpose', 'gather'];
const MACHINES = ['NVIDIA H100', 'Apple M4 Pro', 'AMD EPYC 7763', 'NVIDIA L4'];
const STATUSES = ['kept', 'kept', 'discarded', 'pending'];

interface Dice {
  between(low: number, high: number): number;
  pick(items: string[]): string;
}

function dice(seed: number): Dice {
  let state = seed;
  const between = (low: number, high: number): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return low + (state / 2 ** 32) * (high - low);
  };
  return { between, pick: (items) => items[Math.floor(between(0, items.length))] ?? '' };
}

const times = (count: number, make: (index: number) => string): string[] =>
  Array.from({ length: Math.round(count) }, (_, index) => make(index));

function sentence(roll: Dice): string {
  const words = times(roll.between(8, 22), () =>
    roll.between(0, 1) < 0.06 ? `\`${roll.pick(KERNELS)}_${roll.pick(WORDS)}\`` : roll.pick(WORDS),
  );
  return `The ${words.join(' ')}.`;
}

const paragraph = (roll: Dice): string => times(roll.between(2, 6), () => sentence(roll)).join('\n');

const table = (header: string[], rows: string[][]): string =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const someKernels = (roll: Dice): string[] => KERNELS.slice(0, Math.round(roll.between(3, 6)));

const TABLES: ((roll: Dice) => string)[] = [
  (roll) =>
    table(
      ['Kernel', 'Cycles before', 'Cycles after', 'Utilization'],
      someKernels(roll).map((kernel) => {
        const before = roll.between(2e4, 9e4);
        const cycles = [before, before * roll.between(0.7, 1.05)].map((count) =>
          Math.round(count).toLocaleString('en-US'),
        );
        return [kernel, ...cycles, `${roll.between(35, 92).toFixed(1)}%`];
      }),
    ),
  (roll) =>
    table(
      ['N', 'naive (ms)', 'tiled (ms)', 'vendor (ms)'],
      [256, 512, 1024, 2048].map((size) => [
        String(size),
        ...[9, 2, 1].map((cost) => ((size / 512) ** 3 * cost * roll.between(0.8, 1.2)).toFixed(3)),
      ]),
    ),
  (roll) =>
    table(
      ['Variant', 'tok/s'],
      someKernels(roll).map((kernel) => [`fused ${kernel}`, roll.between(40, 160).toFixed(1)]),
    ),
  (roll) =>
    table(
      ['Question', 'Answer'],
      someKernels(roll).map((kernel) => [kernel, sentence(roll)]),
    ),
  (roll) =>
    table(
      ['Decision', 'Verdict', 'Why'],
      someKernels(roll).map((kernel) => [`Fuse ${kernel}`, roll.pick(STATUSES), sentence(roll)]),
    ),
];

const CODE: ((roll: Dice) => string)[] = [
  (roll) =>
    `\`\`\`bash\n${times(3, () => `./bench --kernel ${roll.pick(KERNELS)} --size ${Math.round(roll.between(64, 4096))}`).join('\n')}\n\`\`\``,
  (roll) =>
    `\`\`\`rust\n${times(6, () => `let ${roll.pick(WORDS)}_len = ${roll.pick(KERNELS)}(&tiles[${Math.round(roll.between(0, 99))}]);`).join('\n')}\n\`\`\``,
  (roll) =>
    `\`\`\`text\n${times(6, () => `${roll.pick(KERNELS).padEnd(12)}${roll.between(1, 900).toFixed(2)}`).join('\n')}\n\`\`\``,
];

function note(number: number, date: string, roll: Dice): string {
  const maybe = (chance: number, makers: ((roll: Dice) => string)[]): string[] =>
    roll.between(0, 1) < chance ? [makers[Math.floor(roll.between(0, makers.length))]?.(roll) ?? ''] : [];
  const sections = times(roll.between(4, 11), () =>
    [
      `## ${roll.pick(KERNELS)} ${roll.pick(WORDS)}`,
      paragraph(roll),
      ...maybe(0.27, TABLES),
      ...maybe(0.2, CODE),
      paragraph(roll),
    ].join('\n\n'),
  );
  return [
    `# S${number}: ${roll.pick(KERNELS)} ${roll.pick(WORDS)} ${roll.pick(WORDS)}`,
    `- Date: ${date}\n- Machine: ${roll.pick(MACHINES)}\n- Status: ${roll.pick(STATUSES)}`,
    `This follows S${Math.max(1, number - 1)}. ${sentence(roll)}`,
    `${sections.join('\n\n')}\n`,
  ].join('\n\n');
}

export function generate(folder: string, count: number): void {
  const roll = dice(20_260_101);
  for (let number = 1; number <= count; number += 1) {
    const date = new Date(Date.UTC(2025, 0, 1 + Math.floor(number / 3))).toISOString().slice(0, 10);
    write(join(folder, date.slice(0, 7), `s${number}.md`), note(number, date, roll));
  }
}
