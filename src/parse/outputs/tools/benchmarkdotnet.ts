import type { DeclaredColumn } from '../../../model/document.ts';
import { amount, errorOf, MINOR, type Figure, type Tool } from '../tool.ts';

const TIME = { role: 'result', metric: 'time', better: 'lower' } as const;
const RATIO = { role: 'derived', metric: 'ratio', unit: 'x', better: 'lower' } as const;

export const benchmarkDotNet: Tool = {
  name: 'BenchmarkDotNet',
  subjects: 'Method',
  sign: /Method\s*\|/,

  /** Its CSV has some forty columns that describe the job. The benchmark's parameters follow the last of them. */
  readEntries(entries) {
    const names = Object.keys(entries[0]?.fields ?? {});
    const [job, mean] = [Math.max(names.indexOf('WarmupCount'), names.indexOf('Categories')), names.indexOf('Mean')];
    if (!names.includes('Method') || job < 0 || mean < job) return [];
    const varies = (name: string): boolean => entries.some(({ fields }) => fields[name] !== entries[0]?.fields[name]);
    const parameters = [...['Job'].filter(varies), ...names.slice(job + 1, mean)];
    // It groups thousands with commas in any locale.
    const plain = (text = ''): string => text.replaceAll(',', '');
    return entries.flatMap(({ line, fields }): Figure[] => {
      const settings = Object.fromEntries(parameters.map((name) => [name, fields[name] ?? '']));
      const common = { line, subject: fields['Method'] ?? '', settings };
      const time = amount(plain(fields['Mean']));
      return [
        { ...common, ...TIME, name: 'Mean time', ...time, error: errorOf(time, plain(fields['Error'])) },
        { ...common, name: 'Allocated', ...amount(plain(fields['Allocated'])) },
      ];
    });
  },

  declare(header) {
    const [method, mean] = [header.indexOf('Method'), header.findIndex((name) => /^Mean(?: \[.*\])?$/.test(name))];
    if (method < 0 || mean < method || !header.some((name) => /^(?:Error|StdDev|Allocated)\b/.test(name))) return null;
    return header.map((printed, column): DeclaredColumn => {
      const name = printed.replace(/ \[.*\]$/, '');
      // The job and the parameters stand before the statistics.
      if (column < mean) return { role: column <= method ? 'identity' : 'setting' };
      if (name === 'Mean') return { ...TIME, name: 'Mean time', statistic: 'mean' };
      if (/^(?:Median|P\d+|Q[13])$/.test(name)) return { ...TIME, ...MINOR };
      if (/^(?:Error|StdErr|StdDev)$/.test(name)) return { role: 'spread', statistic: 'spread', of: mean };
      if (name === 'Min' || name === 'Max')
        return { role: 'spread', statistic: name === 'Min' ? 'min' : 'max', of: mean };
      if (name === 'Ratio' || name === 'Scaled') return { ...RATIO, of: mean, ...MINOR };
      if (name === 'RatioSD' || name === 'ScaledSD')
        return { role: 'spread', statistic: 'spread', unit: 'x', of: column - 1 };
      if (name === 'Alloc Ratio') return { ...RATIO, of: column - 1, ...MINOR };
      if (/^(?:Allocated|Code Size)/.test(name)) return { role: 'result', metric: 'memory', better: 'lower' };
      if (/^Gen ?\d/.test(name)) return { role: 'result', metric: 'count', unit: null, better: 'lower', ...MINOR };
      return /^(?:Rank|Baseline|Iterations)$/.test(name) ? { role: 'remark' } : {};
    });
  },
};
