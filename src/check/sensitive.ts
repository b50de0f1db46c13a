/** Text that should not be published. The whole file is searched, since the site serves each note's Markdown too. */
import type { Diagnostic } from '../model/diagnostic.ts';
import { matchesOf } from '../text/matches.ts';
import { sensitiveText } from '../model/messages/check.ts';
import type { Source } from '../model/source.ts';

interface Kind {
  what: string;
  /** Whether it grants access, and so must be revoked. */
  secret: boolean;
  pattern: RegExp;
  /** `before` is the text just ahead of the match. */
  harmless?: (match: string, before: string) => boolean;
}

const PLACEHOLDER = /example|placeholder|redacted|your|changeme|dummy|x{5}|0{8}|\*{3}|[$<{]/i;
const isPlaceholder = (match: string): boolean => PLACEHOLDER.test(match);
const isWordy = (match: string): boolean => isPlaceholder(match) || (match.match(/\d+[a-z]/gi)?.length ?? 0) < 2;

const token = (what: string, pattern: RegExp, harmless = isPlaceholder): Kind => ({
  what,
  secret: true,
  pattern,
  harmless,
});

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const PRIVATE_NETWORK = String.raw`(?:10\.${OCTET}|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))`;
/** Drivers and NVIDIA's libraries have versions such as 10.3.0.26. */
const VERSIONED =
  /(?:\b(?:version|ver|release|build|driver|firmware|sdk|tensorrt|trt|cu[a-z]{2,6}|windows)\W{0,3}|==|[a-z]-)$/i;

/** In order: where two kinds match one text, the first names it. */
const KINDS: Kind[] = [
  token('a private key', /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g),
  token('a GitHub token', /\b(?:gh[pousr]_[A-Za-z\d]{30,255}|github_pat_\w{40,255})/g),
  token('a GitLab token', /\bgl(?:pat|rt|dt|ptt|cbt)-[\w-]{20,255}/g),
  token('an AWS access key', /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g),
  token('a Google API key', /\bAIza[\w-]{35}/g),
  token('a Slack token', /\bxox[abeprs]-[\w-]{10,255}|hooks\.slack\.com\/services\/[\w/]{20,255}/g),
  token('a Hugging Face token', /\bhf_[A-Za-z\d]{30,255}\b/g),
  token('a package registry token', /\b(?:npm_[A-Za-z\d]{36}|pypi-AgE[\w-]{40,255})/g),
  token('an API key', /\b(?:sk-|[sr]k_live_|tskey-|nvapi-)[\w-]{20,255}/g, isWordy),
  token('a JSON web token', /\beyJ[\w-]{10,500}\.eyJ[\w-]{10,4000}\.[\w-]{10,1000}/g),
  token(
    'a password in a URL',
    /:\/\/[^\s/:@]{0,100}:[^\s/@]{3,255}@/g,
    (match) => isPlaceholder(match) || /:(?:pass|password|token|secret)@$/i.test(match),
  ),
  token('a bearer token', /\bBearer [\w.~+/-]{20,500}/g, isWordy),
  token(
    'a password or key',
    /(?:api[_-]?key|access[_-]?key|secret|token|passw(?:or)?d)["']? ?[:=] ?["']?[\w+/-]{16,255}/gi,
    isWordy,
  ),
  {
    what: 'a private IP address',
    secret: false,
    pattern: new RegExp(String.raw`(?<![\w.])${PRIVATE_NETWORK}\.${OCTET}\.${OCTET}(?!\w|\.\w)`, 'g'),
    harmless: (match, before) => match.endsWith('.0.0') || (match.startsWith('10.') && VERSIONED.test(before)),
  },
  {
    what: 'the address of an internal host',
    secret: false,
    pattern: /(?::\/\/|@)[\w.-]{1,200}\.(?:internal|intranet|corp|lan|local|ts\.net)(?![\w-]|\.\w)/g,
    harmless: (match) => match.endsWith('docker.internal'),
  },
  {
    what: 'an e-mail address or a login',
    secret: false,
    pattern:
      /@(?<=\w@)(?:[a-z][a-z\d-]{0,60}\.|\d{3}\.){1,5}(?:com|org|net|edu|gov|io|ai|dev|me|co|cn|de|fr|jp|uk|ch|nl|ca|in|ru|kr|eu)(?![\w-]|\.\w)/gi,
    harmless: (match, before) => /[@.]example\.|noreply/i.test(match) || /\b(?:git|no-?reply)$/i.test(before),
  },
];

interface Finding {
  kind: Kind;
  start: number;
  end: number;
}

function find(text: string): Finding[] {
  const all = KINDS.flatMap((kind) =>
    matchesOf(kind.pattern, text)
      .filter(({ 0: match, index }) => !kind.harmless?.(match, text.slice(Math.max(0, index - 20), index)))
      .map(({ 0: match, index }) => ({ kind, start: index, end: index + match.length })),
  );
  const apart: Finding[] = [];
  for (const next of all.toSorted((a, b) => a.start - b.start)) {
    const last = apart.at(-1);
    if (!last || next.start >= last.end) apart.push(next);
    else {
      if (KINDS.indexOf(next.kind) < KINDS.indexOf(last.kind)) last.kind = next.kind;
      last.end = Math.max(last.end, next.end);
    }
  }
  return apart;
}

export function findSensitive({ path, text }: Source): Diagnostic[] {
  let [line, lineStart, lineEnd] = [1, 0, text.indexOf('\n')];
  return find(text).map(({ kind, start }) => {
    for (; lineEnd >= 0 && lineEnd < start; lineEnd = text.indexOf('\n', lineStart))
      [line, lineStart] = [line + 1, lineEnd + 1];
    return sensitiveText({ path, line }, kind.what, start - lineStart + 1, kind.secret);
  });
}

/** The last word of a quotation that was cut short. It may be most of a token, and yet too short to look like one. */
const CUT_WORD = /(?<![\w-])[\w-]{8,255}(?=…)/g;
const LOST_END = 'A1b2'.repeat(10);

/** Other rules quote the note, and what they quote may hold a secret. */
export const withoutSecrets = (message: string): string =>
  find(message)
    .reduceRight((text, { start, end }) => `${text.slice(0, start)}[hidden]${text.slice(end)}`, message)
    .replace(CUT_WORD, (word) => (find(word + LOST_END).length > 0 ? '[hidden]' : word));
