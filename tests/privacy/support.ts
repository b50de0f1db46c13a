import { gunzipSync } from 'node:zlib';
import { readFiles } from '../support/folder.ts';

/** A word that no stemmer shortens and no slug changes. */
export const marker = (name) => `zq${name.replace(/[^a-z]/gi, '').toLowerCase()}qz`;

/** Shaped like a GitHub token, and put together here so that no scanner takes a test for a leak. */
export const token = (name) => ['ghp', marker(name).padEnd(36, 'k7')].join('_');

/** Every name and content below the folders, unzipped, in lower case, and without UTF-16's zeros. */
export function everythingIn(...folders) {
  return folders.flatMap((folder) =>
    Object.entries(readFiles(folder)).map(([path, bytes]) => {
      const content = bytes.startsWith('\x1f\x8b')
        ? gunzipSync(Buffer.from(bytes, 'latin1')).toString('latin1')
        : bytes;
      return { path, text: `${path}\n${content}`.replaceAll('\0', '').toLowerCase() };
    }),
  );
}

export const holding = (files, name) => files.filter(({ text }) => text.includes(marker(name))).map(({ path }) => path);
