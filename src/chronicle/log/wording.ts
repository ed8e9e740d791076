import * as v from 'valibot';
import { isolated } from '@/basics/direction';
import { specOf } from '@/basics/fields';
import { leavesOf, valueInWords, type Leaf } from '@/basics/leaves';
import { listed } from '@/basics/words';
import { typeOf } from '@/chronicle/engine';
import { alike, isolatedCopy } from '@/chronicle/plain';
import { correctEntry, isOfType, targetsOf, voidedBy } from './amendments';
import { valueAt, withChanges, type Correction } from './corrections';
import { inOrder, type Entry, type Namer } from './entry';
import { namesGivenBy, namingsOf } from './entry-set';
import { dataOf, entryWithId, type Journal } from './journal';

/** An imported roster gives thousands of names. */
const namesByData = new WeakMap<object, Map<string, string>>();

/** Names come from the log, so that what is gone or voided has one: the latest that stands, or else the latest of all. */
function nameInLog(journal: Journal, id: string): string | undefined {
  const namings = namingsOf(journal, id);
  const entry = namings.findLast((each) => !journal.amendments.voids.has(each.id)) ?? namings.at(-1);
  // The copies of an effect on several people are called as it is.
  if (!entry) return /\.\d+$/.test(id) ? nameInLog(journal, id.replace(/\.\d+$/, '')) : undefined;
  const data = Object(dataOf(journal, entry)) as object;
  const names = namesByData.get(data) ?? new Map(namesGivenBy(journal.engine, entry, data));
  namesByData.set(data, names);
  const name = names.get(id);
  return name && isolated(name);
}

export function namerOf(journal: Journal): Namer {
  const { people, scenes, effects } = journal.state;
  const gone = new Map<string, string>();
  function nameGone(id: string): string {
    const name = gone.get(id) ?? nameInLog(journal, id) ?? 'something unnamed';
    gone.set(id, name);
    return name;
  }
  return (id) => people[id]?.name ?? scenes[id]?.name ?? effects[id]?.label ?? nameGone(id);
}

const NOT_ARRIVED = 'an entry that is not here';

function targetOf(journal: Journal, entry: Entry): Entry | undefined {
  const target = entryWithId(journal, targetsOf(entry)[0] ?? '');
  return target && inOrder(target, entry) < 0 ? target : undefined;
}

function lineOf({ engine }: Journal, entry: Entry, data: unknown, name: Namer): string {
  const words = typeOf(engine, entry).describe(isolatedCopy(data), name, engine.sets);
  const added = entry.adds?.map((newcomer) => isolated(newcomer.name)) ?? [];
  return added.length > 0 ? `${words} (also added ${listed(added, 4)} to the roster)` : words;
}

/** The line as this correction left it, and then each field that it changed: "Successes 4 → 1". */
function correctionInWords(journal: Journal, { data: { changes } }: Correction, target: Entry, name: Namer): string {
  const type = typeOf(journal.engine, target);
  const present = dataOf(journal, target);
  const before = withChanges(
    present,
    changes.map(({ path, was }) => ({ path, value: was })),
  );
  const after = withChanges(present, changes);
  if (![before, after].every((data) => v.is(type.schema, data))) return lineOf(journal, target, present, name);
  const inWords = ({ schema }: Leaf, value: unknown): string => {
    const isRef = typeof value === 'string' && ['person', 'scene'].includes(specOf(schema).control);
    return (isRef ? name(value) : isolated(valueInWords(schema, value))) || 'none';
  };
  const turned = leavesOf(type.correction?.(after, journal.engine.sets) ?? type.schema, after).flatMap((leaf) => {
    const was = valueAt(before, leaf.path);
    if (alike(was, leaf.value)) return [];
    return `${specOf(leaf.schema).label} ${inWords(leaf, was)} → ${inWords(leaf, leaf.value)}`;
  });
  return `${lineOf(journal, target, after, name)}${turned.length > 0 ? ` (${listed(turned, 4)})` : ''}`;
}

/** An entry's line in the Log. */
export function entryInWords(journal: Journal, entry: Entry, name = namerOf(journal)): string {
  const words = lineOf(journal, entry, dataOf(journal, entry), name);
  if (targetsOf(entry).length === 0) return words;
  const target = targetOf(journal, entry);
  if (!target) return `${words}: ${NOT_ARRIVED}`;
  if (isOfType(entry, correctEntry)) return `${words}: ${correctionInWords(journal, entry, target, name)}`;
  const restored = voidedBy(entry) !== 'undo' && voidedBy(target) ? targetOf(journal, target) : undefined;
  const verb = restored && voidedBy(entry) === 'log' ? 'Restored' : words;
  return `${verb}: ${entryInWords(journal, restored ?? target, name)}`;
}
