import { diagnostic, type Diagnostic, type Place } from '../diagnostic.ts';
import type { Link } from '../document.ts';
import { LARGEST_FILE } from '../limits.ts';
import { FETCH_LFS } from './read.ts';

/** Why a link or image leads nowhere on the site. */
export type LinkFault = keyof typeof FAULTS;

const FAULTS = {
  missing: ['does not exist', 'Mend the path.'],
  outside: [
    'lies outside the repository, or outside the notes folder where there is none',
    'Bring the file in, or give its URL.',
  ],
  ignored: ['is git-ignored, and such files are never published', 'Add it to git to publish it.'],
  excluded: ['is left out by `exclude` in the config', 'Narrow that pattern to publish it.'],
  hidden: ['is a dot file or lies in a dot folder, and those are never published', 'Move it to publish it.'],
  untracked: ['is not in git', 'Commit it, if readers may see it.'],
  secret: [
    'holds what looks like a secret, so it is withheld',
    'Remove the secret, or list the file under `allow` in the config.',
  ],
  unsearchable: [
    'is compressed, and cannot be searched for secrets, so it is withheld',
    'If it holds none, list it under `allow` in the config.',
  ],
  tooLarge: [
    `is over the limit of ${LARGEST_FILE / 1e6} MB, so it is withheld`,
    'Keep it elsewhere, and give its URL.',
  ],
  unreadable: ['cannot be opened', 'Mend its permissions.'],
  lfsPointer: ['is a Git LFS pointer whose content was not fetched, so it is not published', FETCH_LFS],
  noForge: ['is not published, and no forge is known that could show it', 'Set `repository` in cyclebook.yaml.'],
  unpublished: [
    'has no page, as it is a draft, excluded, unreadable or beyond the notes folder',
    'Publish it, or remove the link.',
  ],
  noReadme: ['is a folder with no README', 'Add one, or link to a note in it.'],
  notImage: ['is no image that browsers show', 'Use PNG, JPEG, GIF, WebP, AVIF or SVG, or make it a link.'],
} as const;

const quote = (text: string): string => `\`${text.length > 120 ? `${text.slice(0, 120).toWellFormed()}…` : text}\``;

export function brokenLink(place: Place, { kind, target }: Link, fault: LinkFault, nearest: string | null): Diagnostic {
  const [found, fix] = FAULTS[fault];
  const usual = kind === 'image' ? 'missing-image' : 'broken-link';
  const rule = fault === 'outside' ? 'outside' : fault === 'secret' ? 'sensitive' : usual;
  const subject = kind === 'image' ? 'The image' : 'The link target';
  const advice = nearest ? `Did you mean ${quote(nearest)}?` : fix;
  return diagnostic(rule, place, `${subject} ${quote(target)} ${found}. It is shown as plain text. ${advice}`);
}

export function brokenAnchor(place: Place, note: string, anchor: string, nearest: string | null): Diagnostic {
  const [subject, done] =
    note === place.path ? ['This note', 'is shown as plain text'] : [note, 'leads to the top of that page'];
  const advice = nearest ? `Did you mean ${quote(`#${nearest}`)}?` : 'Mend the part after `#`.';
  return diagnostic(
    'broken-anchor',
    place,
    `${subject} has no anchor ${quote(`#${anchor}`)}, so the link ${done}. ${advice}`,
  );
}
