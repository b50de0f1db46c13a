/** A finished file of the site. `path` is relative to the output folder, with forward slashes. */
export interface OutputFile {
  path: string;
  content: string | Uint8Array;
}

/** A linked file, which may be too large to hold in memory. */
export interface CopiedFile {
  path: string;
  pieces: Iterable<Uint8Array>;
}
