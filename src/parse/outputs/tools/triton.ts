/** `triton.testing.perf_report`: a plot's name, then a pandas frame of sizes and a column for each provider. */
import { findAligned } from '../aligned.ts';
import type { Tool } from '../tool.ts';

const PROVIDER = /triton|torch|blas|\(/i;

export const triton: Tool = {
  name: 'Triton',
  subjects: 'Case',
  accelerated: true,
  sign: /:\n.{1,1100}\n0 \d+(?:\.0)? /,

  read(lines) {
    const first = lines[0]?.line ?? 0;
    return findAligned(lines).flatMap(({ line: top, header, rows }) => {
      const caption = /^(.{1,80}):$/.exec(lines[top - first - 1]?.words ?? '')?.[1];
      // Sizes are printed as floats too, and are whole in every row, as a provider's figures seldom are.
      const sizes = header.findIndex(
        (name, column) =>
          PROVIDER.test(name) || !rows.every(({ cells }) => /^\d+(?:\.0)?$|^(?:True|False)$/.test(cells[column] ?? '')),
      );
      if (!caption || sizes < 1) return [];
      return rows.flatMap(({ line, cells }) => {
        const given = header.slice(0, sizes).map((name, column) => [name, cells[column]?.replace(/\.0$/, '')]);
        const settings = Object.fromEntries(given);
        return header
          .slice(sizes)
          .map((name, at) => ({ line, caption, subject: '', settings, name, value: cells[sizes + at] ?? '' }));
      });
    });
  },
};
