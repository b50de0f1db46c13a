import sax from 'sax';
import { expect, test } from 'vitest';
import { feed } from '../../../src/render/data/feed.ts';
import { loadFiles } from '../../support/notebook.ts';
import { session } from '../../support/notes.ts';

/** The feed's own fields and its entries', as a strict XML parser reads them. */
async function feedOf(files) {
  const items = [{}];
  let field;
  const parser = sax.parser(true);
  parser.onerror = (error) => expect.unreachable(error.message);
  parser.onopentag = ({ name, attributes }) => {
    field = name;
    if (name === 'entry') items.push({});
    if (name === 'link') items.at(-1)[attributes.rel ?? 'link'] = attributes.href;
  };
  parser.ontext = parser.oncdata = (text) => text.trim() && (items.at(-1)[field] = text);
  parser.write(feed((await loadFiles(files)).notebook)).close();
  return { ...items[0], entries: items.slice(1) };
}

const NOTES = { 's1.md': session(1, '213,732', '192,264'), 's2.md': session(2, '192,264', '181,903') };
const corrected = (fields) => `corrections: [{ in: S1, values: ["192,264"], why: a warm cache${fields} }]`;

test('has the newest session first, and text as text', async () => {
  const { title, entries } = await feedOf({
    ...NOTES,
    'cyclebook.yaml': 'title: Kernels & <co>\nsite: https://example.com/k',
    's2.md': '---\ntitle: "<script>a]]>b]]></script> & [x](y)"\ndate: 2026-03-02\n---\nText.',
  });
  expect(title).toBe('Kernels & <co>');
  expect(entries).toMatchObject([
    { title: '&lt;script&gt;a]]&gt;b]]&gt;&lt;/script&gt; &amp; [x](y)' },
    { title: 'S1: tile pass 1', link: 'https://example.com/k/notes/s1/', updated: '2026-03-01T12:00:00.000Z' },
  ]);
});

test('a correction updates its entry, and the feed', async () => {
  const { updated, entries } = await feedOf({ ...NOTES, 'cyclebook.yaml': corrected(', by: S2') });
  expect(updated).toBe('2026-03-02T12:00:01.000Z');
  expect(entries[0]).toMatchObject({
    updated,
    published: '2026-03-01T12:00:00.000Z',
    summary: expect.stringContaining('Corrected by S2: a warm cache. Retracted: 192,264.'),
  });
});

test('so does one that has no date of its own', async () => {
  const { entries } = await feedOf({ ...NOTES, 'cyclebook.yaml': corrected('') });
  expect(entries[1].updated).toBe('2026-03-01T12:00:01.000Z');
});

test('with no site, links are relative to the feed', async () => {
  expect(await feedOf({ ...NOTES, 'cyclebook.yaml': 'title: K' })).toMatchObject({
    alternate: './',
    self: './feed.xml',
    entries: [{ link: './notes/s2/', id: 'urn:cyclebook:k:notes/s2/' }, {}],
  });
});
