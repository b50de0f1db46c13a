// Runs after `npm ci`, before `npm pack`, and when npm installs Cyclebook from a git URL.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// In a global install from git, npm hands its `--global` on to this clone, and so leaves out what compiling needs.
if (!existsSync('node_modules/astro') || !existsSync('node_modules/esbuild')) {
  const inherited = /^npm_config_(?:global|prefix|location|omit|only|production|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const install = ['ci', '--global=false', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  execFileSync('npm', install, { env, stdio: ['ignore', 2, 2], shell: process.platform === 'win32' });
}

await import('./compile.mjs');
