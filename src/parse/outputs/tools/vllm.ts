/** `vllm bench serve`, and SGLang's benchmark, which grew from it. */
import { amount, MINOR, type Figure, type Tool } from '../tool.ts';

const LOADS = /^(?:Max(?:imum)? re\w+ concurrency|Request rate configured \(RPS\)|Traffic request rate): (\S+)$/;

export const vllm: Tool = {
  name: 'vLLM',
  subjects: 'Benchmark',
  accelerated: true,
  sign: /Serving Benchmark Result|(?:Mean|Median|P99) (?:TTFT|TPOT|ITL) \(ms\):|token throughput \(tok\/s\):/,

  read(lines) {
    let settings: Record<string, string> = {};
    return lines
      .flatMap(({ line, words }): Figure | [] => {
        const load = LOADS.exec(words)?.[1];
        if (load) settings = { ...settings, [words.includes('concurrency') ? 'Concurrency' : 'Request rate']: load };
        const [, label = '', written, value = ''] = /^(.+) \((ms|tok\/s|req\/s|s)\): ([\d.]+)$/.exec(words) ?? [];
        if (!written) return [];
        const common = { line, settings, ...amount(`${value} ${written}`) };
        const [, statistic, latency] = /^(Mean|Median|Max|P[\d.]+) (.+)/.exec(label) ?? [];
        if (statistic && latency)
          return { ...common, caption: 'Latency', subjects: 'Stage', subject: latency, name: `${statistic} latency` };
        return {
          ...common,
          subject: '',
          name: label.replace('Token', 'token'),
          ...(!/^(?:Output token|Request) throughput/.test(label) && MINOR),
        };
      })
      .sort((a, b) => Number(b.name.startsWith('Output')) - Number(a.name.startsWith('Output')));
  },
};
