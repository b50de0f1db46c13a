import type { NotePath } from './url.ts';

/** A note's text: decoded, with `\n` line ends, and with its comments and secrets taken out. Lines keep their numbers. */
export interface Source {
  path: NotePath;
  text: string;
  /** Only the dev server goes on to parse a draft. */
  draft?: true;
}

/** The web view of the repository that holds the notes. */
export interface Forge {
  kind: 'github' | 'gitlab' | 'other';
  /** The repository's page, with no credentials and no trailing slash. */
  url: string;
  /** The branch, or `HEAD`, that links to files name. */
  ref: string;
  /** The notes folder within the repository: `''` or a path that ends in a slash. */
  prefix: string;
}

export interface FileHistory {
  /** The commit that added the file, followed through renames. Null when a shallow clone hides it. */
  added: { date: string; time: number } | null;
  /** Earlier paths, newest first. */
  formerPaths: NotePath[];
}

/** What git knows of the notes. Outside a repository: no forge, not shallow, no history. */
export interface Repository {
  forge: Forge | null;
  shallow: boolean;
  history: Map<NotePath, FileHistory>;
}

/** Why an image or data file that a note may link to is not copied. */
export type Refusal = 'untracked' | 'secret' | 'tooLarge' | 'unsearchable' | 'unreadable' | 'lfsPointer';

export interface FileStatus {
  /** `ignored` is what git ignores, and `hidden` what lies in a dot folder or is a dot file. Neither is ever read. */
  kind: 'file' | 'folder' | 'missing' | 'ignored' | 'hidden' | 'outside';
  tracked: boolean;
  /** A config excludes it, its name holds a secret, or it is a note and may be a draft. No copy of it is published. */
  withheld?: true;
  refused?: Refusal;
  /** Only a file that may be copied has one. It changes when the file does. */
  stamp?: string;
  /** Where it really is, when a symlink or another Unicode form makes that differ from the path asked for. */
  actual?: string;
}

/** Answers for a path relative to the notes folder, which may start with `../`. One that starts with `/` is relative to the repository. */
export type FileLookup = (path: string) => FileStatus;
