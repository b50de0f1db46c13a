/** Starlight and Eleventy, installed in a scratch folder and set up as their own guides do. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import semver from 'semver';
import { measure, type Run } from './measure.ts';
import { copyForPeer, write } from './notes.ts';

export interface Peer {
  name: string;
  out: string;
  cold(): Promise<Run>;
}

interface Release {
  version: string;
  engines?: { node?: string };
  peerDependencies?: Record<string, string>;
}

/** Kept between runs, since installing takes longer than measuring. */
export const PEERS = join(tmpdir(), `cyclebook-bench-peers-node${semver.major(process.version)}`);

const npm = (args: string[], cwd = tmpdir()): string =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28, stdio: ['ignore', 'pipe', 'pipe'] });

function newest(spec: string, fits: (release: Release) => boolean = () => true): string {
  const listing = npm(['view', spec, 'name', 'version', 'engines', 'peerDependencies', '--json']);
  const releases = [JSON.parse(listing) as Release].flat().toSorted((a, b) => semver.rcompare(a.version, b.version));
  // The first releases of a major version can claim a Node that they refuse, so its last release speaks for it.
  const runsHere = ({ version }: Release): boolean => {
    const last = releases.find((release) => semver.major(release.version) === semver.major(version));
    return semver.satisfies(process.version, last?.engines?.node ?? '*');
  };
  const found = releases.find((release) => runsHere(release) && fits(release));
  if (!found) throw new Error(`No release of ${spec} runs on Node ${process.version}`);
  return found.version;
}

/** Gives the versions in `folder`, which are chosen only the first time. */
function install(folder: string, choose: () => Record<string, string>): Record<string, string> {
  const manifest = join(folder, 'package.json');
  if (!existsSync(join(folder, 'node_modules/.package-lock.json'))) {
    write(manifest, JSON.stringify({ private: true, type: 'module', dependencies: choose() }));
    npm(['install', '--no-audit', '--no-fund'], folder);
  }
  return (JSON.parse(readFileSync(manifest, 'utf8')) as { dependencies: Record<string, string> }).dependencies;
}

function binOf(folder: string, name: string, command: string): string {
  const root = join(folder, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { bin: Record<string, string> };
  return join(root, bin[command] ?? '');
}

const remove = (folder: string, paths: string[]): void =>
  paths.forEach((path) => rmSync(join(folder, path), { recursive: true, force: true }));

/** With search and highlighting, as it comes. */
export function starlight(notes: string, home: string): Peer {
  const folder = join(home, 'starlight');
  const { '@astrojs/starlight': version } = install(folder, () => {
    const astro = newest('astro@>=5');
    const fits = ({ peerDependencies }: Release): boolean => semver.satisfies(astro, peerDependencies?.astro ?? '*');
    return { astro, '@astrojs/starlight': newest('@astrojs/starlight@>=0.30', fits) };
  });
  remove(folder, ['src']);
  copyForPeer(notes, join(folder, 'src/content/docs'));
  write(
    join(folder, 'astro.config.mjs'),
    `import starlight from '@astrojs/starlight';\nexport default { integrations: [starlight({ title: 'Notes' })] };\n`,
  );
  write(
    join(folder, 'src/content.config.ts'),
    `import { docsLoader } from '@astrojs/starlight/loaders';\nimport { docsSchema } from '@astrojs/starlight/schema';\n` +
      `import { defineCollection } from 'astro:content';\n` +
      `export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };\n`,
  );
  return {
    name: `Starlight ${version}`,
    out: join(folder, 'dist'),
    cold() {
      remove(folder, ['dist', '.astro', 'node_modules/.astro', 'node_modules/.vite']);
      return measure([binOf(folder, 'astro', 'astro'), 'build'], folder);
    },
  };
}

/** The floor: Markdown to HTML, with no layout, template pass, highlighting or search. */
export function eleventy(notes: string, home: string): Peer {
  const folder = join(home, 'eleventy');
  const { '@11ty/eleventy': version } = install(folder, () => ({ '@11ty/eleventy': newest('@11ty/eleventy@>=3') }));
  remove(folder, ['notes']);
  copyForPeer(notes, join(folder, 'notes'));
  write(
    join(folder, 'eleventy.config.js'),
    `export const config = { dir: { input: 'notes' }, templateFormats: ['md'], markdownTemplateEngine: false };\n`,
  );
  return {
    name: `Eleventy ${version}`,
    out: join(folder, '_site'),
    cold() {
      remove(folder, ['_site']);
      return measure([binOf(folder, '@11ty/eleventy', 'eleventy'), '--quiet'], folder);
    },
  };
}
