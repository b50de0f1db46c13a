// Compiles the package into lib/. `node scripts/compile.mjs cli` or `theme` compiles that half alone.
import { compileCli } from './compile-cli.mjs';
import { compileTheme } from './compile-theme.mjs';
import { stamp } from './stamp.mjs';

const [only] = process.argv.slice(2);
if (only !== 'cli') await compileTheme();
if (only !== 'theme') await compileCli();
await stamp();
