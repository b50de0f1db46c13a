import { fileOf, type SiteUrl } from '../../model/url.ts';

/** Follows notes that are renamed while the server runs, which git has not seen, by their text. */
export interface Moves {
  /** Takes each note's text, by its URL, after every load. */
  update(texts: Map<SiteUrl, string>): void;
  /** Where the page that was at this path of the site is now. */
  find(path: string): SiteUrl | undefined;
}

export function followMoves(): Moves {
  /** Every page that has been seen: its last text, and the URL at which that was. */
  const seen = new Map<string, { url: SiteUrl; text: string }>();
  let current = new Map<SiteUrl, string>();
  return {
    update(texts) {
      current = texts;
      const byText = new Map([...texts].map(([url, text]) => [text, url]));
      for (const last of seen.values()) {
        if (!texts.has(last.url)) last.url = byText.get(last.text) ?? last.url;
        last.text = texts.get(last.url) ?? last.text;
      }
      for (const [url, text] of texts) seen.set(fileOf(url), { url, text });
    },
    find(path) {
      const url = seen.get(path)?.url;
      return url !== undefined && current.has(url) ? url : undefined;
    },
  };
}
