// Every entry stood when it was made. One that no longer does, after a merge, is a clash until an ST settles it.
import { inOrder, type Entry } from '@/chronicle/log/entry';
import { namingsOf } from '@/chronicle/log/entry-set';
import { entryWithId, type Journal } from '@/chronicle/log/journal';
import { namesakesIn } from '@/chronicle/namesakes';
import type { Named } from '@/chronicle/state';
import { verdictOn } from './verdict';

interface Between {
  id: string;
  /** The later entry. */
  entry: Entry;
  /** What came first, if one entry did. */
  first?: Entry;
}

export type Clash =
  | (Between & { kind: 'loss'; reason: string; inPart: boolean })
  | (Between & { kind: 'card' })
  | (Between & { kind: 'person' | 'scene'; later: string; earlier: string });

function lossClashes(journal: Journal): Clash[] {
  const clashes: Clash[] = [];
  for (const [place, { reason, inPart = false }] of journal.losses) {
    const entry = journal.entries[place];
    if (!entry?.device) continue;
    const id = `${entry.id}.${inPart ? 'part' : 'loss'}`;
    const verdict = journal.amendments.settled.has(id) ? undefined : verdictOn(journal, place);
    if (verdict && !verdict.harmless) clashes.push({ id, kind: 'loss', entry, first: verdict.first, reason, inPart });
  }
  return clashes;
}

const cardClashes = (journal: Journal): Clash[] =>
  [...journal.amendments.letters].flatMap(([id, { letter, first }]) => {
    const entry = journal.amendments.voids.has(id) ? undefined : entryWithId(journal, id);
    if (!entry || journal.engine.sets.some(({ wards }) => wards?.reprinted(journal.state, id))) return [];
    return { id: `${id}.${letter}`, kind: 'card', entry, first: entryWithId(journal, first) };
  });

const nameClashes = (journal: Journal, kind: 'person' | 'scene', all: Record<string, Named>): Clash[] =>
  namesakesIn(all).flatMap((named) => {
    const [later, earlier] = [named.id, named.namesake?.id ?? ''];
    const [entry, first] = [later, earlier]
      .flatMap((id) => namingsOf(journal, id).findLast((each) => !journal.amendments.voids.has(each.id)) ?? [])
      .sort((a, b) => inOrder(b, a));
    const id = `${later}.as.${earlier}`;
    return entry ? { id, kind, entry, first, later, earlier } : [];
  });

const known = new WeakMap<Journal, readonly Clash[]>();

/** The clashes that nobody has settled. An entry that is anyone's, as format 1's are, is never one. */
export function clashesOf(journal: Journal): readonly Clash[] {
  const clashes =
    known.get(journal) ??
    [
      ...nameClashes(journal, 'person', journal.state.people),
      ...nameClashes(journal, 'scene', journal.state.scenes),
      ...cardClashes(journal),
      ...lossClashes(journal),
    ].filter(({ id, entry }) => entry.device && !journal.amendments.settled.has(id));
  known.set(journal, clashes);
  return clashes;
}

/** The clashes that `after` has and `before` had not. */
export function newClashes(before: Journal, after: Journal): Clash[] {
  const old = new Set(clashesOf(before).map(({ id }) => id));
  return clashesOf(after).filter(({ id }) => !old.has(id));
}
