// What the ST has said may, or may not, go on one person's check-in slip.
import * as v from 'valibot';
import { unmarked } from '@/basics/direction';
import { listed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { idSchema, NO_PERSON } from '@/chronicle/references';
import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import type { Chronicle } from '@/chronicle/state';

declare module '@/chronicle/state' {
  interface RuleSetStates {
    /** By reader, then by the running thing's id: the label that they may read, or false if it is kept from them. */
    slips: Record<string, Record<string, string | false>>;
  }
}

export const markSlip = defineEntry({
  type: 'slip.mark',
  schema: v.object({ reader: idSchema, thing: v.string(), label: v.string(), shown: v.boolean() }),
  apply(state, { reader, thing, label, shown }) {
    if (!state.people[reader]) return NO_PERSON;
    state.sets.slips[reader] = { ...state.sets.slips[reader], [unmarked(thing)]: shown && unmarked(label) };
  },
  describe: ({ reader, label, shown }, name) =>
    `${shown ? `Put ${label} on` : `Kept ${label} off`} ${name(reader)}’s slip`,
});

/** The ticks that format 1 kept outside the log. */
export const keepOldMarks = defineEntry({
  type: 'slip.marks',
  automatic: 'voidable',
  schema: v.object({ marks: v.array(markSlip.schema) }),
  apply(state, { marks }, filing) {
    for (const mark of marks) markSlip.apply(state, mark, filing);
  },
  describe({ marks }, name, sets) {
    const lines = marks.map((mark) => markSlip.describe(mark, name, sets));
    return `Slip ticks from Skein 1.0: ${listed(lines, 4)}`;
  },
});

/** Something that one reader could be told. */
export interface Markable {
  reader: string;
  thing: string;
  label: string;
  /** The reader is sure to know of it. */
  sure: boolean;
}

/** The data for `markSlip`. */
export const resolveSlipMark = ({ reader, thing, label }: Markable, shown: boolean) => ({
  reader,
  thing,
  label,
  shown,
});

/** Nothing, until the ST has ticked or unticked it. */
export const markOn = (state: Chronicle, { reader, thing }: Markable): string | false | undefined =>
  state.sets.slips[reader]?.[unmarked(thing)];

/**
 * Until the ST says, only what the reader is sure to know goes on their slip. A tick is for the words that the ST saw,
 * so one on "Crowded: 4 hung spells" gives away no fifth.
 */
export function isOnSlip(state: Chronicle, item: Markable): boolean {
  const mark = markOn(state, item);
  return mark !== false && (item.sure || mark === unmarked(item.label));
}

export const slipMarks: RuleSetRecord = {
  id: 'slips',
  title: 'Check-in slips',
  entries: [markSlip, keepOldMarks],
  initial: () => ({ slips: {} }),
  personChanged(state, before, after) {
    if (before && !after) delete state.sets.slips[before.id];
  },
};
