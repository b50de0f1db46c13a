/** llama-bench's Markdown table, and its CSV. All but the rate describe the model or the run. */
import type { DeclaredColumn } from '../../../model/document.ts';
import type { Tool } from '../tool.ts';

const RATE = { name: 'Throughput', unit: 'tok/s', metric: 'throughput', better: 'higher' } as const;
const SETTINGS = ['n_threads', 'n_gpu_layers', 'n_batch', 'n_ubatch', 'flash_attn', 'type_k', 'type_v', 'n_depth'];

export const llamaBench: Tool = {
  name: 'llama-bench',
  subjects: 'Model',
  sign: /t\/s\s*\|/,

  declare(header) {
    if (header[0] !== 'model' || header.at(-1) !== 't/s' || !header.includes('test')) return null;
    return header.map((name): DeclaredColumn => {
      if (name === 't/s') return { role: 'result', ...RATE };
      return {
        role: /^(?:model|test)$/.test(name) ? 'identity' : /^(?:size|params)$/.test(name) ? 'remark' : 'setting',
      };
    });
  },

  readEntries: (entries) =>
    entries.flatMap(({ line, fields }) => {
      const { model_type: subject, avg_ts: value, stddev_ts: error, n_prompt: prompt, n_gen: generated } = fields;
      if (!subject || !value) return [];
      const test = [prompt !== '0' && `pp${prompt}`, generated !== '0' && `tg${generated}`].filter(Boolean).join('+');
      const settings = Object.fromEntries(SETTINGS.map((key) => [key, fields[key] ?? '']));
      return { line, subject, settings: { ...settings, test }, value, error, ...RATE };
    }),
};
