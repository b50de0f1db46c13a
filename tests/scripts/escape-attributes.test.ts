import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { escapeEveryAttribute } from '../../scripts/escape-attributes.mjs';
import { folderWith } from '../support/folder.ts';

const MODULE = 'astro/dist/runtime/server/render/util.js';
const RAW = 'export const isRaw = (value) => value.includes("&") && isHttpUrl(value);';

function compile(path, code) {
  const root = folderWith({ [path]: code });
  const options = { root, configFile: false, logLevel: 'silent', plugins: [escapeEveryAttribute()] };
  return build({ ...options, build: { ssr: join(root, path), write: false } });
}

test("the compile takes Astro's exception for URLs out", async () => {
  expect((await compile(MODULE, RAW)).output[0].code).toContain('(value) => false');
});

test.each([
  ['is worded otherwise', MODULE, RAW.replace('isHttpUrl', 'isUrl')],
  ['is in another module', 'astro/dist/attributes.js', RAW],
])('the compile fails when the exception %s', async (_, path, code) => {
  await expect(compile(path, code)).rejects.toThrow('no longer holds');
});
