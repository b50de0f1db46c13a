/** A new note is named like its newest neighbours: `s43-title.md`, `2026-03-09_title.md`, `0042-title.md`. */
import { posix } from 'node:path';
import { slugOf, withoutExtension, type NotePath } from '../../model/url.ts';
import { commonest, recent, seriesOf, successor, type Neighbour, type NextLabel } from './habits.ts';

export interface Naming {
  title: string;
  /** YYYY-MM-DD. */
  date: string;
  label: NextLabel | null;
}

/** A year and month, and perhaps a day. */
const DATE = /(?<!\d)20\d\d([-_./]?)(?:0[1-9]|1[0-2])(\1(?:0[1-9]|[12]\d|3[01]))?(?!\d)/;
const SLOT = /<[YMDN]>/;

const withDateSlots = (text: string): string =>
  text.replace(DATE, (_, mark: string, day?: string) => `<Y>${mark}<M>${day ? `${mark}<D>` : ''}`);

/** The number in a name: the label's, or else one that the name starts with. */
function withNumberSlot(stem: string, label: string | null): string {
  const number = label?.match(/\d{1,9}/)?.[0];
  const labelled =
    number && new RegExp(`^((?:<[YMD]>|[-_. ])*[a-z]{0,12}[-_ ]?)0*${Number(number)}[a-z]?(?![a-z\\d])`, 'i');
  return labelled && labelled.test(stem) ? stem.replace(labelled, '$1<N>') : stem.replace(/^\d{2,6}(?=[-_ ])/, '<N>');
}

/** `s42-roofline` gives `s<N>-<T>`, where `<T>` stands for the title's words. */
function patternOf({ path, label }: Neighbour): string {
  const stem = withNumberSlot(withDateSlots(posix.basename(withoutExtension(path)).replace(/[<>]/g, '')), label);
  const lead = /^(?:(?:[a-z]{0,12}[-_ ]?<N>|<[YMD]>)[-_. ]*)*/i.exec(stem)?.[0] ?? '';
  const tail = /[-_. ]<Y>(?:[-_.]?<[MD]>)+$/.exec(stem.slice(lead.length))?.[0] ?? '';
  return lead === stem ? lead : `${lead}<T>${tail}`;
}

/** `notes` are newest first. Gives the paths to try, of which a later one always has the title. */
export function fileNames(notes: Neighbour[], { title, date, label }: Naming): NotePath[] {
  const inSeries = notes.filter((note) => label && note.label && seriesOf(note.label) === label.series);
  const models = recent(inSeries.length > 0 ? inSeries : notes);

  const folderOf = ({ path }: Neighbour): string =>
    withDateSlots(posix.dirname(path)).replace(/(?<=^|\/)20\d\d(?=\/|$)/, '<Y>');
  const folder = commonest(models.map(folderOf)) ?? '.';
  const local = models.filter((note) => folderOf(note) === folder);
  const pattern = commonest(local.map(patternOf)) ?? '<Y>-<M>-<D>-<T>';

  const alike = notes.filter((note) => folderOf(note) === folder && patternOf(note) === pattern);
  const written = successor(
    alike.flatMap(
      ({ path }) =>
        posix
          .basename(path)
          .replace(DATE, '')
          .match(/\d{1,9}/) ?? [],
    ),
  );
  const number =
    label && inSeries.length > 0
      ? String(Number(label.number)).padStart(written.startsWith('0') ? written.length : 0, '0')
      : written;
  const space =
    commonest(local.flatMap(({ path }) => posix.basename(path).match(/(?<=\p{L})[-_](?=\p{L})/gu) ?? [])) ?? '-';

  const [year = '', month = '', day = ''] = date.split('-');
  const values = new Map(
    Object.entries({ Y: year, M: month, D: day, N: number, T: slugOf(title).replaceAll('-', space) }),
  );
  const fill = (name: string): NotePath =>
    posix.join(folder, `${name}.md`).replace(/<([YMDNT])>/g, (_, slot: string) => values.get(slot) ?? '');
  return SLOT.test(pattern) && !pattern.includes('<T>')
    ? [fill(pattern), fill(`${pattern}${space}<T>`)]
    : [fill(pattern)];
}
