/** Tokens, keys and passwords, known by their shape or by the name that they are given. */
import { matchesOf } from './matches.ts';

/** A plain word, which means nothing to Markdown, YAML or a URL. */
export const MASK = 'REDACTED';

export interface Secret {
  what: string;
  start: number;
  end: number;
}

interface Kind {
  what: string;
  /** The secret is the group `value`, or else the whole match. */
  pattern: RegExp;
  /** Given the secret and the pattern's other groups. */
  holds?: (value: string, groups: Record<string, string | undefined>) => boolean;
}

const PLACEHOLDER =
  /example|placeholder|redacted|your[-_ ]|change_?me|dummy|x{5}|0{8}|\*{3}|^(?:[$<{[(]|%\w+%|\.\.|…)/i;

/** What stands where a password would, in prose and in code. */
const NO_PASSWORD =
  /^(?:(?:my|the|new|db)?[-_]?(?:pass(?:w(?:or)?d|phrase)?|pwd|token|secret)|.*:latest|none|null|nil|true|false|yes|off|empty|unset|required|optional|enabled|disabled|hidden|unchanged|prompt|str(?:ing)?|n\/a)$|^[a-z_]+(?:\.[a-z_]+)*[([]|^(?:self|this|args|opts|os|env|process|config|cfg|settings|secrets)\.|^~?\.?\//i;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Unlike `prefill_then_decode`, `layer12_step3`, `1024x1024x64` or `12500ms`. */
function isRandom(value: string): boolean {
  return value.split(/[^A-Za-z\d]+/).some((run) => {
    if (run.length < 8 || /^[\dx]+$|^(?:[a-z]\d{1,5}){1,4}$/i.test(run)) return false;
    const turns = count(run, /\d(?=[a-z])|[a-z](?=\d)/gi);
    return turns >= 3 || (run.length >= 16 && (turns >= 2 || count(run, /[a-z][A-Z]/g) > run.length / 6));
  });
}

const isUuid = (value: string): boolean => /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value);

const FIGURE = /^\d[\d.,]*-?(?:[nµum]?s|bits?|bytes?|[kmg]i?b|cycles|x|%)(?![a-z\d])/i;

/** A bare `token` is most often a language model's, so only a random value counts. Other names leave less doubt. */
function isKey(value: string, { name = '', sign = '', quote }: Record<string, string | undefined>): boolean {
  if (/^_key$/i.test(name)) return name === '_KEY' && isRandom(value) && value.length >= 16;
  if (isRandom(value) || isUuid(value) || /^(?![\dx]+$)[a-z\d]{20,}$/i.test(value)) return true;
  const isVague = /^(?:_?token|sig|signature|auth|credentials?|session(?:id)?)$/i.test(name);
  if ((isVague && (name !== '_TOKEN' || value.length < 12)) || sign === '|' || sign === 'is ') return false;
  // A variable's name, or a figure.
  if (/^[a-z]+(?:[_.][a-z]+)+$|^[\d.]+$/i.test(value) || NO_PASSWORD.test(value) || FIGURE.test(value)) return false;
  return /\d/.test(value) || sign.includes('=') || !!quote;
}

/** After a colon, a bar or "is", a plain word may be the next of a sentence, and a number may be a result. */
function isPassword(value: string, { sign = '', quote, last }: Record<string, string | undefined>): boolean {
  if (NO_PASSWORD.test(value) || FIGURE.test(value) || /^[A-Z_]*PASS[A-Z_]*$/.test(value)) return false;
  if (sign === '|' || sign === 'is ') return /\d/.test(value) && /^[a-z]/i.test(value) && value.length >= 8;
  return sign.includes('=') || !!quote || /[\d!@#$%^&*]/.test(value) || (sign.includes(':') && last !== undefined);
}

/** Formatters write `_` as `\_`, and URLs and HTML have their own escapes. */
const shape = (what: string, { source }: RegExp, holds?: Kind['holds']): Kind => ({
  what,
  pattern: new RegExp(source.replaceAll('_', String.raw`(?:\\?_|%5F|&#95;)`), 'dg'),
  holds,
});

const named = (what: string, source: string, holds?: Kind['holds']): Kind => ({
  what,
  pattern: new RegExp(source, 'dgi'),
  holds,
});

/** Between a name and its value, amid the quotes of code or the emphasis of Markdown. */
const IS = String.raw`\\?["'*\x60]{0,2}[ \t\xa0]{0,20}(?<sign>=>|:=|[:=：|>]|%3D|\bis )\*{0,2}[ \t\xa0]{0,20}`;
const KEY_VALUE = String.raw`(?<quote>\\?["'“\x60])?(?<value>[\w+/~-](?:[\w+/~-]|\\_|%[\da-f]{2}|\.(?=\w)){7,2000}={0,2})`;
const KEY_NAME = String.raw`(?:api|access|secret|private|account|license|master|subscription)(?:\\?_|[ -])?key|(?:access|auth|api|refresh|bot|private|hf|hub|gh|github|gitlab|npm|ci|slack|vault)(?:\\?_|-)?token|secret`;
const QUOTED = String.raw`(?<quote>\\?["'“\x60])(?=[^\n"'”\x60]{4,200}["'”\x60])`;
const PASSWORD = String.raw`(?:${QUOTED})?(?<value>(?<=["'“\x60])[^\n"'”\x60]{3,199}[^\n"'”\x60\\]|[^\s"'\x60<|=*](?:(?!&\w+=)[^\s"'\x60<|]){2,198}[^\s"'\x60<|.,;:)\]}*\\&])(?=(?<last>[ \t]*(?:\n|$))|)`;

/** In order: where two kinds match one text, the first names it. */
const KINDS: Kind[] = [
  {
    what: 'a private key',
    pattern:
      /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:(?!-----)[^]){0,10000}-----END [A-Z\d ]{0,40}-----|(?:(?:[\s>#*"'`,]|\\[nr]){1,200}(?:[A-Za-z\d+/=]{16,8000}|(?:Proc-Type|DEK-Info|Version|Comment): .{0,200})){0,400})/dg,
  },
  shape('a GitHub token', /gh[pousr]_[A-Za-z\d]{30,255}|github_pat_(?:[A-Za-z\d]|_){40,255}/),
  shape('a GitLab token', /gl(?:pat|rt|dt|ptt|cbt|oas|agent)-(?:[A-Za-z\d-]|_|\.(?=\w)){20,255}/),
  shape('an AWS access key', /A[KS]IA(?<![A-Za-z\d+/]....)[A-Z\d]{16}(?![A-Za-z\d+/])/),
  shape(
    'a Google API key',
    /AIza(?<![A-Za-z\d+/]....)(?:[A-Za-z\d-]|_){35}(?![A-Za-z\d+/])|(?:ya29\.|GOCSPX-)[\w.-]{24,2000}/,
  ),
  shape('a Slack token', /(?:xox[abeprs]|xapp)-\d[\w-]{9,255}/),
  shape(
    'a webhook',
    /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks)\/(?<value>[\w/-]{20,255})/,
  ),
  shape('a Hugging Face token', /hf_[A-Za-z\d]{30,255}/),
  shape('a package registry token', /npm_[A-Za-z\d]{36,255}|(?:pypi-AgE|dckr_pat_)[\w-]{24,500}/),
  shape(
    'an API key',
    /(?:sk-|[sr]k_(?:live|test)_|tskey-|nvapi-|gsk_|xai-|r8_|rpa_|dop_v1_|glsa_|wandb_v1_|hvs\.|SG\.[\w-]{22}\.|AGE-SECRET-KEY-)(?<![A-Za-z][sr]k.)(?:[A-Za-z\d-]|_){20,255}/,
    isRandom,
  ),
  shape('a JSON web token', /eyJ[\w-]{10,500}\.eyJ[\w-]{10,4000}\.[\w-]{10,1000}/),
  named(
    'a password in a URL',
    String.raw`:\/\/[^\s/:"'<>[]{0,100}:(?<value>[^\s/"'<>]{3,255}|[\w+/=]{16,255})@(?=[\w[])`,
    (value) => !NO_PASSWORD.test(value) && !/^\d{2,5}\//.test(value),
  ),
  named('a token in a URL', String.raw`:\/\/(?<value>[\w-]{16,255})(?::[\w-]{0,20})?@`, isRandom),
  named('a bearer token', String.raw`(?:Bearer|Authorization["']?: ["']?(?:Token|ApiKey)) ${KEY_VALUE}`, isKey),
  named('a password', String.raw`Authorization["']?: ["']?Basic ${KEY_VALUE}`),
  named(
    'a key or token',
    String.raw`(?<name>${KEY_NAME}|_?token|(?<!cache|sort|hash|config|tune|tuning)_key|(?:\bsig|signature|\bsession(?:id)?)(?==)|auth|credentials?)${IS}${KEY_VALUE}`,
    isKey,
  ),
  named('a key or token', String.raw`(?:--(?:\w{1,20}-)?(?<name>${KEY_NAME}|token)|wandb login) ${KEY_VALUE}`, isKey),
  named(
    'a password',
    String.raw`(?:pass(?:word|wd|phrase)|(?:db|sql|pg|smtp|ftp|redis|admin|root|user|ssh)_(?:pass|pwd)|;pwd|sshpass|密码)${IS}${PASSWORD}`,
    isPassword,
  ),
  named(
    'a password',
    String.raw`(?:--password |sshpass -p ?|mysql [^\n]{0,200}?(?<= )-p|curl [^\n]{0,200}?(?:-u|--user) ["']?[\w.@-]{1,100}:)(?<sign>)${PASSWORD}`,
    (value) => !value.startsWith('-') && isPassword(value, { sign: '=' }),
  ),
];

/** Part of every match of a `named` kind. Most notes hold none, and are spared those patterns. */
const CUE =
  /(?:key|token|secret|auth|credentials?|sig|signature|session(?:id)?(?==))[\\"'*`]{0,3}[ \t\xa0]{0,20}(?:[:=：|>]|%3D|is )|pass(?:w|phr)|[_;](?:pass|pwd)\b|sshpass|bearer |authorization|--[\w-]{0,40}(?:key|token|secret) |curl |mysql |wandb login|密码|:\/\/[^\s@]{1,400}@/i;

/** In order and apart. A secret that is part of an `allowed` text is left out. */
export function findSecrets(text: string, allowed: readonly string[] = []): Secret[] {
  const cued = CUE.test(text);
  const found = KINDS.filter(({ pattern }) => cued || !pattern.ignoreCase).flatMap(({ what, pattern, holds }) =>
    matchesOf(pattern, text).flatMap(({ groups = {}, indices }) => {
      const [start, end] = indices?.groups?.value ?? indices?.[0] ?? [0, 0];
      const value = text.slice(start, end);
      const harmless = (value.length < 300 && PLACEHOLDER.test(value)) || holds?.(value, groups) === false;
      return harmless || allowed.some((one) => one.includes(value)) ? [] : [{ what, start, end }];
    }),
  );
  const apart: Secret[] = [];
  for (const next of found.toSorted((a, b) => a.start - b.start)) {
    const last = apart.at(-1);
    if (last && next.start < last.end) last.end = Math.max(last.end, next.end);
    else apart.push(next);
  }
  return apart;
}

/** Bounds the time that a text of many secrets takes. */
const MOST_REPEATED = 50;

/** Every line keeps its number. A secret that is repeated with no name beside it is masked there too. */
export function maskSecrets(text: string, secrets = findSecrets(text)): string {
  let masked = '';
  let done = 0;
  const values = new Set<string>();
  for (const { start, end } of secrets) {
    const value = text.slice(start, end);
    masked += text.slice(done, start) + MASK + (value.match(/\n[ \t>]*/g) ?? []).join('');
    done = end;
    if (value.length >= 8 && /\d/.test(value) && /[a-z]/i.test(value) && !value.includes('\n')) values.add(value);
  }
  return [...values]
    .slice(0, MOST_REPEATED)
    .reduce((rest, value) => rest.replaceAll(value, MASK), masked + text.slice(done));
}
