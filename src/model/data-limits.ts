/** A data file or a block of output past one of these gets a warning, and is not charted. Its whole table would be in the page. */
export const DATA_LIMITS = { rows: 5_000, cells: 50_000 } as const;
