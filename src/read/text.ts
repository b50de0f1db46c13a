/** One note's bytes to the only text that later stages see: decoded, with no comment and no secret. */
import { isAscii, isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import type { Diagnostic } from '../model/diagnostic.ts';
import { LIMITS } from '../model/limits.ts';
import * as messages from '../model/messages/read.ts';
import { lineFinder } from '../text/matches.ts';
import { findSecrets, maskSecrets } from '../text/secrets.ts';
import { withoutComments } from './comments.ts';
import { decodeText } from './decode.ts';
import { findCommentedMark, findDraftMark, type DraftMark } from './draft.ts';
import { isLfsPointer, stampOf } from './inspect.ts';

export interface Request {
  path: string;
  file: string;
  encoding: string | undefined;
  /** Whether the encoding is declared for this note alone. */
  own: boolean;
  allow: string[];
}

/** Gives what `findSecrets` would, perhaps from a cache. */
export type Search = (text: string, allow: string[]) => ReturnType<typeof findSecrets>;

export interface NoteText {
  /** Null when the file gets no page. */
  text: string | null;
  mark: DraftMark | null;
  diagnostics: Diagnostic[];
}

/** Some file systems keep times to two seconds, so a younger file could change again and look the same. */
const SETTLED_MS = 2000;

const known = new Map<string, { stamp: string; note: NoteText }>();

const skipped = (reason: Diagnostic): NoteText => ({ text: null, mark: null, diagnostics: [reason] });

/** The dev server asks for every note on every save, so an untouched one is read only once. */
export function readNoteText(request: Request, search: Search): NoteText {
  const { path, file } = request;
  let [bytes, stamp, settled] = [Buffer.alloc(0), '', false];
  try {
    const stats = statSync(file);
    if (stats.size > LIMITS.noteBytes) return skipped(messages.tooLarge(path, stats.size));
    stamp = stampOf(stats) + JSON.stringify(request);
    const last = known.get(file);
    if (last?.stamp === stamp) return last.note;
    settled = Date.now() - Math.max(stats.mtimeMs, stats.ctimeMs) > SETTLED_MS;
    bytes = readFileSync(file);
  } catch (error) {
    return skipped(messages.cannotOpen(path, error));
  }
  const note = noteText(bytes, request, search);
  if (settled) known.set(file, { stamp, note });
  return note;
}

function noteText(bytes: Buffer, { path, encoding, own, allow }: Request, search: Search): NoteText {
  const decoded = decodeText(bytes, encoding);
  if (!decoded) return skipped(messages.binaryFile(path));
  if (!/\S/.test(decoded.text)) return skipped(messages.emptyFile(path));
  if (isLfsPointer(decoded.text)) return skipped(messages.lfsPointer(path));

  const visible = withoutComments(decoded.text, path);
  const { text, diagnostics } = masked(visible.text, path, allow, decoded.text, search);
  if (visible.unclosedLine) diagnostics.push(messages.unclosedComment({ path, line: visible.unclosedLine }));
  if (decoded.damagedLine) diagnostics.push(messages.invalidBytes({ path, line: decoded.damagedLine }, encoding));
  else if (encoding && !own && encoding !== 'utf-8' && !isAscii(bytes) && isUtf8(bytes) && bytes[0] !== 0xef)
    diagnostics.push(messages.looksLikeUtf8(path, encoding));
  return { text, mark: findDraftMark(text) ?? findCommentedMark(decoded.text), diagnostics };
}

/** Warns of each secret in the text as it was `written`: one in a comment is in git all the same. */
export function masked(
  text: string,
  path: string,
  allow: string[],
  written = text,
  search: Search = findSecrets,
): { text: string; diagnostics: Diagnostic[] } {
  if (allow.includes(path)) return { text, diagnostics: [] };
  const secrets = search(written, allow);
  const placeOf = lineFinder(written);
  return {
    text: maskSecrets(text, written === text ? secrets : findSecrets(text, allow)),
    diagnostics: secrets.map(({ what, start }) => messages.secretMasked({ path, ...placeOf(start) }, what)),
  };
}
