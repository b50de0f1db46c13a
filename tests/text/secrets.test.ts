import { expect, test } from 'vitest';
import { findSecrets, maskSecrets } from '../../src/text/secrets.ts';

// Put together here, so that no scanner takes this file for a leak.
const noise = (length) => 'k7Qm2Zp9Rw4T'.repeat(9).slice(0, length);
const armour = (word) => `-----${word} OPENSSH PRIVATE KEY-----`;

/** The secret stands between « and ». */
test.each([
  [`«ghp_${noise(36)}»`, 'a GitHub token'],
  [`_«ghp\\_${noise(36)}»_`, 'a GitHub token'],
  [`?next=a%3D«ghp_${noise(36)}»&b`, 'a GitHub token'],
  [`GITHUB_TOKEN=«github_pat_${noise(22)}_${noise(59)}»`, 'a GitHub token'],
  [`«glpat-${noise(20)}».`, 'a GitLab token'],
  [`«AKIA${noise(16).toUpperCase()}»`, 'an AWS access key'],
  [`«AIza${noise(35)}»`, 'a Google API key'],
  [`«xoxb-12-${noise(24)}»`, 'a Slack token'],
  [`https://hooks.slack.com/services/«T01/B02/${noise(24)}»`, 'a webhook'],
  [`«hf_${noise(34)}»`, 'a Hugging Face token'],
  [`«npm_${noise(36)}»`, 'a package registry token'],
  [`«sk-proj-${noise(40)}»`, 'an API key'],
  [`«eyJ${noise(20)}.eyJ${noise(30)}.${noise(20)}»`, 'a JSON web token'],
  [`Authorization: Bearer «${noise(30)}»`, 'a bearer token'],
  [`-H "Authorization: Basic «${noise(14)}==»"`, 'a password'],
  [`WANDB_API_KEY="«${'5f29bea1'.repeat(5)}»"`, 'a key or token'],
  [`aws_secret_access_key = «${noise(12)}/${noise(20)}+a»`, 'a key or token'],
  [`{\\"client_secret\\": \\"«plum-tree-42»\\"}`, 'a key or token'],
  [`## Run with token=«${noise(12)}»`, 'a key or token'],
  [`**API key:** \`«${noise(20)}»\``, 'a key or token'],
  [`a.csv?sv=2&sig=«${noise(20)}%3D»&se=1`, 'a key or token'],
  [`serve --hf-token «${noise(20)}» --port 1`, 'a key or token'],
  [`https://ci:«${noise(9)}»@example.com/k.git`, 'a password in a URL'],
  [`postgres://ci:«p@ss$1»@db/k`, 'a password in a URL'],
  [`https://«${noise(30)}»@example.com/k.git`, 'a token in a URL'],
  ['MY_TOKEN=«plumtreehouse1»', 'a key or token'],
  ['SECRET=«plumtreehouse»', 'a key or token'],
  [`WANDB_KEY=«${noise(24)}»`, 'a key or token'],
  [`| API key | \`«${noise(16)}»\` |`, 'a key or token'],
  [`Cookie: session=«${noise(16)}»`, 'a key or token'],
  ['The password is «plum7tree».', 'a password'],
  ['password\u00a0=\u00a0“«plum tree»”', 'a password'],
  ['[a](https://example.com/?password=«plumtree»&b=1)', 'a password'],
  ['mysql -u root -p«plumtree» db', 'a password'],
  ['PGPASSWORD=«plumtree» psql', 'a password'],
  ['password: «plumtree»', 'a password'],
  ['The password: «plum7tree!», as before.', 'a password'],
  ['"password": "«plum tree house»",', 'a password'],
  ['<password>«plumtree7»</password>', 'a password'],
  ['sshpass -p «plumtree» ssh box', 'a password'],
  ['curl -s -u ci:«plumtree» https://example.com', 'a password'],
  ['docker login -u ci -p «plumtree» example.com', 'a password'],
  ['ipmitool -H bmc -U admin -P «plumtree» sensor', 'a password'],
  ['echo «plumtree» | sudo -S perf stat ls', 'a password'],
  ['machine example.com login ci password «plumtree»', 'a password'],
  ['Password (root): «plum7tree»', 'a password'],
  [`os.environ["HF_TOKEN"] = "«${noise(20)}»"`, 'a key or token'],
  [`wandb.login(key="«${'5f29bea1'.repeat(5)}»")`, 'a key or token'],
  [`The API key for the rig is «${noise(32)}».`, 'a key or token'],
  [`Token:\n\n\`\`\`\n«${noise(32)}»\n\`\`\``, 'a key or token'],
  ['| Host | Root password |\n|---|---|\n| a | `«plumtree»` (old) |\n| b | n/a |\n\n| c | plumtree |', 'a password'],
  [`Host | **Token**\n--|--\na | «${noise(20)}»\nb | prefill_step`, 'a key or token'],
  ['| Key | Value |\n|---|---|\n| Password | «plumtree» |\n| Username | root |', 'a password'],
  ['Rigs,,\r\n,user,password\r\n0,ci,"«plumtree»"\r\n', 'a password'],
  ['host    api key\na       «plum-tree-42»', 'a key or token'],
  ['<tr><th>User</th><th>Password</th></tr>\n<tr>\n<td>a</td>\n<td><code>«plumtree»</code></td></tr>', 'a password'],
  [`«${armour('BEGIN')}»`, 'a private key'],
  [`"«${armour('BEGIN')}\\n${noise(64)}\\nab==\\n${armour('END')}»\\n"`, 'a private key'],
])('%s', (marked, what) => {
  const text = marked.replace(/[«»]/g, '');
  expect(findSecrets(text)).toMatchObject([{ what }]);
  expect(maskSecrets(text)).toBe(marked.replace(/«.*»/, 'REDACTED'));
  expect(findSecrets(maskSecrets(text))).toEqual([]);
});

test.each([
  'tokens=512, max_tokens: 4096, token: 12 ms, per-token: 12.5125ms, eos_token=151643, token=1024x1024x64',
  'first_token=prefill_then_decode_step, ms/token: layer12_step3, pad_token="<|endoftext|>", token: m16n8k16',
  'a sk-learn-style-interface-for-tuning, task-specific-fp16x2mma884-kernel, mask-m16n8k16-a1b2c3d4-variant',
  `hf_${'x'.repeat(34)}, token: $HF_TOKEN, https://user:\${TOKEN}@example.com, api_key=YOUR_API_KEY_2`,
  `commit ${'5f29bea1'.repeat(5)}, sha256: ${'5f29bea1'.repeat(8)}, cache key: 5f29bea15f29bea1`,
  'password=args.password, password: none, password = getpass(), Password: the one from before, --password $PW',
  'bcrypt password: 12.5ms | password | 4096 | secret: 256-bit-key, the password is hashed, api_key=api_key_var',
  `CACHE_KEY=${'5f29bea1'.repeat(5)} EOS_TOKEN=endoftext | token | 2.5ms/step | the secret is prefetch2x`,
  '| Hash | Password | Token | Secret |\n|---|---|---|---|\n| bcrypt | 4096 | 151643 | 256-bit |\n| scrypt | 12.5ms | <eos> | 1.5 |',
  `login with password authentication, first token ${'5f29bea1'.repeat(5)}, token Llama-3-8B-Instruct-Q4_K_M-v2x8`,
  'opt_pass=licm, second_pass: 12.5ms, first_pass=1024, bypass: true',
  'signature: f32x4_mul_add2x, api_key=os.environ["KEY"], the secret: vectorization',
  'http://localhost:8000/@vite/client, ssh://git@example.com:22/k.git, <password>',
])('%s is no secret', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test('a private key goes whole, with or without its end, and every line keeps its number', () => {
  const key = `> ${armour('BEGIN')}\n> ${noise(64)}\n> ${noise(64)}\n`;
  expect(maskSecrets(`${key}> k7Q=\n> ${armour('END')}\nNext`)).toBe('> REDACTED\n> \n> \n> \n> \nNext');
  expect(maskSecrets(`${key}\nNext`)).toBe('> REDACTED\n> \n> \n\nNext');
  expect(maskSecrets(`${key}> k7Qm...\n> ${noise(30)}\n> ${armour('END')}\nNext`)).not.toContain('k7Q');
});

test('a secret is masked where it is repeated with no name', () => {
  expect(maskSecrets('password=plum7tree\nTyped plum7tree again.')).toBe('password=REDACTED\nTyped REDACTED again.');
});

test('an allowed text is left, and no other', () => {
  const text = `token=${noise(12)} token=${noise(14)}`;
  expect(findSecrets(text, [`token=${noise(12)}`])).toMatchObject([{ start: 25 }]);
});
