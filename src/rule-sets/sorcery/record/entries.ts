import * as v from 'valibot';
import { choice, duration, evidence, flag, text, whole } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { counted } from '@/basics/words';
import { startEffect, startOnEach } from '@/chronicle/effects/effects';
import { defineEntry } from '@/chronicle/log/entry';
import { withConsequences } from '@/chronicle/pools/consequences';
import { NO_PERSON, personRef } from '@/chronicle/references';
import { onPerson, type Effect } from '@/chronicle/state';
import { BACKLASHES, diceSchema, HARMS, type Backlash } from '@/rule-sets/sorcery/rules/backlash';
import { BONUSES, countOf } from '@/rule-sets/sorcery/rules/cast';
import { RANKS } from '@/rule-sets/sorcery/rules/draw';
import { HANDS } from '@/rule-sets/sorcery/rules/hands';
import { cardsInBrief, cardsSchema } from '@/rule-sets/sorcery/rules/typed-cards';

const OUTCOMES = ['short', 'failure', 'success', 'raise', 'automatic'] as const;
type Outcome = (typeof OUTCOMES)[number];

const OUTCOME_WORDS: Record<Outcome, string> = {
  short: 'too few points',
  failure: 'Spellcasting failed',
  success: 'cast',
  raise: 'cast',
  automatic: 'cast automatically',
};

export const UNNAMED = 'Spell';

export const takesEffect = (outcome: Outcome): boolean => outcome !== 'short' && outcome !== 'failure';

export const castFields = {
  sorcerer: personRef('Sorcerer'),
  spell: text('Spell'),
  outcome: choice('Outcome', OUTCOMES, { short: 'Too few points' }),
  duration: duration('Lasts'),
  backlash: choice('Backlash', ['none', ...BACKLASHES]),
  shape: v.optional(text('Transformation')),
};

/** With its name and cost, what it takes to cast the same spell again. */
export const planFields = {
  spellRank: choice('Spell’s Rank', RANKS),
  known: flag('Knows the spell'),
  maxCost: v.optional(whole('Max cost', 0, 99)),
  lasts: castFields.duration,
};

const castSchema = v.object({
  ...castFields,
  target: v.optional(personRef('Target')),
  /** Added by bonuses, to share the first target's timer. With no target at all, the sorcerer bears it. */
  targets: v.array(personRef('Added target')),
  cards: cardsSchema,
  hand: v.picklist(HANDS),
  cost: v.number(),
  spent: v.number(),
  unspent: v.number(),
  /** What each bonus went on. `duration` has their doublings in it already. */
  bonuses: v.array(v.picklist(BONUSES)),
  dice: v.optional(diceSchema),
  plan: evidence(v.optional(v.object(planFields))),
  receipt: receiptSchema,
});
export type Cast = v.InferOutput<typeof castSchema>;

/** What a cast left running, for the panel to find. */
export const sorceryIn = ({ facts }: Effect) => facts?.sorcery;

declare module '@/chronicle/state' {
  interface EffectFacts {
    sorcery?: 'spell' | 'mark';
  }
}

function strengthInWords({ outcome, bonuses, cost, spent, target, targets: added }: Cast): string[] {
  const raises = countOf(bonuses, 'raise') + Number(outcome === 'raise');
  const targets = new Set(added.filter((each) => each !== target)).size;
  const doublings = countOf(bonuses, 'duration');
  return [
    ...(spent > cost ? [`${spent} power points`] : []),
    ...(raises > 0 ? [counted(raises, 'raise')] : []),
    ...(targets > 0 ? [counted(targets, 'more target')] : []),
    ...(doublings > 0 ? [`duration ×${2 ** doublings}`] : []),
  ];
}

function markOf({ backlash, shape, spell }: Cast) {
  const harm = backlash === 'none' ? undefined : HARMS[backlash];
  if (!harm?.mark) return undefined;
  return harm.transforms
    ? { label: shape ? `${harm.mark}: ${shape}` : harm.mark, note: harm.effect }
    : { label: harm.mark, note: `Backlash from ${spell}` };
}

function backlashInWords(backlash: Backlash): string {
  const { shaken, transforms } = HARMS[backlash];
  // "minor temporary" is the chart's name for what the Board calls a minor transformation.
  return transforms ? backlash.replace(' ', ' transformation, ') : `${backlash}${shaken ? ', Shaken' : ''}`;
}

const plainCast = defineEntry({
  type: 'sorcery.cast',
  recap: () => 'Cast',
  schema: castSchema,
  apply(state, cast, { id }) {
    const sorcerer = state.people[cast.sorcerer];
    if (!sorcerer) return NO_PERSON;
    if (takesEffect(cast.outcome)) {
      const targets = [cast.target ?? '', ...cast.targets].filter((target) => state.people[target]);
      startOnEach(
        state,
        { id, label: cast.spell, duration: cast.duration, by: sorcerer.id, known: true, facts: { sorcery: 'spell' } },
        (targets.length > 0 ? targets : [sorcerer.id]).map(onPerson),
        (bearer) => {
          const whose = bearer.id === sorcerer.id ? [] : [`${sorcerer.name}’s sorcery`];
          return { note: [...whose, ...strengthInWords(cast)].join(', ') || undefined, known: whose.length === 0 };
        },
      );
    }
    const mark = markOf(cast);
    if (!mark) return undefined;
    return startEffect(state, {
      ...mark,
      id: `${id}.backlash`,
      bearer: onPerson(sorcerer.id),
      duration: { words: 'until cleared', ends: 'never' },
      known: true,
      facts: { sorcery: 'mark' },
    });
  },
  names: (cast, id) => [
    [id, cast.spell],
    ...cast.targets.map((_, index): [string, string] => [`${id}.${index + 1}`, cast.spell]),
    [`${id}.backlash`, markOf(cast)?.label ?? 'backlash'],
  ],
  describe(cast, name) {
    const { sorcerer, spell, outcome, backlash, hand, cards } = cast;
    const made = takesEffect(outcome) ? [cast.duration.words, ...strengthInWords(cast)] : [];
    const suffered = backlash === 'none' ? '' : `; backlash: ${backlashInWords(backlash)}`;
    return `${name(sorcerer)}: ${[spell, OUTCOME_WORDS[outcome], ...made].join(', ')}${suffered} (${hand}, from ${cardsInBrief(cards)})`;
  },
});

export const castSorcery = withConsequences(plainCast);
