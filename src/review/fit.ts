export interface Section {
  /** The heading, and a table's header. */
  head: string;
  rows: string[];
}

const bytesOf = (text: string): number => Buffer.byteLength(text) + 1;

const leftOut = (count: number): string => `\n\n… and ${count} more, which \`cyclebook diff\` prints.`;

/** Cuts between rows. The sections take a row each in turn, so that a long one crowds out no other. */
export function fitSections(sections: Section[], limit: number): string[] {
  let room = limit - sections.reduce((sum, { head, rows }) => sum + bytesOf(head + leftOut(rows.length)) + 1, 0);
  const parts = sections.map((section) => ({ ...section, kept: 0 }));
  for (let open = parts; open.length > 0;) {
    open = open.filter((part) => {
      const row = part.rows[part.kept];
      if (row === undefined || bytesOf(row) > room) return false;
      room -= bytesOf(row);
      part.kept++;
      return true;
    });
  }
  return parts.map(
    ({ head, rows, kept }) =>
      [head, ...rows.slice(0, kept)].join('\n') + (kept < rows.length ? leftOut(rows.length - kept) : ''),
  );
}
