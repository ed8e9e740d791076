import { must, type Result } from '@/basics/problem';
import { seeded, type Random } from '@/basics/random';
import type { EntryType } from '@/chronicle/log/entry';
import { emptyJournal, type Journal } from '@/chronicle/log/journal';
import { actionOf, type Action, type Decision } from '@/chronicle/log/write';
import { personNamed } from '@/chronicle/people/people';
import { atTime } from '@/chronicle/time/clock';
import { beginChronicle } from './chronicle-entries';
import type { Engine } from './engine';
import type { Chronicle } from './state';

/** A new entry id: 60 random bits. */
export const newId = (random: Random): string =>
  `e${[0, 1]
    .map(() =>
      random(0, 2 ** 30 - 1)
        .toString(36)
        .padStart(6, '0'),
    )
    .join('')}`;

interface Opening {
  name: string;
  /** The wall time at which the chronicle begins. */
  at: number;
  /** The story date then, in seconds since 1970. */
  origin: number;
  seed: number;
  /** Gives other ids for the same dice. */
  salt?: number;
  /** With none, its entries are anyone's. */
  device?: string;
}

/** Plays a chronicle through the real actions, on a clock and dice of its own. */
export class Script {
  journal: Journal;
  wall: number;
  readonly random: Random;
  private readonly salt: number;

  constructor(engine: Engine, { name, at, origin, seed, salt = 0, device }: Opening) {
    this.journal = emptyJournal(engine, device);
    this.salt = salt & (2 ** 30 - 1);
    this.wall = at;
    this.random = seeded(seed);
    this.recordEntry(beginChronicle, { name, origin });
  }

  get state(): Chronicle {
    return atTime(this.journal.state, this.wall);
  }

  /** Gives the new entry's id, or the refusal. */
  tryAction(action: Action): Result<string> {
    const id = newId((least, most) => this.random(least, most) ^ this.salt);
    const result = action(this.journal, { id, at: this.wall });
    if (!result.ok) return result;
    this.journal = result.value;
    return { ok: true, value: id };
  }

  /** Gives the new entry's id, and throws on a refusal. */
  recordEntry<T>(type: EntryType<T>, decision: Decision<NoInfer<T>>): string {
    return must(this.tryAction(actionOf(type, decision)));
  }

  /** Records what a `resolve` gave, and throws if its inputs were not enough. */
  recordResolved<T>(type: EntryType<T>, { data }: { data: NoInfer<T> | undefined }): string {
    if (data === undefined) throw new Error(`The inputs are not enough for ${type.type}.`);
    return this.recordEntry(type, data);
  }

  /** Lets wall time pass. */
  wait(seconds: number): void {
    this.wall += Math.round(seconds * 1000);
  }

  person(name: string): string {
    const person = personNamed(this.journal.state, name);
    if (!person) throw new Error(`Nobody is called ${name}.`);
    return person.id;
  }

  scene(name: string): string {
    const scene = Object.values(this.journal.state.scenes).find((each) => each.name === name);
    if (!scene) throw new Error(`No scene is called ${name}.`);
    return scene.id;
  }
}
