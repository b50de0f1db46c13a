import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SCHEMAS } from '../../scripts/schemas.ts';
import { RULES } from '../../src/model/rules.ts';
import { parseConfig } from '../../src/read/config/parse.ts';

const page = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');

test('check.md lists every rule with its severity', () => {
  const rows = [...page('check.md').matchAll(/^\| `([\w-]+)` *\| (error|warning|info) /gm)];
  const severities = Object.entries(RULES).map(([id, { severity }]) => [id, severity]);
  expect(rows.map(([, id, severity]) => [id, severity])).toEqual(severities);
});

const keysOf = (schema) =>
  typeof schema === 'object' ? [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(keysOf)] : [];

test('config.md names every key', () => {
  // Those of a declared result belong to the frontmatter's own page.
  const keys = keysOf(SCHEMAS['config.schema.json']).filter((key) => !['track', 'before', 'value'].includes(key));
  expect(keys).toContain('clock');
  expect(keys.filter((key) => !page('config.md').includes(`\`${key}\``))).toEqual([]);
});

test('the example of config.md is valid', () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(page('config.md'));
  expect(parseConfig(example, 'cyclebook.yaml')).toMatchObject({ config: { title: 'Matmul notebook' } });
});
