// The ways to settle a clash, besides Rename and Same person.
import { unmarked } from '@/basics/direction';
import { targetsOf, voidedBy } from '@/chronicle/log/amendments';
import { leaveClash } from '@/chronicle/log/entries';
import type { Journal } from '@/chronicle/log/journal';
import { actionOf, canVoid, restoreById, voidById, type Action } from '@/chronicle/log/write';
import { clashInWords } from './agenda';
import type { Clash } from './clashes';

/** "Leave it". */
export const leave =
  (clash: Clash): Action =>
  (journal, stamp) =>
    actionOf(leaveClash, { clash: clash.id, words: unmarked(clashInWords(journal, clash)) })(journal, stamp);

/** "Use this one": it takes back the entry that displaced this one, where one did. */
export function inFavourOf(journal: Journal, { kind, first }: Clash): Action | undefined {
  if (kind !== 'loss' || !first) return undefined;
  const [voided] = voidedBy(first) ? targetsOf(first) : [];
  return voided ? restoreById(voided) : canVoid(journal, first) ? voidById(first.id) : undefined;
}
