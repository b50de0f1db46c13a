/** The ways in which people and other generators write the values of known keys, brought to the schema's. */
import type { Frontmatter } from '../../model/schema/frontmatter.ts';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');

const DATES = [
  // A timestamp gives the day that it names, whatever its zone.
  /^(?<year>\d{4})[-/._年](?<month>\d\d?)[-/._月](?<day>\d\d?)日?(?:$|[Tt ,/])/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
  /^(?:[a-z]{3,9},? )?(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})\b/i,
  /^(?:[a-z]{3,9},? )?(?<day>\d\d?)(?:st|nd|rd|th)? (?<month>[a-z]{3,9})\.?,? (?<year>\d{4})\b/i,
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})$/,
];

function day(written: string): string {
  const { year, month = '', day: date = '' } = DATES.map((form) => form.exec(written)?.groups).find(Boolean) ?? {};
  const number = Number(month) || MONTHS.findIndex((name) => name.startsWith(month.toLowerCase())) + 1;
  return year ? `${year}-${String(number).padStart(2, '0')}-${date.padStart(2, '0')}` : written;
}

function pullRequest(written: string): number | string {
  const digits =
    /^(?:(?:PR|MR) ?)?[#!]?(\d+)$/i.exec(written) ?? /\/(?:pulls?|merge_requests)\/(\d+)(?:$|[/#?])/.exec(written);
  return digits ? Number(digits[1]) : written;
}

const flag = (written: string): boolean | string =>
  /^(?:true|yes|on)$/i.test(written) ? true : /^(?:false|no|off)$/i.test(written) ? false : written;

const commaList = (written: string): string[] => written.split(',').filter((item) => item.trim() !== '');

export const SPELLINGS: Partial<Record<keyof Frontmatter, (written: string) => unknown>> = {
  date: day,
  pr: pullRequest,
  draft: flag,
  outcome: (written) => written.toLowerCase().replace(/[ _]/, '-'),
  tags: commaList,
  corrects: commaList,
  supersedes: commaList,
};
