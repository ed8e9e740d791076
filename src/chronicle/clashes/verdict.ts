// Whether an entry that lost its effect is a harmless twin or a clash, and what came first.
import { typeOf } from '@/chronicle/engine';
import type { Loss } from '@/chronicle/log/amendments';
import type { Entry, Settlement } from '@/chronicle/log/entry';
import { joiningOf } from '@/chronicle/log/entry-set';
import { dataOf, entryWithId, placeOf, type Journal } from '@/chronicle/log/journal';
import { didAlike } from '@/chronicle/log/series';
import { alike, forEachText } from '@/chronicle/plain';
import { NIGHT_IS_OVER } from '@/chronicle/time/scene-entries';
import { endNight } from '@/chronicle/time/time-entries';

/** How far back to look for what came first. */
const FURTHEST = 3000;

interface Verdict {
  harmless: boolean;
  /** For a harmless one, the entry that did all that it did and no more. For a clash, the one that displaced it. */
  first?: Entry;
}

const settledBy = (journal: Journal, entry: Entry): Settlement[] => {
  const type = typeOf(journal.engine, entry);
  return type.settles?.(dataOf(journal, entry)) ?? [];
};

/** The entry that made a person, scene, spell or effect. */
function makerOf(journal: Journal, id: string): Entry | undefined {
  const stem = id.replace(/\.[\w-]+$/, '');
  return joiningOf(journal, id) ?? entryWithId(journal, id) ?? (stem === id ? undefined : makerOf(journal, stem));
}

/** The things that an entry names, each with the entry that made it. */
function namedBy(journal: Journal, entry: Entry): Map<string, Entry> {
  const named = new Map<string, Entry>();
  forEachText([dataOf(journal, entry), entry.adds], (text) => {
    const maker = makerOf(journal, text);
    if (maker && maker !== entry) named.set(text, maker);
  });
  return named;
}

/** The entries before a place that had some effect and could bear on one of this type, newest first. */
function* effectiveBefore({ engine, entries, amendments, noEffect }: Journal, place: number, type: string) {
  for (let index = place - 1; index >= Math.max(0, place - FURTHEST); index--) {
    const entry = entries[index];
    const bears = entry && (entry.type === type || entry.type === endNight.type || 'settles' in typeOf(engine, entry));
    if (bears && !noEffect.has(index) && !amendments.voids.has(entry.id)) yield entry;
  }
}

function judge(journal: Journal, place: number, entry: Entry, loss: Loss): Verdict {
  if (loss.to) return { harmless: loss.twin === true, first: entryWithId(journal, loss.to) };
  if (loss.reason === typeOf(journal.engine, entry).alreadySo) return { harmless: true };
  const own = settledBy(journal, entry);
  const outcomes = new Map(own.map(([name, outcome]) => [name, outcome]));
  /** What it failed to settle, until an earlier entry is found that settled it in the same way. */
  const open = new Set(loss.parts ?? (own.length > 0 ? outcomes.keys() : [undefined]));
  const named = namedBy(journal, entry);
  /** An entry that ended something that this one needs. */
  let ender: Entry | undefined;
  for (const other of effectiveBefore(journal, place, entry.type)) {
    if (loss.reason === NIGHT_IS_OVER && other.type === endNight.type) return { harmless: false, first: other };
    if (own.length === 0 && other.device !== entry.device && didAlike(journal, other, entry)) {
      return { harmless: true, first: other };
    }
    const settled = settledBy(journal, other);
    for (const [name, outcome] of settled) {
      if (!open.has(name) || !outcomes.has(name)) ender ??= named.has(name) ? other : undefined;
      else if (alike(outcomes.get(name), outcome)) open.delete(name);
      else return { harmless: false, first: other };
    }
    if (open.size === 0) {
      const whole = settled.length === own.length && settled.every(([name]) => outcomes.has(name));
      return { harmless: true, first: whole ? other : undefined };
    }
    if (own.length === 0 && ender) break;
  }
  const voider = [...named.values()].map(({ id }) => journal.amendments.voids.get(id)).find(Boolean);
  return { harmless: false, first: ender ?? voider };
}

/** A loss is found afresh whenever anything before it changes, so its verdict lasts as long as it does. */
const verdicts = new WeakMap<Loss, Verdict>();

export function verdictOn(journal: Journal, place: number): Verdict | undefined {
  const [entry, loss] = [journal.entries[place], journal.losses.get(place)];
  if (!entry?.device || !loss) return undefined;
  const verdict = verdicts.get(loss) ?? judge(journal, place, entry, loss);
  verdicts.set(loss, verdict);
  return verdict;
}

/** The other entries that did the same as this one, and count once with it. */
export function twinsOf(journal: Journal, { id }: Entry): string[] {
  const firstOf = (place: number) => {
    const verdict = journal.noEffect.has(place) ? verdictOn(journal, place) : undefined;
    return verdict?.harmless ? verdict.first?.id : undefined;
  };
  const first = firstOf(placeOf(journal, id) ?? -1) ?? id;
  const start = placeOf(journal, first) ?? 0;
  const later = [...journal.noEffect.keys()].filter((place) => place > start && firstOf(place) === first);
  return [first, ...later.flatMap((place) => journal.entries[place]?.id ?? [])].filter((each) => each !== id);
}
