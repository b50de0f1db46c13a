import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const SERVER = 'lib/theme/server';

export async function compileTheme() {
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  // Astro makes a random key for server islands, which the theme has none of. A fixed one keeps the package reproducible.
  process.env.ASTRO_KEY = Buffer.alloc(32).toString('base64');
  const { build } = await import('astro');
  await build({ logLevel: 'warn' });
  await forgetBuildFolder();
  // The renderer holds Astro's runtime.
  await cp('node_modules/astro/LICENSE', join(SERVER, 'ASTRO-LICENSE.txt'));
  await copyOptionalAssets();
}

/** The bundle names the folder that it was built in, which a package must not carry. */
async function forgetBuildFolder() {
  const folder = process.cwd();
  for (const name of await readdir(SERVER, { recursive: true })) {
    if (!name.endsWith('.mjs')) continue;
    const code = await readFile(join(SERVER, name), 'utf8');
    const cleaned = code
      .replaceAll(`${pathToFileURL(folder).href}/`, 'file:///cyclebook/')
      .replaceAll(`${folder.replaceAll('\\', '/')}/`, '/cyclebook/');
    await writeFile(join(SERVER, name), cleaned);
  }
}

/** A site gets Mermaid only when a note has a diagram. */
async function copyOptionalAssets() {
  await rm('lib/optional', { recursive: true, force: true });
  await cp('node_modules/mermaid/dist/mermaid.min.js', 'lib/optional/mermaid/mermaid.min.js');
  await cp('node_modules/mermaid/LICENSE', 'lib/optional/mermaid/LICENSE.txt');
}
