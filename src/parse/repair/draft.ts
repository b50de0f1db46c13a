import type { RepairKind } from '../../model/messages/markdown.ts';
import type { Survey } from '../survey.ts';

export interface Repair {
  kind: RepairKind;
  line: number;
}

/** A note's lines under repair. Indexes count from 0, and always name the lines as they were saved. */
export class Draft {
  readonly lines: string[];
  readonly repairs: Repair[] = [];
  /** Lines that are not the author's. They are shown in a fold at the end, and nothing reads them. */
  readonly folded: string[] = [];
  readonly #taken: Uint8Array;
  readonly #replacements = new Map<number, string[]>();

  constructor(text: string, survey: Survey) {
    this.lines = text.split('\n');
    this.#taken = new Uint8Array(this.lines.length);
    // The indented end of a wrapped row is code to the parser.
    const endsRow = (first: number, last: number): boolean =>
      /^\s*\|.*[^|\s]\s*$/.test(this.lines[first - 2] ?? '') && /^(?: {4}|\t).*\|\s*$/.test(this.lines[last - 1] ?? '');
    for (const [first, last] of survey.verbatim) if (!endsRow(first, last)) this.take(first - 1, last);
    for (const [first, last] of survey.wrappers) {
      for (let index = first - 1; index < last; index++)
        if (!/^[ >]*\|/.test(this.lines[index] ?? '')) this.take(index, index + 1);
    }
    for (const line of survey.headingLines) this.take(line - 1, line);
  }

  /** The line, unless it is code, HTML or a heading, or an earlier rule has claimed it. */
  free(index: number): string | undefined {
    return this.#taken[index] ? undefined : this.lines[index];
  }

  take(start: number, end: number): void {
    this.#taken.fill(1, start, end);
  }

  replace(index: number, lines: string[]): void {
    this.#replacements.set(index, lines);
  }

  /** Replaces a line with one that later rules see in its place. */
  amend(index: number, line: string): void {
    this.lines[index] = line;
    this.replace(index, [line]);
  }

  report(kind: RepairKind, index: number): void {
    this.repairs.push({ kind, line: index + 1 });
  }

  /** The mended text, and for each of its lines the saved line that it came from. Null if nothing changed. */
  finish(): { text: string; origins: number[] } | null {
    if (this.#replacements.size === 0) return null;
    const mended = this.lines.map((line, index) => this.#replacements.get(index) ?? [line]);
    return { text: mended.flat().join('\n'), origins: mended.flatMap((lines, index) => lines.map(() => index + 1)) };
  }
}
