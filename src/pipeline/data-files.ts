/** Adds to a note the tables of the data files that it links, or names in backticks. */
import { posix } from 'node:path';
import { isRemote, readTarget } from '../collate/links/target.ts';
import { isReadme } from '../collate/sessions/sitting.ts';
import { groupBy } from '../model/group.ts';
import type { Config } from '../model/schema/config.ts';
import type { Source } from '../model/source.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Document, ExtractedTable, PlainText } from '../model/document.ts';
import { dataNotRead } from '../model/messages/data.ts';
import { nameTables } from '../parse/outputs/anchors.ts';
import type { DataFile } from '../parse/outputs/data.ts';
import { tableOf } from '../parse/outputs/grid.ts';
import type { Files } from '../read/files.ts';
import { keyOf, rememberAsync, type Cache } from './cache/cache.ts';

const DATA = /\.(?:csv|tsv|json)$/i;

interface Naming {
  /** Likeliest first. */
  paths: string[];
  block: number;
  line: number;
}

/** A path in backticks is read from the note's folder, the notes folder or the repository's root. */
function namings({ path, blocks, links }: Document): Naming[] {
  const linked = links.flatMap(({ kind, target, block, line }) => {
    const paths = kind === 'link' && !isRemote(target) ? readTarget(target, path).paths : [];
    return DATA.test(paths[0] ?? '') ? { paths, block, line } : [];
  });
  const inCode = ({ text, code = [] }: PlainText, block: number, line: number): Naming[] =>
    code.flatMap((span) => {
      const name = text
        .slice(...span)
        .normalize('NFC')
        .replaceAll('\\', '/');
      return DATA.test(name) && !name.startsWith('/')
        ? { paths: [posix.join(posix.dirname(path), name), posix.normalize(name), `/${name}`], block, line }
        : [];
    });
  const named = blocks.flatMap((block, index) => {
    if (block.kind === 'code') return [];
    if (block.kind !== 'table') return inCode(block, index, block.line);
    return block.rows.flatMap(({ line, cells }) => cells.flatMap((cell) => inCode(cell, index, line)));
  });
  return [...linked, ...named].toSorted((a, b) => a.block - b.block);
}

export interface WithData {
  document: Document;
  /** Stands for the files that were read. */
  key: string;
  diagnostics: Diagnostic[];
}

/** By note: the files that a track's rule names and no note does. Each is shown at the end of the note nearest to it. */
export function unnamedFiles({ tracks }: Config, sources: Source[]): Map<string, string[]> {
  const published = sources.filter(({ draft }) => !draft);
  const files = new Set(Object.values(tracks).flatMap(({ match = [] }) => match.flatMap(({ file }) => file ?? [])));
  const unnamed = [...files].filter(
    (file) => DATA.test(file) && !published.some(({ text }) => mentions(text, posix.basename(file))),
  );
  return groupBy(unnamed, (file) => {
    const beside = published.filter(({ path }) => posix.dirname(path) === posix.dirname(file));
    return (beside.find(({ path }) => isReadme(path)) ?? beside[0] ?? published[0])?.path ?? '';
  });
}

const mentions = (text: string, name: string): boolean => text.includes(`${name}\``) || text.includes(`${name})`);

export function dataFileReader(
  files: Files,
  cache: Cache,
  unnamed: Map<string, string[]>,
): (document: Document) => Promise<WithData> {
  const known = new Map<string, Promise<DataFile & { key: string }>>();

  async function read(path: string): Promise<DataFile & { key: string }> {
    const text = files.text(path);
    const key = keyOf(path, text);
    // It may be published, so only its size can have kept it from being read.
    if (text === null)
      return { key, grids: [], ...(!/\.json$/i.test(path) && { problem: { problem: 'size', line: 1 } }) };
    const file = await rememberAsync(cache, 'documents', key, async () =>
      (await import('../parse/outputs/data.ts')).readDataFile(path, text),
    );
    return { ...file, key };
  }

  return async (document) => {
    const tables: ExtractedTable[] = [];
    const diagnostics: Diagnostic[] = [];
    const keys = new Map<string, string>();
    let [heading, passed] = [null as string | null, 0];
    const end = { block: document.blocks.length - 1, line: document.blocks.at(-1)?.line ?? 1 };
    const added = (unnamed.get(document.path) ?? []).map((path) => ({ paths: [path], ...end }));
    for (const { paths, block, line } of [...namings(document), ...added]) {
      const asked = paths.find((one) => files.lookup(one).kind !== 'missing');
      const { stamp, actual: path = asked } = asked === undefined ? {} : files.lookup(asked);
      if (stamp === undefined || path === undefined || keys.has(path)) continue;
      const reading = known.get(path) ?? read(path);
      known.set(path, reading);
      const { grids, problem, key } = await reading;
      keys.set(path, key);
      if (problem) diagnostics.push(dataNotRead({ path: document.path, line }, path, problem.line, problem.problem));
      for (const above of document.blocks.slice(passed, (passed = block + 1)))
        if (above.kind === 'heading') heading = above.anchor;
      for (const grid of grids) {
        // A row belongs to the session that names the file, and its figures to their lines of that file.
        const rows = grid.rows.map((row) => ({ ...row, line, lines: row.lines ?? row.cells.map(() => row.line) }));
        tables.push(tableOf({ ...grid, line, rows }, { source: { kind: 'data', name: path }, block, heading }));
      }
    }
    const extracted = [...(document.extracted ?? []), ...nameTables(tables, document.blocks)];
    return {
      document: tables.length > 0 ? { ...document, extracted } : document,
      key: [...keys.values()].join(),
      diagnostics,
    };
  };
}
