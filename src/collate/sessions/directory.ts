import { posix } from 'node:path';
import { labelKey, labelsOverlap, memberKeys } from '../../model/label.ts';
import { sessionAt, type Mention } from '../../model/note.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import { pageOf, withFragment, withoutExtension, type NotePath, type SiteUrl } from '../../model/url.ts';
import { NearestIndex } from './nearest.ts';
import { folderOf, leadOf, sittingsOf, type Sitting } from './sitting.ts';

/** Every folder has one of these, so the bare name says little. */
const COMMON_NAME = /^(?:readme|index|changelog|contributing|license|status|todo|claude|agents)\.\w+$/i;

export interface Found {
  sitting: Sitting;
  /** Of the session, or of the heading that was named. */
  url: SiteUrl;
}

/** Finds sessions by the names that notes and the config use for them. */
export class Directory {
  /** In order of path. */
  readonly sittings: Sitting[];
  readonly #byPath = new Map<NotePath, Sitting[]>();
  readonly #byUrl = new Map<SiteUrl, PublishedNote>();
  readonly #byPathEnd = new NearestIndex();
  readonly #byLabel = new NearestIndex();
  readonly #byMember = new NearestIndex();
  readonly #keys = new Map<string, string>();
  readonly #paths = new Map<string, Found | null>();
  readonly #headings = new Map<PublishedNote, Map<SiteUrl, number>>();
  readonly #prefix: string | null;

  /** `prefix` is the notes folder within the repository, where that is known. */
  constructor(notes: PublishedNote[], prefix: string | null) {
    this.#prefix = prefix;
    this.sittings = notes.flatMap((note) => this.#addNote(note));
  }

  #addNote(note: PublishedNote): Sitting[] {
    const sittings = sittingsOf(note);
    this.#byPath.set(note.path, sittings);
    this.#byUrl.set(note.url, note);
    for (const end of endsOf(note.path)) if (sittings[0]) this.#byPathEnd.add(end, sittings[0]);
    for (const sitting of sittings) {
      const label = sitting.session.label?.value;
      if (!label) continue;
      this.#byLabel.add(this.keyOf(label), sitting);
      for (const key of memberKeys(label)) this.#byMember.add(key, sitting);
    }
    return sittings;
  }

  keyOf(label: string): string {
    const key = this.#keys.get(label) ?? labelKey(label);
    this.#keys.set(label, key);
    return key;
  }

  inNote(path: NotePath): Sitting[] {
    return this.#byPath.get(path) ?? [];
  }

  at(note: PublishedNote, line: number): Sitting | undefined {
    return this.inNote(note.path)[sessionAt(note, line)];
  }

  /** The one session that a note means by a link, a path or a label. */
  resolve({ kind, target }: Pick<Mention, 'kind' | 'target'>, from: PublishedNote): Found | null {
    if (kind === 'path') {
      // Notes of one folder cite the same few paths again and again.
      const key = `${folderOf(from.path)}\n${target}`;
      if (!this.#paths.has(key)) this.#paths.set(key, this.byPath(target, from.path));
      return this.#paths.get(key) ?? null;
    }
    if (kind === 'link') {
      const link = Object.hasOwn(from.links, target) ? from.links[target] : undefined;
      return link?.kind === 'site' ? this.#byPageUrl(link.url) : null;
    }
    const near = this.nearLabel(target, from.path);
    const lead = near[0] && leadOf(near[0]);
    if (!lead || near.some((sitting) => leadOf(sitting) !== lead)) return null;
    return { sitting: lead, url: lead.url };
  }

  /** The nearest sittings with this label, or else the nearest whose range includes it. */
  nearLabel(label: string, from: NotePath): Sitting[] {
    const exact = this.#byLabel.find(this.keyOf(label), from);
    return exact.length > 0 ? exact : this.#byMember.find(this.keyOf(label), from);
  }

  /** Every sitting that a label or a range takes in. */
  withinLabel(label: string): Sitting[] {
    return this.sittings.filter(({ session }) => session.label && labelsOverlap(session.label.value, label));
  }

  /** A path from the note, from the notes folder or from the repository's root, or the end of one. */
  byPath(written: string, from: NotePath): Found | null {
    const [, file = '', anchor = null] = /^(.*?)(?:#(.*)|:[\d-]{1,13})?$/s.exec(written.normalize('NFC')) ?? [];
    const note = this.#noteAt(file, from);
    if (!note) return null;
    return this.#byPageUrl(withFragment(note.url, anchor));
  }

  #noteAt(file: string, from: NotePath): PublishedNote | undefined {
    const noteOf = (path: string): PublishedNote | undefined => this.inNote(path)[0]?.note;
    const beside = noteOf(posix.join(folderOf(from), file));
    // Written bare, a common name is mostly the repository's own file.
    if (COMMON_NAME.test(file)) return this.#prefix === '' ? noteOf(file) : undefined;
    const path = file.replace(/^\.?\//, '');
    const exact =
      beside ??
      noteOf(path) ??
      (this.#prefix && path.startsWith(this.#prefix) ? noteOf(path.slice(this.#prefix.length)) : undefined);
    if (exact) return exact;
    const near = this.#byPathEnd.find(path, from);
    if (near.length > 0) return near.length === 1 ? near[0]?.note : undefined;
    // With no repository to say where the notes folder lies, the path may start above it.
    return this.#prefix === null
      ? endsOf(path)
          .filter((end) => !COMMON_NAME.test(end))
          .map(noteOf)
          .find(Boolean)
      : undefined;
  }

  /** As the config and frontmatter name a note: also with no extension, and by a common name. */
  byDeclaredPath(written: string, from: NotePath): Found | null {
    const [file = '', anchor] = written
      .normalize('NFC')
      .replace(/^\.?\//, '')
      .split('#', 2);
    const paths = [posix.join(folderOf(from), file), file].flatMap((path) =>
      withoutExtension(path) === path ? [`${path}.md`] : [path],
    );
    const note = paths.map((path) => this.inNote(path)[0]?.note).find(Boolean);
    return note ? this.#byPageUrl(withFragment(note.url, anchor ?? null)) : this.byPath(written, from);
  }

  #byPageUrl(url: SiteUrl): Found | null {
    const note = this.#byUrl.get(pageOf(url));
    if (!note) return null;
    const line = url === note.url ? undefined : this.#headingsOf(note).get(url);
    const sitting = this.at(note, line ?? 1);
    return sitting ? { sitting, url: line === undefined ? note.url : url } : null;
  }

  #headingsOf(note: PublishedNote): Map<SiteUrl, number> {
    const headings =
      this.#headings.get(note) ??
      new Map(
        note.document.blocks.flatMap((block) =>
          'anchor' in block ? [[withFragment(note.url, block.anchor), block.line]] : [],
        ),
      );
    this.#headings.set(note, headings);
    return headings;
  }
}

/** `a/b/c.md` gives itself, `b/c.md` and `c.md`. */
const endsOf = (path: string): string[] => path.split('/').map((_, index, parts) => parts.slice(index).join('/'));
