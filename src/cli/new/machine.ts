import { machineFinder } from '../../infer/facts/hardware/find.ts';
import type { Config } from '../../model/schema/config.ts';

/**
 * The name that the config gives this host or its processor, else the processor's own. The host's name is never written
 * unless the config has it, since it may be private.
 */
export function thisMachine(machines: Config['machines'], host: string, processor: string): string | null {
  const hosts = [host, host.split('.')[0]].map((name) => name?.toLowerCase());
  const named = Object.entries(machines).find(([name, { aliases }]) =>
    [name, ...aliases].some((one) => hosts.includes(one.toLowerCase())),
  );
  const model = processor
    .replace(/\((?:R|TM)\)| (?:\d+-Cores? )?Processor| CPU| @ .*/gi, '')
    .replace(/\s+/g, ' ')
    .trim();
  const found = machineFinder(machines)(`${model} ${processor}`, true).map(({ name }) => name);
  return (
    named?.[0] ?? found.find((name) => Object.hasOwn(machines, name)) ?? (model && model !== 'unknown' ? model : null)
  );
}
