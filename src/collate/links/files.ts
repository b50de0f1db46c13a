/** Where a link to anything but a note leads: to a published copy, to the forge, or nowhere. */
import type { Link } from '../../model/document.ts';
import { hasNoteExtension, isDataFile, isImage } from '../../model/file-kinds.ts';
import { forgeFileUrl } from '../../model/forge.ts';
import type { Asset, LinkTarget } from '../../model/links.ts';
import type { LinkFault } from '../../model/messages/links.ts';
import type { FileStatus, Forge } from '../../model/source.ts';
import { assetUrl, withFragment } from '../../model/url.ts';

export type FileOutcome = { target: LinkTarget; asset?: Asset } | { fault: LinkFault };

/** `path` is the file's real one, so a symlink cannot pass off a script as an image. */
export interface LinkedFile extends FileStatus {
  path: string;
  fragment: string;
}

export function resolveFile(kind: Link['kind'], file: LinkedFile, forge: Forge | null): FileOutcome {
  // Only the forge can show one line of a data file.
  const onForge = kind === 'link' && file.tracked && forge ? forgeView(file, forge) : null;
  if (onForge && /^L\d/.test(file.fragment)) return onForge;
  if (file.refused) return { fault: file.refused };
  if (kind === 'image') {
    if (file.kind === 'file' && isImage(file.path)) return file.withheld ? { fault: 'excluded' } : published(file);
    return { fault: file.kind === 'file' || file.kind === 'folder' ? 'notImage' : file.kind };
  }
  if (file.kind === 'file' && !file.withheld && (isImage(file.path) || isDataFile(file.path))) return published(file);
  return onForge ?? { fault: faultOf(file) };
}

function published({ path, fragment }: LinkedFile): FileOutcome {
  const url = assetUrl(path.normalize('NFC'));
  return { target: { kind: 'site', url: withFragment(url, fragment).replace('%3D', '=') }, asset: { path, url } };
}

function forgeView({ kind, path, fragment }: LinkedFile, forge: Forge): FileOutcome {
  const url = withFragment(forgeFileUrl(forge, path, kind === 'folder' ? 'tree' : 'blob'), fragment);
  return { target: { kind: 'external', url } };
}

function faultOf({ kind, path, tracked, withheld }: LinkedFile): LinkFault {
  if (kind === 'missing' || kind === 'outside' || kind === 'ignored') return kind;
  const inNotes = !path.startsWith('..');
  if (kind === 'file' && hasNoteExtension(path) && inNotes) return 'unpublished';
  if (withheld && kind !== 'hidden') return 'excluded';
  if (kind === 'folder' && inNotes) return 'noReadme';
  if (tracked) return 'noForge';
  return kind === 'hidden' ? kind : 'untracked';
}
