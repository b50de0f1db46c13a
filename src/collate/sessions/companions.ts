/** Tells when two notes with one label record one session. A label alone is not enough: numbers get reused. */
import { groupBy } from '../../model/group.ts';
import { parseLabel } from '../../model/label.ts';
import { isInPassing, machineKey } from '../../model/machine.ts';
import { compareText } from '../../text/order.ts';
import type { Directory } from './directory.ts';
import { folderOf, isReadme, type Sitting } from './sitting.ts';

const LOG_FOLDER = /(?<=^|\/)(?:sessions?|logs?|journal|diary|worklogs?|daily)\/$/i;

/** A session may run past midnight, and be written up a little later. */
const DAYS_APART = 3;
const DAY = 86_400_000;

/** Records of one session lie near each other in order of path, so only this many others are tried. */
const TRIED = 12;

const dayOf = ({ session: { date } }: Sitting): number =>
  date?.value.length === 10 ? Date.parse(date.value) / DAY : Number.NaN;

function contradict(a: Sitting, b: Sitting): boolean {
  const [left = [], right = []] = [a, b].map(({ session }) =>
    session.machines.filter((machine) => !isInPassing(machine)).map(({ value }) => machineKey(value)),
  );
  const differ = left.length > 0 && right.length > 0 && !left.some((machine) => right.includes(machine));
  return a.note === b.note || Math.abs(dayOf(a) - dayOf(b)) > DAYS_APART || differ;
}

/** The folder that a note belongs to. A folder of logs belongs to the one that holds it. */
const homeOf = ({ note }: Sitting): string => folderOf(note.path).replace(LOG_FOLDER, '');

const isLog = ({ note }: Sitting): boolean => LOG_FOLDER.test(folderOf(note.path));

function belongTogether(a: Sitting, b: Sitting, directory: Directory): boolean {
  const cites = (from: Sitting, to: Sitting): boolean =>
    from.note.mentions.some(
      (mention) => mention.kind !== 'label' && directory.resolve(mention, from.note)?.sitting === to,
    );
  const isNested = homeOf(a).startsWith(homeOf(b)) || homeOf(b).startsWith(homeOf(a));
  // Any two notes may each hold an "Experiment 1".
  const isSmall = (parseLabel(a.session.label?.value ?? '')?.number ?? 10) < 10;
  const areParts = a.session.anchor !== null && b.session.anchor !== null;
  return (isNested && !(isSmall && areParts)) || cites(a, b) || cites(b, a);
}

/** The write-up speaks for a session: a note of its own, outside the logs, with the most figures. */
function compareStanding(a: Sitting, b: Sitting): number {
  const isAside = ({ note }: Sitting): number => Number(isReadme(note.path));
  const isExcerpt = ({ note, session }: Sitting): number => Number(session.anchor !== null && note.label === null);
  const figures = ({ note }: Sitting): number => note.tables.reduce((sum, table) => sum + table.observations.length, 0);
  return (
    isAside(a) - isAside(b) ||
    isExcerpt(a) - isExcerpt(b) ||
    Number(isLog(a)) - Number(isLog(b)) ||
    figures(b) - figures(a) ||
    compareText(a.note.path, b.note.path)
  );
}

export function joinCompanions(directory: Directory): void {
  const labelled = directory.sittings.filter(({ session }) => session.label);
  for (const sittings of groupBy(labelled, ({ session }) => directory.keyOf(session.label?.value ?? '')).values()) {
    const sessions: Sitting[][] = [];
    for (const sitting of sittings) {
      const records = sessions
        .slice(-TRIED)
        .findLast(
          (others) =>
            others.length < TRIED &&
            others.every((other) => !contradict(sitting, other) && belongTogether(sitting, other, directory)),
        );
      if (!records) sessions.push(sitting.records);
      else {
        records.push(sitting);
        sitting.records = records;
      }
    }
    for (const records of sessions) records.sort(compareStanding);
  }
}
