import { posix } from 'node:path';
import type { Forge } from './source.ts';
import { encodePath } from './url.ts';

const base = (forge: Forge): string => (forge.kind === 'gitlab' ? `${forge.url}/-` : forge.url);

/** `path` is relative to the notes folder. `commits` is the file's history. */
export const forgeFileUrl = (forge: Forge, path: string, view: 'blob' | 'tree' | 'commits' = 'blob'): string =>
  `${base(forge)}/${view}/${encodePath(forge.ref)}/${encodePath(posix.normalize(forge.prefix + path))}`;

export const forgeCommitUrl = (forge: Forge, commit: string): string => `${base(forge)}/commit/${encodePath(commit)}`;

export const forgePullUrl = (forge: Forge, number: number): string =>
  `${base(forge)}/${forge.kind === 'gitlab' ? 'merge_requests' : 'pull'}/${number}`;

/** Where a bare `#357` leads. GitHub forwards an issue's URL to the pull request of that number. */
export const forgeIssueUrl = (forge: Forge, number: number): string => `${base(forge)}/issues/${number}`;
