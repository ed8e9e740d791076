import * as v from 'valibot';
import { text } from '@/basics/fields';
import { leavesOf, leafInWords } from '@/basics/leaves';
import { ruled, turnSeconds, type Ruling } from '@/basics/rulings';
import { keepTurnsLeft } from '@/chronicle/effects/effects';
import { defineEntry } from '@/chronicle/log/entry';
import { dateAndTime, storyDateAndTime } from '@/chronicle/time/calendar';
import { sceneTime } from '@/chronicle/time/clock';
import type { RuleSet } from './rule-set';
import { ELSEWHERE } from './state';

export const chronicleName = text('Chronicle name');
export const storyNow = dateAndTime('Story date and time');

export const beginChronicle = defineEntry({
  type: 'chronicle.begin',
  automatic: 'fixed',
  schema: v.object({ name: chronicleName, origin: storyNow }),
  apply(state, { name, origin }) {
    state.name = name;
    state.origin = origin;
  },
  describe: ({ name }) => `Began the chronicle “${name}”`,
});

export const renameChronicle = defineEntry({
  type: 'chronicle.rename',
  schema: v.object({ name: chronicleName }),
  apply(state, { name }) {
    state.name = name;
  },
  describe: ({ name }) => `Named the chronicle “${name}”`,
});

/** Changes what the clocks read, and no timer. */
export const setCalendar = defineEntry({
  type: 'chronicle.calendar',
  schema: v.object({ date: storyNow }),
  apply(state, { date }) {
    state.origin = date - sceneTime(state, ELSEWHERE);
  },
  describe: ({ date }) => `Set the story’s calendar to ${storyDateAndTime({ origin: 0 }, date)}`,
});

const rulingIn = (sets: readonly RuleSet[], id: string): Ruling | undefined =>
  sets.flatMap((set) => set.rulings ?? []).find((ruling) => ruling.id === id);

/** With `keepsTurns`, a new length of a turn leaves running effects the turns that they had. */
export const setRuling = defineEntry({
  type: 'chronicle.ruling',
  schema: v.object({ ruling: v.string(), value: v.unknown(), keepsTurns: v.optional(v.boolean()) }),
  complete: (data) => (data.ruling === turnSeconds.id ? { ...data, keepsTurns: true } : data),
  apply(state, { ruling, value, keepsTurns }, { sets }) {
    if (!v.is(rulingIn(sets, ruling)?.schema ?? v.never(), value)) return 'There is no such house rule.';
    const turn = ruled(state.rulings, turnSeconds);
    state.rulings = { ...state.rulings, [ruling]: value };
    if (keepsTurns) keepTurnsLeft(state, turn, ruled(state.rulings, turnSeconds));
  },
  correction: ({ ruling }, sets) => v.object({ value: rulingIn(sets, ruling)?.schema ?? v.unknown() }),
  describe({ ruling, value }, _, sets) {
    const { title = ruling, schema = v.unknown() } = rulingIn(sets, ruling) ?? {};
    return `House rule, ${title}: ${leavesOf(schema, value).map(leafInWords).join(', ')}`;
  },
});

export const hideRuleSet = defineEntry({
  type: 'chronicle.hide',
  schema: v.object({ set: v.string(), hidden: v.boolean() }),
  apply(state, { set, hidden }) {
    state.hidden = [...state.hidden.filter((id) => id !== set), ...(hidden ? [set] : [])];
  },
  describe: ({ set, hidden }, _, sets) =>
    `${hidden ? 'Hid' : 'Brought back'} the rule set ${sets.find(({ id }) => id === set)?.title ?? set}`,
});

export const chronicleEntries = [beginChronicle, renameChronicle, setCalendar, setRuling, hideRuleSet];
