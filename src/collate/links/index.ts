import { posix } from 'node:path';
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { Link } from '../../model/document.ts';
import type { Asset, LinkTarget, LinkTargets, Redirect } from '../../model/links.ts';
import { brokenAnchor, brokenLink, type LinkFault } from '../../model/messages/links.ts';
import { compareText } from '../../text/order.ts';
import type { FileLookup, Forge } from '../../model/source.ts';
import { withFragment, type NotePath } from '../../model/url.ts';
import { anchorsOf, findAnchor, nearestAnchor, type Anchors } from './anchors.ts';
import { resolveFile, type LinkedFile } from './files.ts';
import { indexPages, type LinkedNote, type Pages } from './pages.ts';
import { isLocalAddress, isRemote, readTarget, readWikiTarget, type Target } from './target.ts';

interface Input {
  notes: readonly LinkedNote[];
  files: FileLookup;
  forge: Forge | null;
  redirects: readonly Redirect[];
}

export interface ResolvedLinks {
  links: Map<NotePath, LinkTargets>;
  assets: Asset[];
  diagnostics: Diagnostic[];
}

interface Context extends Pick<Input, 'files' | 'forge'> {
  pages: Pages;
  anchors: Map<LinkedNote, Anchors>;
  assets: Map<string, Asset>;
  diagnostics: Diagnostic[];
}

const BROKEN: LinkTarget = { kind: 'broken' };

/** Settles where every link and image leads, and which files must be published for that. */
export function resolveLinks({ notes, files, forge, redirects }: Input): ResolvedLinks {
  const pages = indexPages(notes, redirects);
  const context: Context = { files, forge, pages, anchors: new Map(), assets: new Map(), diagnostics: [] };
  const links = new Map(notes.map((note) => [note.path, resolveNote(note, context)]));
  const assets = [...context.assets.values()].toSorted((a, b) => compareText(a.url, b.url));
  return { links, assets, diagnostics: context.diagnostics };
}

function resolveNote(note: LinkedNote, context: Context): LinkTargets {
  const targets = new Map<string, LinkTarget>();
  for (const link of note.document.links) {
    if (isRemote(link.target) && !isLocalAddress(link.target)) continue;
    const target = resolveLink(link, note, context);
    // A file that fails as an image may still be good for a link.
    if (target !== BROKEN || !targets.has(link.target)) targets.set(link.target, target);
  }
  return Object.fromEntries(targets);
}

function resolveLink(link: Link, from: LinkedNote, context: Context): LinkTarget {
  const fail = (fault: LinkFault, nearest: string | null = null): LinkTarget => {
    context.diagnostics.push(brokenLink({ path: from.path, line: link.line }, link, fault, nearest));
    return BROKEN;
  };
  if (link.target === '') return BROKEN;
  if (isLocalAddress(link.target)) return fail('outside');

  const target = (link.wiki ? readWikiTarget : readTarget)(link.target, from.path);
  const found = locate(target, link.kind, context) ?? from;
  if ('document' in found) return link.kind === 'image' ? fail('notImage') : toNote(found, target, link, from, context);

  const outcome = resolveFile(link.kind, found, context.forge);
  if ('target' in outcome) {
    if (outcome.asset) context.assets.set(outcome.asset.url, outcome.asset);
    return outcome.target;
  }
  const namesake = outcome.fault === 'missing' ? context.pages.namesake(found.path) : undefined;
  if (link.wiki && link.kind === 'link' && outcome.fault === 'missing')
    // Obsidian allows a link to a note that is yet to be written, and `[[nodiscard]]` is no link at all.
    return namesake ? toNote(namesake, target, link, from, context) : BROKEN;
  return fail(outcome.fault, namesake && namesake !== from ? pathBetween(from.path, namesake.path) : null);
}

/** The first of the target's readings that exists, or else the first of all. Null for a link within the note. */
function locate(
  { paths, fragment }: Target,
  kind: Link['kind'],
  { files, pages }: Context,
): LinkedNote | LinkedFile | null {
  const absent: LinkedFile[] = [];
  for (const path of paths) {
    const direct = pages.at(path);
    if (direct) return direct;
    const status = files(path);
    const file = { ...status, path: status.actual ?? path, fragment };
    if (file.kind === 'missing' || file.kind === 'outside') absent.push(file);
    else return pages.at(file.path.normalize('NFC')) ?? file;
  }
  const standIn = kind === 'link' ? absent.map(({ path }) => pages.standIn(path)).find(Boolean) : undefined;
  return standIn ?? absent[0] ?? null;
}

function toNote(note: LinkedNote, { fragment }: Target, link: Link, from: LinkedNote, context: Context): LinkTarget {
  if (fragment === '') return { kind: 'site', url: note.url };
  const anchors = context.anchors.get(note) ?? anchorsOf(note.document);
  context.anchors.set(note, anchors);
  const anchor = findAnchor(anchors, fragment);
  if (anchor === null) {
    const place = { path: from.path, line: link.line };
    context.diagnostics.push(brokenAnchor(place, note.path, fragment, nearestAnchor(anchors, fragment)));
    if (note === from) return BROKEN;
  }
  return { kind: 'site', url: withFragment(note.url, anchor) };
}

const pathBetween = (from: NotePath, to: NotePath): string => posix.relative(posix.dirname(`/${from}`), `/${to}`);
