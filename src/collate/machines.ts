/** One name for each machine, so that its sessions share a page and its values a panel. */
import { groupBy } from '../model/group.ts';
import { machineKey, machineSettings } from '../model/machine.ts';
import { sessionAt, type Fact } from '../model/note.ts';
import type { PublishedNote } from '../model/notebook.ts';
import { compareText } from '../text/order.ts';
import type { Config } from '../model/schema/config.ts';
import type { Table } from '../model/table.ts';

/** From each spelling in use to the machine's name. */
export type MachineNames = Map<string, string>;

interface Use {
  name: string;
  declared: boolean;
}

const isDeclared = ({ source }: Fact<string>): boolean => source === 'frontmatter' || source === 'config';

const namesParts = ({ rows, columns }: Table): boolean =>
  rows.some(({ machine }) => machine) || columns.some(({ machine }) => machine);

function usesIn({ sessions, tables }: PublishedNote): Use[] {
  const uses = sessions.flatMap(({ machines }) =>
    machines.map((one) => ({ name: one.value, declared: isDeclared(one) })),
  );
  for (const table of tables) {
    for (const { machine } of namesParts(table) ? [table, ...table.rows, ...table.columns] : [table]) {
      if (machine) uses.push({ name: machine, declared: false });
    }
  }
  return uses;
}

/** The config's name, or else a declared one, or else the fullest. */
export function machineNames(notes: PublishedNote[], config: Config): MachineNames {
  const listed = new Map(
    Object.entries(config.machines).flatMap(([name, { aliases }]) =>
      [...aliases, name].map((alias) => [machineKey(alias), name]),
    ),
  );
  const spellings = [...groupBy(notes.flatMap(usesIn), ({ name }) => name)]
    .map(([name, uses]) => ({ name, declared: uses.some((use) => use.declared), count: uses.length }))
    .toSorted(
      (a, b) =>
        Number(b.declared) - Number(a.declared) ||
        b.name.length - a.name.length ||
        b.count - a.count ||
        compareText(a.name, b.name),
    );
  return new Map(
    [...groupBy(spellings, ({ name }) => machineKey(name))].flatMap(([key, group]) =>
      group.map(({ name }) => [name, listed.get(key) ?? group[0]?.name ?? name] as const),
    ),
  );
}

function renameFacts(machines: Fact<string>[], names: MachineNames): Fact<string>[] {
  const renamed = machines.map((machine) => ({ ...machine, value: names.get(machine.value) ?? machine.value }));
  return [...groupBy(renamed, ({ value }) => value).values()].flatMap((same) => same.slice(0, 1));
}

function renameTable(table: Table, names: MachineNames): Table {
  function rename<Holder extends { machine: string | null }>(holder: Holder): Holder {
    const machine = holder.machine && (names.get(holder.machine) ?? holder.machine);
    return machine === holder.machine ? holder : { ...holder, machine };
  }
  return namesParts(table)
    ? { ...rename(table), rows: table.rows.map(rename), columns: table.columns.map(rename) }
    : rename(table);
}

/** A table that names no machine ran on the one that its session was lent, and has that machine's clock and noise. */
function withLentMachine(table: Table, note: PublishedNote, config: Config): Table {
  const [only, other] = note.sessions[sessionAt(note, table.line)]?.machines ?? [];
  if (table.machine || !only?.from || other || namesParts(table)) return table;
  const { clock, noise } = machineSettings(config.machines, only.value);
  const lentNoise =
    noise === null || table.observations.length === 0 ? null : { value: noise, source: 'config' as const };
  return { ...table, machine: only.value, clock, noise: table.noise ?? lentNoise };
}

export function renameMachines(note: PublishedNote, names: MachineNames, config: Config): void {
  for (const session of note.sessions) session.machines = renameFacts(session.machines, names);
  note.machines = renameFacts(
    note.sessions.flatMap(({ machines }) => machines),
    names,
  );
  note.tables = note.tables.map((table) => withLentMachine(renameTable(table, names), note, config));
}
