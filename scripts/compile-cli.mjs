import { chmod, rm } from 'node:fs/promises';
import { build } from 'esbuild';

/** Each `import()` becomes a chunk of its own, so that a command loads only what it uses. */
export async function compileCli() {
  await rm('lib/chunks', { recursive: true, force: true });
  await build({
    entryPoints: { cyclebook: 'src/cli/main.ts', worker: 'src/pipeline/jobs/worker.ts' },
    outdir: 'lib',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    logLevel: 'warning',
  });
  await chmod('lib/cyclebook.js', 0o755);
}
