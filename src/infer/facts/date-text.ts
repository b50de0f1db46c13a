/** Dates as people write them. Nothing here uses `Date`, so no time zone can shift one. */

import { matchesOf } from '../../text/matches.ts';

export interface WrittenDate {
  index: number;
  text: string;
  /** As YYYY-MM-DD or YYYY-MM. There are two when the day and the month could be either way round. */
  readings: string[];
}

const MONTH_NAMES = [
  'january jan janvier janv januar enero janeiro января',
  'february feb février févr fevrier februar febrero fevereiro февраля',
  'march mar mars märz marzo março марта',
  'april apr avril avr abril апреля',
  'may mai mayo maio мая',
  'june jun juin juni junio junho июня',
  'july jul juillet juil juli julio julho июля',
  'august aug août aout agosto августа',
  'september sept sep septembre septiembre setembro сентября',
  'october oct octobre oktober okt octubre outubro октября',
  'november nov novembre noviembre novembro ноября',
  'december dec décembre déc dezember dez diciembre dezembro декабря',
];

const MONTHS = new Map(MONTH_NAMES.flatMap((names, index) => names.split(' ').map((name) => [name, index + 1])));

const YEAR = String.raw`(?<year>(?:19[89]|20\d)\d)`;
const NAME = String.raw`(?<![a-zé])(?<month>${[...MONTHS.keys()].join('|')})\.?`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|er)?(?:\s?[–/-]\s?\d\d?)?`;

const form = (source: string): RegExp => new RegExp(String.raw`(?<!\d|\d\.)${source}(?!\d)`, 'gi');

/** Of a range of days (`2026-07-30/31`, `9–10 March 2026`), each form reads the first. */
const DAY_FORMS = [
  form(String.raw`${YEAR}(?<mark>[-_./‑–])(?<month>\d\d?)\k<mark>(?<day>\d\d?)`),
  form(String.raw`${YEAR}\. (?<month>\d\d?)\. (?<day>\d\d?)`),
  form(String.raw`${YEAR}[-_ ]${NAME}[-_ ](?<day>\d\d?)`),
  form(String.raw`${NAME} (?<day>\d\d?) ?[–-] ?(?:${[...MONTHS.keys()].join('|')})\.? \d\d?, ${YEAR}`),
  form(String.raw`${YEAR}\s?[年년]\s?(?<month>\d\d?)\s?[月월]\s?(?<day>\d\d?)\s?[日号일]?`),
  form(String.raw`${NAME}\s{1,2}${DAY},?\s(?:\d\d:\d\d:\d\d\s(?:[a-z]{2,4}\s){0,2})?${YEAR}`),
  form(String.raw`${DAY}\.?[\s-](?:of\s|de\s)?${NAME},?[\s-](?:de\s)?${YEAR}`),
  form(String.raw`(?<![\w-])(?<day>\d\d?)-${NAME}-(?<year>[23]\d)(?![\w-])`),
  form(String.raw`(?<day>\d\d?)\.(?<month>\d\d?)\.${YEAR}`),
  form(String.raw`(?<day>\d\d?)(?<either>[/-])(?<month>\d\d?)\k<either>${YEAR}`),
];

/** Eight digits are a date in a name or a date field. Elsewhere they are a number. */
const COMPACT = form(String.raw`(?<![a-f])${YEAR}(?<month>\d\d)(?<day>\d\d)(?:\d{4}|\d{6})?(?![a-f])`);

/** Paths spread a date over folders, and join its words with whatever a file name allows. */
const NAME_FORMS = [
  COMPACT,
  form(String.raw`(?<year>20[2-3]\d)[-_](?<month>0\d|1[0-2])(?<day>\d\d)(?![a-f])`),
  form(String.raw`${YEAR}/(?<month>\d\d)[-_](?<day>\d\d)`),
  form(String.raw`${NAME}[-_]?(?<day>\d\d?)[-_]${YEAR}`),
  form(String.raw`(?<day>\d\d?)_?${NAME}_?${YEAR}`),
  new RegExp(String.raw`(?<=\d\.)${YEAR}-(?<month>\d\d)-(?<day>\d\d)(?!\d)`, 'g'),
];

const MONTH_FORMS = [
  form(String.raw`${YEAR}[-_](?<month>\d\d)(?![-_]\d\d(?!\d))`),
  form(String.raw`${YEAR}\s?年\s?(?<month>\d\d?)\s?月`),
  form(String.raw`${NAME},?\s${YEAR}`),
];

const pad = (number: number): string => String(number).padStart(2, '0');

function isoDate(year: number, month: number, day: number | null): string | null {
  const days = [31, year % 4 === 0 ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
  if (days === undefined) return null;
  if (day === null) return `${year}-${pad(month)}`;
  return day >= 1 && day <= days ? `${year}-${pad(month)}-${pad(day)}` : null;
}

function readingsOf(groups: Record<string, string | undefined>): string[] {
  const year = Number(groups.year?.padStart(4, '20'));
  const month = MONTHS.get(groups.month?.toLowerCase() ?? '') ?? Number(groups.month);
  const day = groups.day ? Number(groups.day) : null;
  const readings = [isoDate(year, month, day), groups.either && day ? isoDate(year, day, month) : null];
  return [...new Set(readings.filter((reading) => reading !== null))];
}

function scan(text: string, forms: RegExp[]): WrittenDate[] {
  if (!/(?:19[89]|20\d)\d|\d-[a-z]{3,9}-\d/i.test(text)) return [];
  return forms
    .flatMap((pattern) => matchesOf(pattern, text))
    .map((match) => ({ index: match.index, text: match[0], readings: readingsOf(match.groups ?? {}) }))
    .filter(({ readings }) => readings.length > 0)
    .toSorted((a, b) => a.index - b.index);
}

/** In written order. Of two readings, the one with the day first comes first. */
export const findDays = (text: string): WrittenDate[] => scan(text, DAY_FORMS);

export const findDaysInName = (text: string): WrittenDate[] => scan(text, [...DAY_FORMS, ...NAME_FORMS]);

export const findMonths = (text: string): WrittenDate[] => scan(text, MONTH_FORMS);
