/** The sessions of each machine, outcome and label. Every list of sessions is newest first. */
import { addTo, groupBy } from '../model/group.ts';
import { labelKey, memberKeys, refOfEntry } from '../model/label.ts';
import type { Group, Notebook, SessionEntry, ShortLink } from '../model/notebook.ts';
import { compareNatural, compareText } from '../text/order.ts';
import { OUTCOME_NAMES, type Outcome } from '../model/outcome.ts';
import type { Config } from '../model/schema/config.ts';
import { sectionUrl, shortUrl, slugOf, type Section, type SiteUrl } from '../model/url.ts';
import type { MachineNames } from './machines.ts';

/** Gives each group its URL, and puts the largest first. Names with one slug are numbered in order of name. */
export function withUrls<Named extends Omit<Group, 'url'>>(section: Section, groups: Named[]): (Named & Group)[] {
  const taken = new Set<string>();
  const placed = groups
    .toSorted((a, b) => compareText(a.name, b.name))
    .map((group) => {
      let slug = slugOf(group.name);
      for (let count = 2; taken.has(slug); count += 1) slug = `${slugOf(group.name)}-${count}`;
      taken.add(slug);
      return { ...group, url: sectionUrl(section, slug) };
    });
  return placed.toSorted((a, b) => b.sessions.length - a.sessions.length || compareNatural(a.name, b.name));
}

export function byMachine(entries: SessionEntry[], names: MachineNames, config: Config): Group[] {
  const sessions = new Map<string, SessionEntry[]>();
  for (const entry of entries) for (const machine of entry.machines) addTo(sessions, machine, entry);
  const spellings = groupBy(names.keys(), (spelling) => names.get(spelling));
  const groups = [...sessions].map(([name, ofMachine]) => {
    const listed = Object.hasOwn(config.machines, name) ? (config.machines[name]?.aliases ?? []) : [];
    const aliases = [...new Set([...listed, ...(spellings.get(name) ?? [])])].filter((alias) => alias !== name);
    return { name, aliases, sessions: ofMachine };
  });
  return withUrls('machines', groups);
}

export function byOutcome(entries: SessionEntry[]): Notebook['outcomes'] {
  const groups = groupBy(entries, ({ outcome }) => outcome);
  return (Object.entries(OUTCOME_NAMES) as [Outcome, string][]).flatMap(([outcome, name]) => {
    const sessions = groups.get(outcome);
    return sessions ? [{ outcome, name, url: sectionUrl('outcomes', outcome), aliases: [], sessions }] : [];
  });
}

/**
 * A label has a link under each of its spellings (`Session 09`, `s9`). So has each session within `S44–S47` that has
 * no entry of its own.
 */
export function shortLinksOf(entries: SessionEntry[]): ShortLink[] {
  /** From each spelling to its key. */
  const keys = new Map<string, string>();
  const exact = new Map<string, SessionEntry[]>();
  const within = new Map<string, SessionEntry[]>();
  for (const entry of entries) {
    if (!entry.label) continue;
    const key = labelKey(entry.label);
    addTo(exact, key, entry);
    for (const { label } of [entry, ...entry.companions]) if (label) keys.set(label, key);
    for (const member of memberKeys(entry.label)) addTo(within, member, entry);
  }
  for (const key of within.keys()) if (/^[a-z]\d/.test(key)) keys.set(key.charAt(0).toUpperCase() + key.slice(1), key);

  const links = new Map<SiteUrl, ShortLink>();
  for (const [label, key] of keys) {
    const url = shortUrl(label);
    if (!links.has(url))
      links.set(url, { label, url, sessions: (exact.get(key) ?? within.get(key) ?? []).map(refOfEntry) });
  }
  return [...links.values()].toSorted((a, b) => compareText(a.url, b.url));
}
