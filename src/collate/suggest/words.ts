/** Names that may be of one machine, and verdict words whose side is not known. */
import { groupBy } from '../../model/group.ts';
import { machineKey } from '../../model/machine.ts';
import { wordsOf } from '../../model/pairs.ts';
import type { Stance } from '../../model/note.ts';
import type { Group, Notebook } from '../../model/notebook.ts';

export interface Alias {
  name: string;
  alias: string;
  why: string;
}

/** After a model's name, these make it another model. */
const OTHER_MODEL = /^(?:\d|pro|max|ultra|ti|super|xt|plus)/;

function mayBeSpelling(short: string, long: string): boolean {
  const [own, other] = [machineKey(short), machineKey(long)];
  const at = other.indexOf(own);
  return at >= 0 && own !== other && !OTHER_MODEL.test(other.slice(at + own.length));
}

export function suggestAliases({ machines, notes }: Notebook): Alias[] {
  // A note whose tables tell two machines apart has settled it.
  const apart = [...notes.values()].map(
    ({ tables }) =>
      new Set(tables.flatMap((table) => [table, ...table.rows, ...table.columns].map(({ machine }) => machine))),
  );
  const together = ({ sessions }: Group, name: string): number =>
    sessions.filter((one) => one.machines.includes(name)).length;
  const aliases = machines.flatMap((group): Alias[] => {
    const { name: alias, sessions } = group;
    const others = machines.filter(
      ({ name }) => name !== alias && !apart.some((used) => used.has(name) && used.has(alias)),
    );
    const [longer, another] = others.filter(({ name }) => mayBeSpelling(alias, name));
    if (longer && !another) return [{ name: longer.name, alias, why: 'one name holds the other' }];
    const partner = others.find(
      (other) =>
        other.sessions.length > sessions.length && together(group, other.name) > Math.max(1, sessions.length / 2),
    );
    return partner
      ? [
          {
            name: partner.name,
            alias,
            why: `${together(group, partner.name)} of its ${sessions.length} sessions name both`,
          },
        ]
      : [];
  });
  return aliases.filter(({ name }) => !aliases.some(({ alias }) => alias === name));
}

export interface VerdictWord {
  word: string;
  count: number;
  /** The side that the attempts' figures point to. */
  stance: Stance | null;
}

/** A word or two that stand alone at the start of a verdict. */
const OPENING = /^[^\p{L}\d]*(\p{L}[\p{L}-]+(?: \p{L}+)?)\s*(?:$|[.,;:(—–。，]|- )/u;

/** The commonest first. */
export function suggestVerdicts({ decisions }: Notebook): VerdictWord[] {
  const openingOf = (verdict: string): string => OPENING.exec(verdict)?.[1] ?? '';
  // A known word takes no side only where it is hedged.
  const known = new Set([
    '',
    'yes',
    'no',
    'none',
    ...decisions.flatMap(({ stance, verdict }) => (stance ? wordsOf(verdict).slice(0, 1) : [])),
  ]);
  const open = decisions.flatMap(({ stance, verdict, result }) => {
    const word = openingOf(verdict);
    return !stance && !known.has(word.toLowerCase()) ? [{ word, verdict: result?.change?.verdict }] : [];
  });
  return [...groupBy(open, ({ word }) => word.toLowerCase()).values()]
    .filter(({ length }) => length > 1)
    .sort((a, b) => b.length - a.length)
    .map((uses) => {
      const gains = uses.filter(({ verdict }) => verdict === 'better').length;
      const others = uses.filter(({ verdict }) => verdict === 'worse' || verdict === 'noise').length;
      const stance = gains > 3 * others + 1 ? 'kept' : others > 3 * gains + 1 ? 'discarded' : null;
      return { word: uses[0]?.word ?? '', count: uses.length, stance };
    });
}
