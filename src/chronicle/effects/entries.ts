import * as v from 'valibot';
import { secondsInWords } from '@/basics/duration';
import { choice, duration, flag, length, text } from '@/basics/fields';
import { range } from '@/basics/numbers';
import { listed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { bearerSchema, idSchema } from '@/chronicle/references';
import {
  bearerGone,
  endFromNow,
  modifierSchema,
  moveEffect,
  removeEffect,
  secondsLeft,
  startEffect,
  timerOf,
} from './effects';

export const NO_EFFECT = 'That effect is gone.';
const NOT_ENDED = 'That effect has not ended.';

export const effectFields = {
  label: text('Effect'),
  duration: duration('Lasts'),
  note: v.optional(text('Note', { long: true })),
  public: flag('Players may see it'),
};

const nthEffect = (id: string, place: number): string => (place === 0 ? id : `${id}.${place}`);

/** Each of the `others` gets the same effect, on a timer of their own. */
export const addEffect = defineEntry({
  type: 'effect.add',
  schema: v.object({
    ...effectFields,
    bearer: bearerSchema,
    others: v.optional(v.array(bearerSchema)),
    modifiers: v.array(modifierSchema),
  }),
  check: (_, { duration: { ends } }) => (ends === 0 ? 'An effect needs to last some time.' : undefined),
  apply(state, { others = [], ...effect }, { id }) {
    const refusals = [effect.bearer, ...others].map((bearer, place) =>
      startEffect(state, { ...effect, bearer, id: nthEffect(id, place) }),
    );
    return refusals.every(Boolean) ? refusals[0] : undefined;
  },
  names: ({ label, others = [] }, id) => range(0, others.length).map((place) => [nthEffect(id, place), label]),
  describe({ bearer, others = [], label, duration: { words } }, name) {
    const names = [bearer, ...others].map(({ id }) => name(id));
    return `${listed(names, 4)}: ${label}, ${words}`;
  },
});

export const adjustEffect = defineEntry({
  type: 'effect.adjust',
  schema: v.object({ effect: idSchema, change: choice('Change', ['extend', 'shorten']), seconds: length('By') }),
  series: ({ effect }) => `timer ${effect}`,
  apply(state, { effect: id, change, seconds }) {
    const effect = state.effects[id];
    if (!effect) return NO_EFFECT;
    const timer = timerOf(state, effect);
    if (typeof timer.ends !== 'number') return 'That effect has no timer. Set its time left instead.';
    // Shortening it by more than is left ends it now, not in the past.
    timer.ends += change === 'extend' ? seconds : -Math.min(seconds, Math.max(0, secondsLeft(state, timer)));
  },
  describe: ({ effect, change, seconds }, name) =>
    `${change === 'extend' ? 'Extended' : 'Shortened'} ${name(effect)} by ${secondsInWords(seconds)}`,
});

/** Gives an effect a new duration, counted from now. */
export const retimeEffect = defineEntry({
  type: 'effect.retime',
  schema: v.object({ effect: idSchema, duration: duration('Time left') }),
  apply(state, { effect: id, duration: left }) {
    const effect = state.effects[id];
    if (!effect) return NO_EFFECT;
    const timer = timerOf(state, effect);
    timer.ends = endFromNow(state, timer.bearer, left);
    timer.words = left.words;
  },
  describe: ({ effect, duration: { words } }, name) => `${name(effect)} now lasts: ${words}`,
});

export const passEffect = defineEntry({
  type: 'effect.move',
  schema: v.object({ effect: idSchema, bearer: bearerSchema }),
  apply(state, { effect: id, bearer }) {
    const effect = state.effects[id];
    if (!effect) return NO_EFFECT;
    const gone = bearerGone(state, bearer);
    if (gone) return gone;
    // That one person knew of it tells the next nothing.
    if (bearer.id !== effect.bearer.id) delete effect.known;
    moveEffect(state, effect, bearer);
    delete effect.leftIn;
  },
  describe: ({ effect, bearer }, name) => `Moved ${name(effect)} to ${name(bearer.id)}`,
});

export const showEffect = defineEntry({
  type: 'effect.show',
  schema: v.object({ effect: idSchema, public: effectFields.public }),
  apply(state, { effect: id, public: isPublic }) {
    const effect = state.effects[id];
    if (!effect) return NO_EFFECT;
    effect.public = isPublic;
  },
  describe: ({ effect, public: isPublic }, name) => `Made ${name(effect)} ${isPublic ? 'public' : 'secret'}`,
});

export const endEffect = defineEntry({
  type: 'effect.end',
  schema: v.object({ effect: idSchema }),
  apply(state, { effect: id }) {
    const effect = state.effects[id];
    return effect ? removeEffect(state, effect) : NO_EFFECT;
  },
  settles: ({ effect }) => [[effect]],
  describe: ({ effect }, name) => `Ended ${name(effect)}`,
});

/** The ST has told the players that these effects ran out. One that is running again is left alone. */
export const tellEnded = defineEntry({
  type: 'effect.told',
  schema: v.object({ effects: v.array(idSchema) }),
  settles: ({ effects }) => effects.map((id) => [id]),
  apply(state, { effects }, { lost }) {
    const known = effects.flatMap((id) => state.effects[id] ?? []);
    const ended = known.filter((effect) => secondsLeft(state, effect) <= 0);
    if (ended.length === 0) return known.length > 0 ? NOT_ENDED : NO_EFFECT;
    if (ended.length < known.length) lost?.(NOT_ENDED);
    for (const effect of ended) removeEffect(state, effect);
  },
  describe: ({ effects }, name) => `Told of the end of ${listed(effects.map(name), 4)}`,
});

export const effectEntries = [addEffect, adjustEffect, retimeEffect, passEffect, showEffect, endEffect, tellEnded];
