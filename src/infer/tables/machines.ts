/** The machine that a table, or each of its rows or columns, was measured on. */
import { machineKey, machineSettings } from '../../model/machine.ts';
import type { Fact } from '../../model/note.ts';

import type { Config } from '../../model/schema/config.ts';
import type { Hint } from '../../model/schema/hint.ts';
import { machineFinder, type MachineFinder } from '../facts/hardware/find.ts';
import { unanimous } from './entries.ts';
import { textAt } from './grid.ts';

import type { Sheet } from './sheet.ts';
import type { Surroundings } from './surroundings.ts';
import { MACHINE_HEADER } from './vocabulary/columns.ts';
import { anyWord, fold } from './vocabulary/words.ts';

export interface Placement {
  /** Null when unknown, and when the rows or columns name several. */
  table: string | null;
  rows: (string | null)[];
  columns: (string | null)[];
  /** From the machine's entry in the config. */
  clock: number | null;
  noise: number | null;
}

const REACH = 200;
const MOST_ROWS = 40;

/** The lines of one list of fields. */
const TOGETHER = 6;
const ON_DEVICE = anyWord(
  'gpu, npu, cuda, cublas, cutlass, triton, rocm, hip, vulkan, opencl, tensorrt, vllm, vram, kernels?, tflop(?:/?s)?, tok(?:ens?)?/s, ttft, 显存',
);
const ON_HOST = anyWord('cpu, avx\\d*, neon, simd, threads?');

const SHORT_NAME = /(?<=^|[,·(] ?| on )[a-z]+\d\w*/g;

const several = (names: (string | null)[]): boolean => new Set(names.filter(Boolean)).size > 1;

export class Machines {
  readonly #config: Config['machines'];
  readonly #hasConfig: boolean;
  readonly #session: string[];
  readonly #stated: Fact<string>[];
  readonly #find: MachineFinder;

  constructor(config: Config['machines'], ofSession: Fact<string>[]) {
    this.#config = config;
    this.#hasConfig = Object.keys(config).length > 0;
    this.#session = ofSession.map(({ value }) => value);
    this.#stated = ofSession;
    this.#find = machineFinder(config);
  }

  place(sheet: Sheet, hint: Hint, around: Surroundings): Placement {
    const measured = sheet.results.length > 0;
    const rows = measured ? this.#ofRows(sheet) : [];
    const inHeaders = sheet.block.header.map(({ text }, column) =>
      sheet.roles[column] === 'result' && !sheet.headers[column]?.derived ? this.#named(text) : null,
    );
    // One header that names hardware is as likely a published figure to compare with.
    const columns = several(inHeaders) ? inHeaders : [];
    const inferred = (): string | null =>
      several(rows) || several(columns)
        ? null
        : (rows.find(Boolean) ??
          (measured ? this.#ofHeadings(around) : null) ??
          unanimous(this.#session) ??
          this.#accelerator(sheet, around));
    const table = hint.machine === undefined ? inferred() : this.#spelling(hint.machine);
    return { table, rows, columns, ...machineSettings(this.#config, table) };
  }

  /** A CPU and an accelerator that are stated together are one machine, and work for the accelerator goes by its name. */
  #accelerator({ block, labels }: Sheet, { headings }: Surroundings): string | null {
    const [one, other, third] = this.#stated;
    if (!one?.line || !other?.line || third || Math.abs(one.line - other.line) > TOGETHER) return null;
    const [host, device] = (['host', 'device'] as const).map((part) =>
      this.#session.find((name) => this.#find(name, true)[0]?.part === part),
    );
    if (!host || !device) return null;
    const words = [...headings, ...block.header].map(({ text }) => fold(text));
    words.push(...labels.slice(0, MOST_ROWS).map(({ folded }) => folded));
    return words.some((text) => ON_DEVICE.test(text)) && !words.some((text) => ON_HOST.test(text)) ? device : null;
  }

  /** The config's name for a machine, or else the session's, so that one machine has one name. */
  #spelling(name: string): string {
    const same = (other: string): boolean => machineKey(other) === machineKey(name);
    const declared = Object.entries(this.#config).find(([key, { aliases }]) => [key, ...aliases].some(same));
    return declared?.[0] ?? this.#session.find(same) ?? name;
  }

  /** The one machine that a text names. The first word of any of its parts may shorten one of the session's: `i9` for an i9-14900F. */
  #named(text: string): string | null {
    // Hardware is named by number, and searching the catalogue is slow.
    if (!this.#hasConfig && !/[A-Z][a-z]{0,12}[ -]?\d|\b(?:i[3579]|[rg]tx|gfx|zen)/.test(text.slice(0, REACH)))
      return null;
    const found = this.#find(text.slice(0, REACH)).filter(({ vague }) => !vague);
    if (found.length > 0) return unanimous(found.map(({ name }) => this.#spelling(name)));
    const words: string[] = text.slice(0, REACH).toLowerCase().match(SHORT_NAME) ?? [];
    const isNamed = (name: string): boolean =>
      name
        .toLowerCase()
        .split(/[\s-]/)
        .some((word) => words.includes(word));
    return unanimous(this.#session.filter(isNamed));
  }

  #ofRows(sheet: Sheet): (string | null)[] {
    // `CPU0` and `CPU1` are the cores of one machine.
    const headed = sheet.labelColumns.find(
      (column) =>
        MACHINE_HEADER.test(sheet.headers[column]?.core ?? '') &&
        !/^(?:[cg]pu ?)?\d{1,3}$/i.test(textAt(sheet, 0, column)) &&
        // A solver's instances are its problems.
        (sheet.headers[column]?.core !== 'instance' ||
          sheet.block.rows.every(
            (_, row) => !textAt(sheet, row, column) || this.#find(textAt(sheet, row, column), true)[0],
          )),
    );
    const column = headed ?? sheet.labelColumns[0];
    if (column === undefined) return [];
    const read = new Map<string, string | null>([['', null]]);
    // Unless the header says so, rows are machines only if one of the first two is.
    if (headed === undefined && ![0, 1].some((row) => this.#named(textAt(sheet, row, column)))) return [];
    let above = '';
    const names = sheet.block.rows.map((_, row) => {
      const text = (above = textAt(sheet, row, column) || above);
      if (!read.has(text))
        read.set(text, this.#named(text) ?? (headed === undefined ? null : this.#spelling(text.slice(0, REACH))));
      return read.get(text) ?? null;
    });
    return headed !== undefined || several(names) ? names : [];
  }

  /** The nearest heading that names one, or a caption that opens with one. The title is left to the session. */
  #ofHeadings({ headings, section }: Surroundings): string | null {
    const caption = section[0] ?? '';
    const opening =
      caption.length < REACH && /^[A-Zi][\w -]{0,20}\d/.test(caption) && this.#find(caption)[0]?.index === 0
        ? [caption]
        : [];
    const texts = [
      ...opening,
      ...headings.filter(({ depth }) => depth > 1 || this.#session.length !== 1).map(({ text }) => text),
    ];
    return (
      texts
        .filter((text) => !/\b(?:vs\.?|versus|against|than|unlike)\s/i.test(text))
        .map((text) => this.#named(text))
        .find(Boolean) ?? null
    );
  }
}
