/** Writes the JSON Schemas that editors use. Run `npx tsx scripts/schemas.ts` after changing a Zod schema. */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format } from 'prettier';
import { z } from 'zod';
import { configSchema } from '../src/model/schema/config.ts';
import { frontmatterSchema } from '../src/model/schema/frontmatter.ts';

/** Draft 7 is the newest that the YAML language server reads in full. */
const forEditors = (schema: z.ZodType, title: string): object => ({
  title,
  ...z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }),
});

export const SCHEMAS = {
  'config.schema.json': forEditors(configSchema, 'cyclebook.yaml'),
  'frontmatter.schema.json': forEditors(frontmatterSchema, 'The frontmatter of a Cyclebook note'),
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [name, schema] of Object.entries(SCHEMAS)) {
    const text = await format(JSON.stringify(schema), { parser: 'json', printWidth: 120 });
    writeFileSync(new URL(`../schemas/${name}`, import.meta.url), text);
  }
}
