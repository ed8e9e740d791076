// Why the folder cannot be used, in words. LevelDB gives the system's errors only as text.
import { NewerFormat } from './shelf';

const detailOf = (error: unknown): string =>
  error instanceof Error ? (error.cause ? detailOf(error.cause) : error.message) : String(error);

const FULL = /no space left|not enough space|quota exceeded|file too large/i;
const UNWRITABLE = /permission denied|access is denied|not permitted|read-only/i;

export const isDamage = (error: unknown): boolean =>
  /^Corruption|(MANIFEST-\S*|\.ldb|\.sst): (No such file|Invalid argument|The system cannot find)/i.test(
    detailOf(error),
  );

export function causeOf(error: unknown, folder: string): string {
  const detail = detailOf(error);
  if (error instanceof NewerFormat) return `The folder ${folder} was written by a newer Skein, in ${detail}.`;
  if (FULL.test(detail)) return `The disk that holds ${folder} is full. Free some space.`;
  if (UNWRITABLE.test(detail))
    return `The folder ${folder} is read-only. Allow writing, or choose another with --data.`;
  if (/^IO error: lock/i.test(detail)) {
    return `The folder ${folder} is in use by another Skein. Stop that one, or choose another with --data.`;
  }
  if (/^(ENOTDIR|EEXIST)/.test(detail)) return `${folder} is not a folder. Choose one with --data.`;
  return `The folder ${folder} cannot be used (${detail}).`;
}
