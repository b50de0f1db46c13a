/** A note past one of these gets an error and is left out. Below them, time grows linearly. */
export const LIMITS = {
  noteBytes: 10_000_000,
  tableRows: 20_000,
  tableColumns: 200,
  nesting: 100,
} as const;

/** A larger linked file is left out, with a warning. GitHub takes none either. */
export const LARGEST_FILE = 100_000_000;
