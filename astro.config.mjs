import { defineConfig, passthroughImageService } from 'astro/config';
import { build } from 'esbuild';
import { escapeEveryAttribute } from './scripts/escape-attributes.mjs';
import { ROOT_PLACEHOLDER } from './src/model/theme.ts';

/**
 * Astro runs once, when the package is compiled. This adapter makes its output a self-contained renderer.
 * @type {import('astro').AstroIntegration}
 */
const renderer = {
  name: 'cyclebook',
  hooks: {
    'astro:config:setup': ({ command, addMiddleware }) => {
      if (command === 'dev')
        addMiddleware({ entrypoint: new URL('src/cli/astro-dev.ts', import.meta.url), order: 'pre' });
    },
    'astro:config:done': ({ setAdapter }) =>
      setAdapter({
        name: 'cyclebook',
        serverEntrypoint: new URL('src/theme/entry.ts', import.meta.url),
        exports: ['render'],
        supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
      }),
  },
};

/**
 * A browser refuses modules from disk. So each script is bundled alone, imports no chunk, and keeps its names to itself.
 * @type {import('vite').Plugin}
 */
const classicScript = {
  name: 'cyclebook:classic-script',
  apply: (_, { isSsrBuild }) => !isSsrBuild,
  enforce: 'pre',
  async load(id) {
    if (!/\/src\/theme\/(?:scripts\/index|\w+\/page)\.ts$/.test(id)) return null;
    const { outputFiles } = await build({ entryPoints: [id], bundle: true, format: 'esm', write: false });
    return outputFiles[0]?.text;
  },
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        if (chunk.imports.length + chunk.exports.length > 0) this.error(`${chunk.fileName} must stand alone`);
        chunk.code = `(()=>{"use strict";${chunk.code}})()`;
      }
    },
  },
};

export default defineConfig({
  srcDir: 'src/theme',
  outDir: 'lib/theme',
  output: 'server',
  adapter: renderer,
  cacheDir: '.astro/cache',
  image: { service: passthroughImageService() },
  devToolbar: { enabled: false },
  // Jekyll drops folders that start with `_`, such as Astro's default.
  build: { assets: 'assets', assetsPrefix: ROOT_PLACEHOLDER, inlineStylesheets: 'never' },
  vite: {
    plugins: [escapeEveryAttribute(), classicScript],
    cacheDir: '.astro/vite',
    build: {
      assetsInlineLimit: 0,
      // The first browsers with `color-mix()`. Nested rules are flattened for them.
      cssTarget: ['chrome111', 'firefox113', 'safari16.2'],
      // Named after its route, the style sheet would start with `_` too.
      rollupOptions: { output: { assetFileNames: 'assets/site.[hash][extname]' } },
    },
    // The dev server cannot inline CommonJS packages, and has no need to.
    ssr: process.argv.includes('dev') ? {} : { noExternal: true },
  },
});
