import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

/** Where the `pagefind` package would look: its two variables, then the package that it installs for this platform. */
export function pagefindBinary(): string {
  const named = process.env.PAGEFIND_EXTENDED_BINARY_PATH || process.env.PAGEFIND_BINARY_PATH;
  if (named && existsSync(named)) return resolve(named);
  if (named) throw new Error(`Pagefind is not at ${named}. Correct or unset PAGEFIND_BINARY_PATH.`);

  const isWindows = process.platform === 'win32';
  const platform = `${isWindows ? 'windows' : process.platform}-${process.arch}`;
  const require = createRequire(import.meta.url);
  // The package exports no path to itself, and some installers put the binary where only that package can see it.
  const beside = require.resolve
    .paths('pagefind')
    ?.map((folder) => join(folder, 'pagefind'))
    .find((folder) => existsSync(folder));
  const from = beside ? createRequire(join(realpathSync(beside), 'package.json')) : require;
  for (const name of ['pagefind_extended', 'pagefind']) {
    try {
      return from.resolve(`@pagefind/${platform}/bin/${name}${isWindows ? '.exe' : ''}`);
    } catch {
      // Some platforms have only the plain binary.
    }
  }
  throw new Error(
    `Pagefind's binary for ${platform} is not installed. Install Cyclebook with its optional dependencies, or set PAGEFIND_BINARY_PATH.`,
  );
}
