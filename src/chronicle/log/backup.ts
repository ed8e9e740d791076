// The backup file. docs/format.md describes it.
import * as v from 'valibot';
import { ok, refuse, type Result } from '@/basics/problem';
import { wallTime } from './entry';

/** Of backups and of stored chronicles alike. */
export const FORMAT_VERSION = 2;
export const BACKUP_LIMIT = 100 * 1024 * 1024;
const FORMAT = 'skein-backup';
const OPENING = `{"format":"${FORMAT}"`;

export interface Backup {
  version: number;
  name: string;
  /** The wall time at which the file was written. */
  savedAt?: number;
  /** The steady time up to which Live clocks are known to have run, if that is not `savedAt`. */
  lastSeen?: number;
  /** Not checked: `readJournal` does that. */
  entries: readonly unknown[];
  /** Stored text that is not a list of entries, kept for mending by hand. */
  unreadable?: readonly unknown[];
}

export const versionFaults = (version: number): string[] =>
  version > FORMAT_VERSION
    ? [`It was written by a newer Skein, in format ${version}. This one reads format ${FORMAT_VERSION}.`]
    : [];

/** The text of a backup, with an entry on each line. */
export function writeBackup(backup: Omit<Backup, 'version'> & { savedAt: number; version?: number }): string {
  const { version = FORMAT_VERSION, name, savedAt, lastSeen, unreadable, entries } = backup;
  const head = { format: FORMAT, version, name, savedAt: new Date(savedAt), lastSeen, unreadable, entries: [] };
  const lines = entries.map((entry) => `    ${JSON.stringify(entry)}`).join(',\n');
  return `${JSON.stringify(head, null, 2).slice(0, -']\n}'.length)}\n${lines}\n  ]\n}\n`;
}

const markSchema = v.looseObject({ format: v.literal(FORMAT) });
const versionSchema = v.pipe(v.number(), v.integer(), v.minValue(1));

/** The log is the chronicle, so damage to the notes about it is no reason to refuse it. */
const notesSchema = v.object({
  name: v.fallback(v.string(), ''),
  savedAt: v.fallback(v.optional(v.pipe(v.string(), v.transform(Date.parse), wallTime)), undefined),
  lastSeen: v.fallback(v.optional(wallTime), undefined),
  unreadable: v.fallback(v.optional(v.array(v.unknown())), undefined),
});

function whyNotJson(text: string, error: unknown): Result<never> {
  const opening = text.slice(0, 200).replace(/\s/g, '');
  if (!OPENING.startsWith(opening) && !text.includes(`"${FORMAT}"`)) {
    return refuse('foreign', 'That file is not a Skein backup: it is not JSON.');
  }
  // Within an entry's line, no space comes before a bracket.
  return /\s\][\s,]*\}/.test(text.trimEnd().slice(-40))
    ? refuse('damaged', `That backup is damaged: it is not valid JSON (${(error as Error).message}).`)
    : refuse('truncated', 'That backup is cut short: the end of the file is missing.');
}

/** To be asked before the file is read. */
export const checkBackupSize = (bytes: number): Result<number> =>
  bytes > BACKUP_LIMIT ? refuse('too-large', 'That file is too large: a backup can be 100 MB at most.') : ok(bytes);

export function readBackup(bytes: Uint8Array): Result<Backup> {
  let text: string;
  let file: unknown;
  try {
    // As a stream, a file that is cut in the middle of a letter reads as cut short, not as the wrong encoding.
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return refuse(
      'not-utf-8',
      'That file is not a Skein backup: it is not UTF-8 text. If it was one, save it as UTF-8.',
    );
  }
  if (text.trim() === '') return refuse('empty', 'That file is empty.');
  try {
    file = JSON.parse(text);
  } catch (error) {
    return whyNotJson(text, error);
  }
  if (!v.is(markSchema, file)) return refuse('foreign', 'That file is JSON, but it is not a Skein backup.');
  const { version, entries } = file;
  if (!v.is(versionSchema, version)) return refuse('damaged', 'That backup is damaged: it has no format version.');
  if (Array.isArray(entries) && entries.length > 0) return ok({ ...v.parse(notesSchema, file), version, entries });
  const [newer] = versionFaults(version);
  return newer
    ? refuse('newer', `That backup cannot be restored. ${newer}`)
    : refuse('damaged', 'That backup is damaged: it has no entries.');
}
