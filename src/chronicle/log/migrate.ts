// All that Skein knows of format 1's ways. Its log was a list, its times were the wall clock's with an entry for each
// step back, and a correction replaced the whole of an entry's data. Its `live` stamps follow from the entries.
import * as v from 'valibot';
import { ok, refuse, type Result } from '@/basics/problem';
import { hideRuleSet } from '@/chronicle/chronicle-entries';
import { typeOf, type Engine } from '@/chronicle/engine';
import { idSchema } from '@/chronicle/references';
import { correctEntry, isOfType, voidEntry } from './amendments';
import { checkEntry } from './check';
import { clockSteppedBack } from './entries';
import { entrySchema, timesAfter, wallTime, type Entry } from './entry';
import { wrongPart } from './wrong-part';

const oldEntry = v.pick(entrySchema, ['id', 'at', 'type', 'data']);
const oldCorrection = v.object({ target: idSchema, data: v.unknown() });
const RULE_SET_IDS = new Map([
  ['hanging', 'hung-spells'],
  ['challenge', 'challenges'],
]);

const NO_TARGET = refuse('no-target', 'the entry that it amends is missing');

/** Takes format 1's entries one by one, in their order. Each depends only on itself and earlier ones. */
export class Migration {
  /** The milliseconds that the clock had stepped back, in all. */
  skew = 0;
  private last: Entry | undefined;
  private readonly entries = new Map<string, Entry>();
  /** By entry, the voids of it, and the corrections of it with their data. */
  private readonly voids = new Map<string, string[]>();
  private readonly corrections = new Map<string, { id: string; data: unknown }[]>();

  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  next(stored: unknown): Result<Entry> {
    if (!v.is(oldEntry, stored)) return checkEntry(this.engine, stored);
    const { id, at, type } = stored;
    const data = type === correctEntry.type ? this.correction(id, stored.data) : ok(stored.data);
    const read = data.ok ? checkEntry(this.engine, { id, at, type, data: data.value }) : data;
    if (this.entries.has(id)) return refuse('same-id', 'it has the id of an earlier entry');
    if (!read.ok) return read;
    const old = read.value;
    if (isOfType(old, voidEntry)) {
      if (!this.entries.has(old.data.target)) return NO_TARGET;
      this.voids.set(old.data.target, [...(this.voids.get(old.data.target) ?? []), id]);
    }
    const skew = this.skew + (isOfType(old, clockSteppedBack) ? old.data.by : 0);
    if (!v.is(wallTime, at + skew)) return refuse('bad-time', 'its time is beyond the calendar');
    this.skew = skew;
    this.last = { id, ...timesAfter(this.last, at + skew, at), type, data: this.converted(old) };
    this.entries.set(id, this.last);
    return ok(this.last);
  }

  private converted(entry: Entry): unknown {
    if (isOfType(entry, hideRuleSet)) return { ...entry.data, set: RULE_SET_IDS.get(entry.data.set) ?? entry.data.set };
    return typeOf(this.engine, entry).fromFormat1?.(entry.data) ?? entry.data;
  }

  private stands(id: string): boolean {
    return !this.voids.get(id)?.some((voider) => this.stands(voider));
  }

  private correction(id: string, stored: unknown): Result<unknown> {
    if (!v.is(oldCorrection, stored))
      return refuse('bad-data', `its data is wrong: ${wrongPart(oldCorrection, stored)}`);
    const target = this.entries.get(stored.target);
    if (!target) return NO_TARGET;
    const replaced = checkEntry(this.engine, { ...target, data: stored.data });
    if (!replaced.ok) return replaced;
    const earlier = this.corrections.get(target.id) ?? [];
    const was = (earlier.findLast((each) => this.stands(each.id)) ?? target).data;
    const value = this.converted(replaced.value);
    this.corrections.set(target.id, [...earlier, { id, data: value }]);
    return ok({ target: target.id, changes: [{ path: [], was, value }] });
  }
}
