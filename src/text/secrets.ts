/** Tokens, keys and passwords, known by their shape or by the name that they are given. */
import { blocksWith, cellsUnder } from './columns.ts';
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
  const isVague = /^(?:_?token|key|sig|signature|auth|credentials?|session(?:id)?)$/i.test(name);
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
const IS = String.raw`\\?["'*\x60]{0,2}(?:\]| \([\w -]{1,30}\))?[ \t\xa0]{0,20}(?<sign>=>|:=|[:=：|>]|%3D|\bis )\*{0,2}[ \t\xa0]{0,20}`;
const KEY_VALUE = String.raw`(?<quote>\\?["'“\x60])?(?<value>[\w+/~-](?:[\w+/~-]|\\_|%[\da-f]{2}|\.(?=\w)){7,2000}={0,2})`;
const KEY_NAME = String.raw`(?:api|access|secret|private|account|license|master|subscription)(?:\\?_|[ -])?key|(?:access|auth|api|refresh|bot|private|hf|hub|gh|github|gitlab|npm|ci|slack|vault)(?:\\?_|-)?token|secret`;
const PASSWORD_NAME = 'pass(?:wor[dt]|wd|phrase)|mot de passe|密码|パスワード';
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
    String.raw`(?<name>${KEY_NAME}|_?token|(?<!cache|sort|hash|config|tune|tuning)_key|(?:\bsig|signature|(?<=[?&(])key|\bsession(?:id)?)(?==)|auth|credentials?)${IS}${KEY_VALUE}`,
    isKey,
  ),
  named('a key or token', String.raw`(?:--(?:\w{1,20}-)?(?<name>${KEY_NAME}|token)|wandb login) ${KEY_VALUE}`, isKey),
  named(
    'a key or token',
    String.raw`(?:${KEY_NAME}|token|key-data)(?: (?:for|of|to) [\w -]{1,40} is)?:?\s{1,12}(?:\x60{3}\w*\s{1,12})?${KEY_VALUE}`,
    // With no sign to tie it to the name, it must be unlike a commit, a path or a kernel's name.
    (value) => /^(?=.*[a-z])(?=.*[A-Z])[^/.]{20,}$/.test(value) && isRandom(value) && count(value, /[-_]/g) < 3,
  ),
  named(
    'a password',
    String.raw`(?:${PASSWORD_NAME}|(?:db|sql|pg|smtp|ftp|redis|admin|root|user|ssh)_(?:pass|pwd)|;pwd|\bpw|sshpass)${IS}${PASSWORD}`,
    isPassword,
  ),
  named(
    'a password',
    String.raw`(?:--password |sshpass -p ?|mysql [^\n]{0,200}?(?<= )-p|(?:docker|podman) login [^\n]{0,200}?(?<= )-p |ipmitool [^\n]{0,200}?(?<= )-P (?!\d{1,5}\b)|redis-cli [^\n]{0,200}?(?<= )-a |\bmachine \S{1,100}\s{1,9}login \S{1,100}\s{1,9}password |echo (?=[^\n|]{4,200}\| ?sudo -S)|curl [^\n]{0,200}?(?:-u|--user) ["']?[\w.@-]{1,100}:)(?<sign>)${PASSWORD}`,
    (value) => !value.startsWith('-') && isPassword(value, { sign: '=' }),
  ),
];

/** Part of every match of a `named` kind. Most notes hold none, and are spared those patterns. */
const CUE = new RegExp(
  String.raw`(?:key|token|secret|auth|credentials?|sig|signature|session(?:id)?(?==)|\bpw)${IS}|(?:key|key-data|token|secret):?\s+(?:(?:for|of|to) [\w -]{1,40} is |[\x60"']?[\w+-]{20}|\x60{3})|${PASSWORD_NAME}|[_;](?:pass|pwd)\b|sshpass|bearer |authorization|--[\w-]{0,40}(?:key|token|secret) |curl |mysql |login |ipmitool |redis-cli |sudo -S|:\/\/[^\s@]{1,400}@`,
  'i',
);

const COLUMN = new RegExp(
  String.raw`^(?:[\w-]{1,20}[ _]){0,2}(?<!per )(?:(?<password>${PASSWORD_NAME}|pwd)s?|(?<name>${KEY_NAME}|credential)s?|token)$`,
  'i',
);

/** Only a block with such a name at the end of a cell is worth cutting into cells. */
const COLUMN_CUE = new RegExp(
  String.raw`(?:(?:${PASSWORD_NAME}|pwd|key|secret|credential)s?|token(?<!(?:/|per[ _-])token))[*"'\x60]{0,3}(?: ?[|<\t\r\n]|[,;]\S| {2})`,
  'i',
);

/** A table's header names every value under it. Words and small numbers there are remarks and results. */
function secretsInColumns(text: string): Secret[] {
  const isHeader = (cell: string): boolean => cell.length < 80 && COLUMN.test(cell);
  return blocksWith(text, COLUMN_CUE).flatMap(({ block, offset }) =>
    cellsUnder(block, isHeader).flatMap(({ header, value: cell, start: at }) => {
      const { password, name = 'token' } = COLUMN.exec(header)?.groups ?? {};
      const value = /^[^\s`]{4,500}(?=$|`| \()/.exec(cell)?.[0] ?? '';
      const holds = password
        ? /\p{L}|\d{6}/u.test(value) && isPassword(value, { sign: '=' })
        : /^[\w+/~.\\-]{8,}=*$/.test(value) && isKey(value, { name, sign: ':' });
      const start = offset + at;
      return holds ? { what: password ? 'a password' : 'a key or token', start, end: start + value.length } : [];
    }),
  );
}

/** In order and apart. A secret that is part of an `allowed` text is left out. */
export function findSecrets(text: string, allowed: readonly string[] = []): Secret[] {
  const cued = CUE.test(text);
  const matched = KINDS.filter(({ pattern }) => cued || !pattern.ignoreCase).flatMap(({ what, pattern, holds }) =>
    matchesOf(pattern, text).flatMap(({ groups = {}, indices }) => {
      const [start, end] = indices?.groups?.value ?? indices?.[0] ?? [0, 0];
      return holds?.(text.slice(start, end), groups) === false ? [] : [{ what, start, end }];
    }),
  );
  const found = [...matched, ...secretsInColumns(text)].filter(({ start, end }) => {
    const value = text.slice(start, end);
    return !(value.length < 300 && PLACEHOLDER.test(value)) && !allowed.some((one) => one.includes(value));
  });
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
