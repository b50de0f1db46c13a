import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { listPages } from '../../src/pages/index.ts';
import { renderPage } from '../../src/pipeline/theme.ts';
import { loadFiles } from '../support/notebook.ts';

/** Chinese characters in no order: text that compresses worse than any real note. */
function noise(seed, length) {
  const bytes = createHash('shake256', { outputLength: length * 2 })
    .update(seed)
    .digest();
  return Array.from({ length }, (_, index) =>
    String.fromCharCode(0x4e00 + (bytes.readUInt16BE(index * 2) % 3000)),
  ).join('');
}

it('keeps the indexes of 10,000 wordy sessions under 300 KB gzipped a page', async () => {
  const { notebook } = await loadFiles({ 'a.md': '# A\n' });
  const sessions = Array.from({ length: 10_000 }, (_, index) => ({
    ...notebook.sessions[0],
    url: `notes/n${index}/`,
    label: `S${index}`,
    title: noise(`title ${index % 600}`, 100),
    summary: noise(`summary ${index % 600}`, 300),
    machines: [`Board ${index}`],
  }));
  const excerpts = sessions
    .slice(0, 200)
    .flatMap((session) =>
      [1, 2, 3].map((n) => ({ session, url: session.url, text: noise(`${session.url}${n}`, 400) })),
    );
  const pages = listPages({
    ...notebook,
    sessions,
    machines: sessions.map((session, index) => ({
      name: `Board ${index}`,
      url: `machines/b${index}/`,
      aliases: [],
      sessions: [session],
    })),
    topics: [{ name: 'All', url: 'topics/all/', aliases: [], sessions, excerpts }],
    decisions: sessions.map((session) => ({
      session,
      url: session.url,
      line: 1,
      subject: session.title,
      verdict: session.summary,
      reason: null,
      stance: null,
      result: null,
      machine: null,
      corrections: [],
    })),
  });

  for (const url of ['', 'sessions/', 'machines/', 'topics/all/', 'decisions/']) {
    const html = await renderPage(await pages.find((page) => page.url === url).load({}));
    expect(gzipSync(html).length, `/${url}`).toBeLessThan(300_000);
  }
});
