/** From a link as written to the paths that it may mean. */
import { posix } from 'node:path';
import type { NotePath } from '../../model/url.ts';

export interface Target {
  /** For `FileLookup`, likeliest first. Empty for a link within the note. */
  paths: string[];
  /** Decoded, without its `#`. */
  fragment: string;
}

const SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

/** `tile.c:40`, as compilers and coding agents cite a line. */
const CITED_LINE = /^([^:]+\.\w{1,12}):(\d{1,7})(?:-(\d{1,7})|:\d{1,4})?$/;

/** A file on the author's own machine. */
export const isLocalAddress = (target: string): boolean => /^(?:file:|[a-z]:(?:[\\/]|%5c))/i.test(target);

export const isRemote = (target: string): boolean => SCHEME.test(target) && !CITED_LINE.test(target);

/** A lone `%`, as in `100%.md`, stands for itself. */
const decode = (text: string): string =>
  text.replace(/(?:%[\da-f]{2}){1,999}/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());

export function readTarget(written: string, from: NotePath): Target {
  const hash = written.includes('#') ? written.indexOf('#') : written.length;
  const address = written.slice(0, hash).split('?', 1)[0] ?? '';
  const [, file = address, first, last] = CITED_LINE.exec(address) ?? [];
  const lines = first ? `L${first}${last ? `-L${last}` : ''}` : '';
  const spellings = file === '' ? [] : [...new Set([decode(file).replaceAll('\\', '/'), file])];
  return {
    paths: spellings.flatMap((spelling) => placesOf(spelling.normalize('NFC'), from)),
    fragment: decode(written.slice(hash + 1)).normalize('NFC') || lines,
  };
}

/** A forge reads `/a.md` from the repository's root. Other tools read it from the notes folder, or the site's root. */
function placesOf(path: string, from: NotePath): string[] {
  if (!path.startsWith('/')) return [inFolder(posix.dirname(from), path)];
  return [path, inFolder('.', path), ...(path.startsWith('/notes/') ? [inFolder('.', path.slice(6))] : [])];
}

const inFolder = (folder: string, path: string): string => posix.join(folder, path).replace(/\/$/, '');

const ATTACHMENT_FOLDERS = ['attachments', 'assets', 'images', 'img', 'files', 'media', 'resources'].flatMap((name) => [
  name,
  name.charAt(0).toUpperCase() + name.slice(1),
  `_${name}`,
]);

/** A wikilink names a file and not its folder: the note's own or one above it, or a folder of attachments in those. */
export function readWikiTarget(written: string, from: NotePath): Target {
  const { paths, fragment } = readTarget(written, posix.basename(from));
  const [name] = paths;
  if (name === undefined) return { paths, fragment };
  const folders = from.split('/').map((_, depth, parts) => ['.', ...parts.slice(0, -1 - depth)].join('/'));
  const places = folders.flatMap((folder) => [folder, ...ATTACHMENT_FOLDERS.map((within) => `${folder}/${within}`)]);
  return { paths: places.map((folder) => inFolder(folder, name)), fragment };
}
