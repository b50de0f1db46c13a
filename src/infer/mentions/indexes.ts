/** Hand-written indexes: tables with a row for each session. */
import { writtenTables, type Document, type Link, type PlainText, type TableBlock } from '../../model/document.ts';
import { groupBy } from '../../model/group.ts';
import type { IndexRow, Note } from '../../model/note.ts';
import { firstSentence } from '../../text/sentence.ts';
import { findDays } from '../facts/date-text.ts';
import type { MachineFinder } from '../facts/hardware/find.ts';
import { leadingLabel } from '../facts/label.ts';
import { machinesInText } from '../facts/machine.ts';
import { firstOf } from '../facts/part.ts';
import { kindOfName } from '../facts/vocabulary.ts';
import { isNotePath, mayLeadToNote } from './names.ts';

/** A date in a longer cell is part of its story, and not the row's date. */
const SHORT_CELL = 48;

/** A column of these gives some later day than the session's. */
const LATER = /latest|last|updated|due|reviewed/i;

const wordsIn = (cell: PlainText | undefined): number =>
  cell?.text.slice(0, 2000).match(/\p{L}\p{L}\s|[一-鿿]{2}/gu)?.length ?? 0;

function dateIn(cells: PlainText[], header: PlainText[]): string | null {
  return firstOf(cells.entries(), ([column, { text }]) => {
    if (text.length < 8 || text.length > SHORT_CELL) return null;
    const [reading, other] = findDays(text)[0]?.readings ?? [];
    return !reading || other || isNotePath(text) || LATER.test(header[column]?.text ?? '') ? null : reading;
  });
}

/** A link within the row's story may lead to any session, so that one counts only where it opens its cell. */
function noteIn(cells: PlainText[], links: Link[]): IndexRow['note'] {
  const link = links.find(({ offset }) => offset === 0);
  if (link) return { kind: 'link', target: link.target };
  const target = cells.map(({ text }) => text.slice(0, 300).split(/\s/, 1)[0] ?? '').find(isNotePath);
  return target ? { kind: 'path', target } : null;
}

function readIndex({ header, rows }: TableBlock, links: Link[], find: MachineFinder): IndexRow[] | null {
  const dates = rows.map(({ cells }) => dateIn(cells, header));
  const most = (found: unknown[]): boolean => found.filter(Boolean).length >= Math.max(2, 0.6 * rows.length);
  if (!most(dates)) return null;

  const linksOf = groupBy(links, ({ cell }) => cell?.row);
  const labels = rows.map(({ cells }) => firstOf(cells.slice(0, 2), ({ text }) => leadingLabel(text.slice(0, 60))));
  const notes = rows.map(({ cells }, row) => noteIn(cells, linksOf.get(row) ?? []));
  const machine = header.findIndex(({ text }) => ['machine', 'environment'].includes(kindOfName(text) ?? ''));
  const words = header.map((_, column) =>
    column === machine ? -1 : rows.reduce((sum, row) => sum + wordsIn(row.cells[column]), 0),
  );
  const story = words.indexOf(Math.max(...words));
  if (!most(notes) && !(most(labels) && (words[story] ?? 0) >= rows.length)) return null;

  return rows.map(({ line, cells }, row) => ({
    row,
    line,
    label: labels[row] ?? cells[0]?.text.slice(0, 80) ?? '',
    date: dates[row] ?? null,
    machines: machinesInText(cells[machine]?.text ?? '', find, true),
    summary: firstSentence(cells[story] ?? { text: '' }),
    note: notes[row] ?? null,
  }));
}

export function findIndexes(document: Document, find: MachineFinder): Note['indexes'] {
  const links = groupBy(document.links.filter(mayLeadToNote), ({ block }) => document.blocks[block]);
  return writtenTables(document).flatMap((block, table) => {
    const rows = readIndex(block, links.get(block) ?? [], find);
    return rows ? [{ table, rows }] : [];
  });
}
