import type * as v from 'valibot';
import { unmarked } from '@/basics/direction';
import { whole } from '@/basics/fields';
import { sample, seeded } from '@/basics/random';
import { lastWord, type Overrides, type Resolution } from '@/basics/resolution';
import { lasting } from '@/basics/rulings';
import { listed } from '@/basics/words';
import { peopleIn } from '@/chronicle/people/people';
import type { Chronicle } from '@/chronicle/state';
import { kept, type TakenTest } from '@/rule-sets/awakening/record/card-test';
import { concentrationLasts, distinct, havocPool, reverses, type TARGET_KINDS } from '@/rule-sets/paradox/rules/havoc';
import { badCast, sceneOfCast, type CastInputs, type ResolvedParadox } from './bad-cast';
import { paradoxFields } from './entries';
import type { recordHavoc, settleReversal } from './havoc-entries';

export const havocResults = {
  duration: paradoxFields.duration,
  targets: paradoxFields.targets,
  count: whole('Targets', 1, 99),
};

interface HavocInputs extends CastInputs {
  spell?: string;
  kind?: (typeof TARGET_KINDS)[number];
  /** What else of that kind is there, with commas between. */
  others?: string;
  declared?: readonly string[];
  concentration?: boolean;
  card?: number;
  wisdomTest?: TakenTest;
  /** Decides the random targets. */
  seed: number;
}

interface Havoc extends ResolvedParadox<v.InferOutput<typeof recordHavoc.schema>, typeof havocResults> {
  /** Everything of the kind that is there, and those of them that were declared. */
  present: string[];
  declared: string[];
  /** The ST has said something of the spell. Until then, nobody is struck. */
  begun: boolean;
  targets: string | undefined;
  /** How many could be struck, where that is fewer than were declared. */
  only: number | undefined;
  /** None until the Wisdom test is taken. */
  reversed: boolean | undefined;
}

export function resolveHavoc(inputs: HavocInputs, overrides: Overrides<typeof havocResults>, state: Chronicle): Havoc {
  const { within, spell = within?.name, kind = 'person', others = '', concentration, wisdomTest } = inputs;
  const word = lastWord(havocResults, overrides);
  const caster = state.people[inputs.mage ?? '']?.name ?? inputs.newcomer ?? '';
  const people =
    kind === 'person' ? [...peopleIn(state, sceneOfCast(state, inputs)).map(({ name }) => name), caster] : [];
  const present = distinct([...people, ...others.split(/[,;，；、،]/)].map((name) => name.trim()).filter(Boolean));
  const declared = inputs.declared?.filter((name) => present.includes(name)) ?? [];
  const count = word.on('count', Math.max(1, declared.length));
  const begun = Boolean(caster || others) || declared.length > 0;
  const struck = begun ? sample(havocPool(present, declared), count, seeded(inputs.seed)) : [];
  const targets = word.on('targets', listed(struck) || undefined);

  const card = concentration ? inputs.card : undefined;
  const lasts = concentration ? card && concentrationLasts(card) : '1 scene';
  const suggested = lasts ? lasting(lasts, state.rulings) : undefined;
  const duration = word.on('duration', within && !concentration ? within.duration : suggested);
  const reversed = wisdomTest && reverses(wisdomTest.successes);
  return {
    ...badCast('havoc', inputs, state).with({
      own: {
        spell,
        declared: declared.map(unmarked),
        targets,
        wisdomTest: wisdomTest && kept(wisdomTest),
        reversed: reversed ?? false,
        concentrationCard: card,
        waits: true,
      },
      duration,
      // The spell's own duration is an input, not a change to a result of Skein's.
      overridden: word.overridden(concentration ? ['duration', 'targets'] : ['targets']),
      receipt: wisdomTest?.receipt,
      warnings: begun && !targets ? [`No other ${kind} is here. Name one, or pick a target of another kind.`] : [],
    }),
    computed: word.computed,
    present,
    declared,
    begun,
    targets,
    only: struck.length > 0 && struck.length < count ? struck.length : undefined,
    reversed,
  };
}

/** The Wisdom test of a Havoc that was recorded without one. */
export function resolveReversal(inputs: {
  effect: string;
  wisdomTest?: TakenTest;
}): Resolution<v.InferOutput<typeof settleReversal.schema>> {
  const { effect, wisdomTest: test } = inputs;
  return {
    data: test && { effect, wisdomTest: kept(test), reversed: reverses(test.successes), receipt: test.receipt },
    computed: {},
    receipt: test?.receipt ?? { sums: [] },
    warnings: [],
  };
}
