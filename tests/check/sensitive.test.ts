import { expect, test } from 'vitest';
import { findSensitive, withoutSecrets } from '../../src/check/sensitive.ts';

// Put together here, so that no scanner takes this file for a leak.
const noise = (length) => 'k7Qm2Zp9Rw4T'.repeat(9).slice(0, length);

test.each([
  ['ssh root@10.2.0.17', 'a private IP address'],
  ['at 192.168.1.20:8000.', 'a private IP address'],
  ['172.20.3.4', 'a private IP address'],
  ['http://grafana.perf.internal/d/1', 'the address of an internal host'],
  [['perf', 'some-lab.org'].join('@'), 'an e-mail address'],
])('%s', (text, what) => {
  const found = findSensitive({ path: 'a.md', text: `# A\n\n\`\`\`\n${text}\n\`\`\`\n` });
  expect(found).toMatchObject([{ line: 4, rule: 'sensitive', message: expect.stringContaining(what) }]);
  expect(found[0].message).not.toMatch(/k7Q|\d\.\d|grafana|some-lab/i);
});

test.each([
  'TensorRT 10.3.0.26, curand==10.3.2.106, driver 10.0.19041.1, lib 10.16.1.11.post1',
  '127.0.0.1:4321, 0.0.0.0, 172.32.0.1 and 10.0.0.0/8',
  `hf_${'x'.repeat(34)}, token: $HF_TOKEN, https://user:\${TOKEN}@example.com`,
  'first_token=prefill_then_decode_step and a sk-learn-style-interface-for-tuning',
  'git@github.com:acme/k.git, me@example.com, vega@6.4.0, plot@2x.png, self@weights.in_features',
  `commit ${'5f29bea1'.repeat(5)}`,
])('%s is harmless', (text) => {
  expect(findSensitive({ path: 'a.md', text })).toEqual([]);
});

test('a message that quotes a secret loses it', () => {
  expect(withoutSecrets(`The link \`a.md?t=ghp_${noise(36)}\` is broken`)).toBe('The link `a.md?t=REDACTED` is broken');
});
