const MODULE = 'astro/dist/runtime/server/render/util.js';
const EXCEPTION = 'value.includes("&") && isHttpUrl(value)';

/**
 * Astro 5 leaves an attribute unescaped when its value parses as a URL and holds an `&`, so a note titled
 * `http://a/?&"><script>` would run. This takes that exception out, and fails the compile if Astro has moved it.
 * @returns {import('vite').Plugin}
 */
export function escapeEveryAttribute() {
  let patched = false;
  let mustPatch = false;
  return {
    name: 'cyclebook:escape-every-attribute',
    configResolved: ({ command, build }) => void (mustPatch = command === 'build' && !!build.ssr),
    transform(code, id) {
      if (!id.endsWith(MODULE) || !code.includes(EXCEPTION)) return null;
      patched = true;
      return { code: code.replaceAll(EXCEPTION, 'false'), map: null };
    },
    buildEnd(error) {
      if (mustPatch && !patched && !error)
        throw new Error(`${MODULE} no longer holds \`${EXCEPTION}\`. Check how this Astro escapes attributes.`);
    },
  };
}
