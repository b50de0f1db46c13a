import type { SiteUrl } from './url.ts';

/** Where a link or image leads. A broken one is shown as plain text. */
export type LinkTarget = { kind: 'site'; url: SiteUrl } | { kind: 'external'; url: string } | { kind: 'broken' };

/** Keyed by the target as written. Targets with a scheme are left out, and stay as they are. */
export type LinkTargets = Record<string, LinkTarget>;

/** An image or data file that a note links to. `path` is relative to the notes folder. */
export interface Asset {
  path: string;
  url: SiteUrl;
}

export interface Redirect {
  from: SiteUrl;
  to: SiteUrl;
  /** The note was once at `from`, so links to its charts' files and its Markdown lead there too. */
  moved?: true;
}
