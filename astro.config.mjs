import { defineConfig, passthroughImageService } from 'astro/config';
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

export default defineConfig({
  srcDir: 'src/theme',
  outDir: 'lib/theme',
  output: 'server',
  integrations: [renderer],
  image: { service: passthroughImageService() },
  devToolbar: { enabled: false },
  // Jekyll drops folders that start with `_`, such as Astro's default.
  build: { assets: 'assets', assetsPrefix: ROOT_PLACEHOLDER, inlineStylesheets: 'never' },
  vite: {
    build: { assetsInlineLimit: 0 },
    // The dev server cannot inline CommonJS packages, and has no need to.
    ssr: process.argv.includes('dev') ? {} : { noExternal: true },
  },
});
