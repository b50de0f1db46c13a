/** What a renamed note's earlier names still lead to. */
import { labelOfPath } from '../infer/facts/label.ts';
import { labelKey } from '../model/label.ts';
import type { Notebook } from '../model/notebook.ts';
import type { FileLookup, Repository } from '../model/source.ts';
import { shortUrl } from '../model/url.ts';

/** A redirect would publish a name that the config excludes, or that a draft has now. */
export function withPublicNames(repository: Repository, lookup: FileLookup): Repository {
  const history = [...repository.history].map(
    ([path, past]) =>
      [path, { ...past, formerPaths: past.formerPaths.filter((name) => !lookup(name).withheld) }] as const,
  );
  return { ...repository, history: new Map(history) };
}

/** A label that stood in an earlier file name keeps its short link, until another session takes it. */
export function withFormerLabels(notebook: Notebook, { history }: Repository): Notebook {
  const links = new Map(notebook.shortLinks.map((link) => [link.url, link]));
  const inUse = new Set(notebook.shortLinks.map(({ label }) => labelKey(label)));
  for (const { path, url, title, date } of notebook.notes.values()) {
    for (const former of history.get(path)?.formerPaths ?? []) {
      const written = labelOfPath(former);
      if (!written || inUse.has(labelKey(written))) continue;
      const sessions = [{ path, url, label: null, title: title.value, date: date?.value ?? null }];
      // `S09` is also `S9`.
      const short = labelKey(written).replace(/^[a-z](?=\d+[a-z]?$)/, (letter) => letter.toUpperCase());
      for (const label of short === labelKey(written) ? [written] : [written, short]) {
        if (!links.has(shortUrl(label))) links.set(shortUrl(label), { label, url: shortUrl(label), sessions });
      }
    }
  }
  return { ...notebook, shortLinks: [...links.values()] };
}
