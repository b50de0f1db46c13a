/** One name for each machine, so that its sessions share a page and its values a panel. */
import { groupBy } from '../model/group.ts';
import { machineKey } from '../model/machine.ts';
import type { Fact } from '../model/note.ts';
import type { PublishedNote } from '../model/notebook.ts';
import { compareText } from '../model/order.ts';
import type { Config } from '../model/schema/config.ts';
import type { Table } from '../model/table.ts';

/** From each spelling in use to the machine's name. */
export type MachineNames = Map<string, string>;

interface Use {
  name: string;
  declared: boolean;
}

function usesIn({ sessions, tables }: PublishedNote): Use[] {
  const inTables = tables.flatMap((table) =>
    [table, ...table.rows, ...table.columns].flatMap(({ machine }) => machine ?? []),
  );
  return [
    ...sessions.flatMap(({ machines }) =>
      machines.map(({ value, source }) => ({ name: value, declared: source === 'frontmatter' || source === 'config' })),
    ),
    ...inTables.map((name) => ({ name, declared: false })),
  ];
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
  return { ...rename(table), rows: table.rows.map(rename), columns: table.columns.map(rename) };
}

export function renameMachines(note: PublishedNote, names: MachineNames): void {
  for (const session of note.sessions) session.machines = renameFacts(session.machines, names);
  note.machines = renameFacts(
    note.sessions.flatMap(({ machines }) => machines),
    names,
  );
  note.tables = note.tables.map((table) => renameTable(table, names));
}
