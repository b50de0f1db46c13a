/** Where CI gets Cyclebook from. It is not on npm, so its bare name is never written anywhere. */
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { UserError } from '../../model/diagnostic.ts';
import * as messages from '../../model/messages/publish.ts';
import { packagePath, packageVersion } from '../../pipeline/package.ts';
import type { NewFile } from './plan.ts';

const VENDOR_FOLDER = '.cyclebook';

/** From version 12, npm installs from a git or tarball URL only when allowed. `root` allows ours, and no dependency's. */
export const INSTALL_FLAGS = ['--allow-git=root', '--allow-remote=root', '--no-audit', '--no-fund'];

/** What npm can fetch by itself: a URL, an scp-style git address, `owner/repo`, or a team's own scoped package. */
const REMOTE = /^(?:(?:git(?:\+\w+)?|https?):\/\/|(?:github|gitlab|bitbucket):|git@|@?\w[\w.-]*\/[\w.-]+(?:[#@]|$))/;

export type PackageSource = { kind: 'remote'; spec: string } | { kind: 'tarball'; file: string };

export function packageSource(spec: string): PackageSource {
  if (/^(?:npm:)?cyclebook(?:@|$)/i.test(spec)) throw new UserError(messages.notOnNpm(spec));
  if (/^(?:git\+)?https?:\/\/[^/]*@|^[\w+]+:\/\/[^/:]*:[^/]*@/i.test(spec))
    throw new UserError(messages.SPEC_WITH_SECRET);

  const path = spec.replace(/^file:(?:\/\/)?/, '');
  if (/\.(?:tgz|tar\.gz|tar)$/.test(path) && !path.includes('://')) {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new UserError(messages.missingTarball(path));
    return { kind: 'tarball', file: resolve(path) };
  }
  if (!REMOTE.test(spec) || existsSync(spec)) throw new UserError(messages.unknownSpec(spec));
  return { kind: 'remote', spec };
}

/**
 * The spec for a CI file, and the files that it needs in the repository at `root`. With none given, that is a tarball
 * of the running copy: the one source that is sure to exist, and the version that the user has tried.
 */
export function packageForCi(given: string | undefined, root: string): { spec: string; files: NewFile[] } {
  const source = given === undefined ? null : packageSource(given);
  if (source?.kind === 'remote') return { spec: source.spec, files: [] };

  const name = source ? basename(source.file) : `cyclebook-${packageVersion()}.tgz`;
  const files = [
    { path: join(root, VENDOR_FOLDER, name), content: source ? readFileSync(source.file) : packSelf() },
    {
      path: join(root, VENDOR_FOLDER, '.gitignore'),
      content: '# CI installs Cyclebook from here, so nothing is ignored.\n!*\n',
    },
  ];
  return { spec: `./${VENDOR_FOLDER}/${name}`, files };
}

/** From a copy with no scripts, since some versions of npm run `prepare` in what they pack whatever they are told. */
function packSelf(): Buffer {
  const manifest = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { files: string[] };
  const stage = mkdtempSync(join(tmpdir(), 'cyclebook-pack-'));
  try {
    for (const path of [...manifest.files, 'README.md', 'LICENSE'].filter((name) => existsSync(packagePath(name)))) {
      cpSync(packagePath(path), join(stage, path), { recursive: true });
    }
    writeFileSync(
      join(stage, 'package.json'),
      JSON.stringify({ ...manifest, scripts: undefined, devDependencies: undefined }, null, 2),
    );
    npm(['pack'], stage, 'pack this copy of Cyclebook');
    return readFileSync(join(stage, readdirSync(stage).find((name) => name.endsWith('.tgz')) ?? 'missing.tgz'));
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

export function npm(args: string[], cwd: string, job: string): void {
  // On Windows npm is a batch file. Only `pack` runs there, whose arguments are ours.
  const { status, stderr, error } = spawnSync('npm', [...args, '--loglevel=error'], {
    cwd,
    encoding: 'utf8',
    shell: process.platform === 'win32',
  });
  if (status !== 0) throw new UserError(messages.npmFailed(job, error?.message ?? stderr.trim()));
}
