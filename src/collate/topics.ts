/** Topics: the notes' tags, and the config's keywords with the sentences that hold them. */
import type { Block, PlainText } from '../model/document.ts';
import { addTo } from '../model/group.ts';
import type { PublishedNote, SessionEntry, Topic } from '../model/notebook.ts';
import type { Config } from '../model/schema/config.ts';
import { quote, sentenceSpans } from '../text/sentence.ts';
import { withFragment } from '../model/url.ts';
import { withUrls } from './groups.ts';
import type { Directory } from './sessions/directory.ts';
import { leadOf, refOf, type Sitting } from './sessions/sitting.ts';

interface Hit {
  sitting: Sitting;
  anchor: string | null;
  text: PlainText;
  index: number;
  /** A sentence tells more than a table row, and that more than a heading or a command. */
  worth: number;
}

const WORTH: Record<Block['kind'], number> = { paragraph: 3, item: 3, quote: 3, table: 2, heading: 1, code: 0 };

const topicKey = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, ' ');

/** A keyword is a whole word, or its plural. Its spaces, hyphens and underscores stand for each other. */
function keywordPattern(keywords: string[]): RegExp {
  const sources = keywords.map((word) =>
    word.replace(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`).replace(/[\s_-]+/g, String.raw`[\s_-]`),
  );
  const bounded = sources.map(
    (source) =>
      `${/^\w/.test(source) ? String.raw`(?<![a-z\d])` : ''}${source}${/\w$/.test(source) ? String.raw`s?(?![a-z\d])` : ''}`,
  );
  return new RegExp(bounded.join('|'), 'i');
}

function passagesOf(block: Block, any: RegExp): PlainText[] {
  if (block.kind !== 'table') return any.test(block.text) ? [block] : [];
  const rows = block.rows.filter(({ cells }) => cells.some(({ text }) => any.test(text)));
  return rows.map(({ cells }) => ({ text: cells.map(({ text }) => text).join(' | ') }));
}

/** For each pattern, the best hit in each session. `any` matches wherever one of them does. */
function hitsIn(
  note: PublishedNote,
  patterns: RegExp[],
  any: RegExp,
  directory: Directory,
  hits: Map<Sitting, Hit>[],
): void {
  const indexes = new Set(note.indexes.map(({ table }) => note.tables[table]?.line));
  let anchor: string | null = null;
  for (const block of note.document.blocks) {
    if (block.kind === 'heading') anchor = block === note.document.blocks[0] ? null : block.anchor;
    // An index only repeats what its sessions say.
    if (block.kind === 'table' && indexes.has(block.line)) continue;
    for (const text of passagesOf(block, any)) {
      const sitting = directory.at(note, block.line);
      for (const [topic, pattern] of patterns.entries()) {
        const index = text.text.search(pattern);
        if (!sitting || index < 0 || (hits[topic]?.get(sitting)?.worth ?? -1) >= WORTH[block.kind]) continue;
        hits[topic]?.set(sitting, { sitting, anchor, text, index, worth: WORTH[block.kind] });
      }
    }
  }
}

function excerptOf({ sitting, anchor, text, index }: Hit): Topic['excerpts'][number] {
  const span = sentenceSpans(text).find(([, end]) => end > index) ?? [0, text.text.length];
  return { session: refOf(sitting), url: withFragment(sitting.note.url, anchor), text: quote(text.text, span, index) };
}

/** `entries` are newest first. */
export function byTopic(
  notes: PublishedNote[],
  entries: Map<Sitting, SessionEntry>,
  directory: Directory,
  config: Config,
): Topic[] {
  const listed = Object.entries(config.topics).filter(([name]) => name.trim() !== '');
  const hits = listed.map(() => new Map<Sitting, Hit>());
  if (listed.length > 0) {
    const patterns = listed.map(([name, keywords]) => keywordPattern([name, ...keywords]));
    const any = keywordPattern(listed.flat(2));
    for (const note of notes) hitsIn(note, patterns, any, directory, hits);
  }

  // A tag that is a topic's name or keyword joins that topic.
  const names = new Map(
    listed.flatMap(([name, keywords]) => [...keywords, name].map((word) => [topicKey(word), name])),
  );
  for (const tag of notes.flatMap(({ tags }) => tags)) if (!names.has(topicKey(tag))) names.set(topicKey(tag), tag);

  const sessions = new Map<string, SessionEntry[]>();
  const excerpts = new Map<string, Topic['excerpts']>();
  for (const [lead, entry] of entries) {
    const topics = new Set(lead.records.flatMap(({ note }) => note.tags.map((tag) => names.get(topicKey(tag)) ?? tag)));
    for (const [topic, [name]] of listed.entries()) {
      const hit = leadOf(lead)
        .records.map((record) => hits[topic]?.get(record))
        .find(Boolean);
      if (!hit) continue;
      topics.add(name);
      addTo(excerpts, name, excerptOf(hit));
    }
    for (const name of topics) addTo(sessions, name, entry);
  }

  const keywords = new Map(listed);
  const topics = [...new Set([...keywords.keys(), ...sessions.keys()])].map((name) => ({
    name,
    aliases: keywords.get(name) ?? [],
    sessions: sessions.get(name) ?? [],
    excerpts: excerpts.get(name) ?? [],
  }));
  return withUrls('topics', topics);
}
