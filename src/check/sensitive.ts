/** Addresses that may be private. They are only reported: secrets were masked when the note was read. */
import type { Diagnostic } from '../model/diagnostic.ts';
import { privateAddress } from '../model/messages/check.ts';
import type { Source } from '../model/source.ts';
import { lineFinder, matchesOf } from '../text/matches.ts';
import { MASK, maskSecrets, type Secret } from '../text/secrets.ts';

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const PRIVATE_NETWORK = String.raw`(?:10\.${OCTET}|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))`;
/** Drivers and NVIDIA's libraries have versions such as 10.3.0.26. */
const VERSIONED =
  /(?:\b(?:version|ver|release|build|driver|firmware|sdk|tensorrt|trt|cu[a-z]{2,6}|windows)\W{0,3}|==|[a-z]-)$/i;

/** `before` is the text just ahead of the match. */
const KINDS: { what: string; pattern: RegExp; harmless: (match: string, before: string) => boolean }[] = [
  {
    what: 'a private IP address',
    pattern: new RegExp(String.raw`(?<![\w.])${PRIVATE_NETWORK}\.${OCTET}\.${OCTET}(?!\w|\.\w)`, 'g'),
    harmless: (match, before) => match.endsWith('.0.0') || (match.startsWith('10.') && VERSIONED.test(before)),
  },
  {
    what: 'the address of an internal host',
    pattern: /(?::\/\/|@)[\w.-]{1,200}\.(?:internal|intranet|corp|lan|local|ts\.net)(?![\w-]|\.\w)/g,
    harmless: (match) => match.endsWith('docker.internal'),
  },
  {
    what: 'an e-mail address or a login',
    pattern:
      /@(?<=\w@)(?:[a-z][a-z\d-]{0,60}\.|\d{3}\.){1,5}(?:com|org|net|edu|gov|io|ai|dev|me|co|cn|de|fr|jp|uk|ch|nl|ca|in|ru|kr|eu)(?![\w-]|\.\w)/gi,
    harmless: (match, before) =>
      /[@.]example\.|noreply/i.test(match) || /\b(?:git|no-?reply)$/i.test(before) || before.endsWith(MASK),
  },
];

function findAddresses(text: string): Secret[] {
  return KINDS.flatMap(({ what, pattern, harmless }) =>
    matchesOf(pattern, text)
      .filter(({ 0: match, index }) => !harmless(match, text.slice(Math.max(0, index - 20), index)))
      .map(({ 0: match, index }) => ({ what, start: index, end: index + match.length })),
  )
    .toSorted((a, b) => a.start - b.start)
    .filter(({ start }, index, all) => start >= (all[index - 1]?.end ?? 0));
}

export function findSensitive({ path, text }: Source): Diagnostic[] {
  const placeOf = lineFinder(text);
  return findAddresses(text).map(({ what, start }) => privateAddress({ path, ...placeOf(start) }, what));
}

/** For messages and comments, which go to logs and mail that are often more public than the site. */
export function withoutSecrets(message: string): string {
  const masked = maskSecrets(message);
  return maskSecrets(masked, findAddresses(masked));
}
